import { INPUT_CODES } from '@tfshape/core';
import { schemaDocument, toJsonSchema, withDerivedKeywords } from '@tfshape/model';
import { Validator } from '@tfshape/validator';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mutationsOf } from '../../../test/support/inputs.js';
import { moduleOf, SERVICE, validation, variable } from '../../../test/support/modules.js';

const service = new Validator(moduleOf(SERVICE));
const summary = ({ diagnostics }) =>
  diagnostics.map(({ line, column, code, effect }) => `${line}:${column} ${code} ${effect}`);

test.each(INPUT_CODES)('the example of $code gives it', ({ code, example, severity, effect }) => {
  const schema = toJsonSchema(
    moduleOf(variable('disk', 'type = object({ size = optional(number), type = optional(string) })')),
  );
  Object.assign(schema.properties.disk, {
    type: 'object',
    properties: { size: { type: 'integer' }, type: { type: 'string', enum: ['ssd'] } },
  });
  const validator = ['null-value', 'whole-number', 'invalid-value'].includes(code)
    ? new Validator(schemaDocument(schema))
    : service;
  expect(
    validator.validate(example, { format: example.includes(' = ') ? 'tfvars' : 'yaml' }).diagnostics,
  ).toMatchObject([{ code, severity, effect }]);
});

test('independent mistakes are each reported once, where the edit belongs', () => {
  const text =
    'disk:\n  sise: 5\n  type: tape\nports:\n  - {name: a, port: 1}\n  - {name: b, port: 0}\nlabels: {v: 1.10}\n';
  expect(summary(service.validate(text))).toEqual([
    '2:3 unknown-attribute silent',
    '3:9 condition rejected',
    '6:21 condition rejected',
    '7:13 changed-text silent',
  ]);
});

test('a misspelt required attribute is one mistake, which Terraform refuses', () => {
  expect(service.validate('ports: [{name: a, prot: 1}]').diagnostics).toMatchObject([
    { code: 'unknown-attribute', effect: 'rejected', help: 'Did you mean port?' },
  ]);
});

test('a key at the wrong level is traced to its place', () => {
  expect(service.validate('size: 20').diagnostics[0].help).toBe('Did you mean disk.size?');
});

test.each([
  'disk: {size: "500"}',
  'labels: {project: 123456789012, flag: TRUE}',
  'labels: null',
  'disk:',
  '$schema: x.json',
  'x-base: &base {a: b}\nlabels: *base',
])('%j is no mistake', (text) => expect(service.validate(text)).toMatchObject({ ok: true, diagnostics: [] }));

test('a code can be turned off, unless Terraform refuses the file', () => {
  expect(summary(service.validate('disk:\n  # tfshape-ignore: unknown-attribute\n  sise: 1\n  tpye: a\n'))).toEqual([
    '4:3 unknown-attribute silent',
  ]);
  expect(service.validate('disk: {sise: 1}', { disable: new Set(['unknown-attribute']) }).ok).toBe(true);
  expect(service.validate('disk: 1 # tfshape-ignore: wrong-type').ok).toBe(false);
});

test('a condition can read other variables and local values, and its verdict follows them', () => {
  const text = `locals {\n  cap = var.max * 2\n}\n${variable('max', 'type = number')}${variable('min', 'type = number', validation('var.min <= local.cap', '"Over ${local.cap}."'))}`;
  const module = moduleOf(text);
  for (const validator of [
    new Validator(module),
    new Validator(schemaDocument(toJsonSchema(withDerivedKeywords(module)))),
  ]) {
    const messages = ['min: 5\nmax: 1', 'min: 5\nmax: 3', 'min: 5\nmax: 2'].map(
      (input) => validator.validate(input).diagnostics[0]?.message,
    );
    expect(messages).toEqual(['Over 2.', undefined, 'Over 4.']);
  }
});

test('what only Terraform can know stays unchecked inside can', () => {
  const validator = new Validator(moduleOf(variable('x', validation('can(data.a.b[var.x])'))));
  expect(summary(validator.validate('x: 1'))).toEqual(['1:1 unchecked schema']);
});

describe('a sensitive value', () => {
  const SECRET = 'QQQQQQQQQQQQ';

  test.each([
    ['in.yaml', `password: [${SECRET}]`],
    ['in.yaml', `pasword: ${SECRET}`],
    ['in.yaml', `disk: {password: ${SECRET}}`],
    ['in.yaml', `{password: ${SECRET}, disk: 1}`],
    ['in.yaml', `password: "${SECRET}\ndisk: 1`],
    ['in.yaml', `labels: {a: &s ${SECRET}, b: []}\npassword: *s`],
    ['in.yaml', `password: *${SECRET}`],
    ['in.tfvars', `password = ${SECRET}`],
    ['in.tfvars', `password = "${SECRET}" oops`],
    ['in.json', `{"password": "${SECRET}", "disk": 1}`],
    ['in.json', `{"password": ${SECRET}}`],
  ])('is in no report on %s %j', (file, text) => {
    const { diagnostics } = service.validate(text, { file });
    expect(diagnostics).not.toEqual([]);
    expect(JSON.stringify(diagnostics)).not.toContain(SECRET);
  });

  test('is in no report on a damaged line', () => {
    const damaged = mutationsOf(', disk: {size: 1}, labels: {a: b}}\n', ['"', '[', '}', ':', ',', '\n', '#', '&a ']);
    fc.assert(
      fc.property(
        damaged,
        (rest) => !JSON.stringify(service.validate(`{password: "${SECRET}"${rest}`).diagnostics).includes(SECRET),
      ),
    );
  });

  test("is not put into a condition's message", () => {
    const validator = new Validator(
      moduleOf(variable('key', 'sensitive = true', validation('length(var.key) > 20', '"${var.key} is short."'))),
    );
    expect(validator.validate(`key: ${SECRET}`).diagnostics).toMatchObject([
      { message: 'key fails one of its conditions.', excerpt: { text: 'key: ************' } },
    ]);
  });
});
