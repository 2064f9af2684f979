import { Source } from '@tfshape/core';
import { dataEquals, toPlain } from '@tfshape/hcl';
import { printYaml, readDocument, Validator } from '@tfshape/validator';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { anyData, mutationsOf } from '../../../test/support/inputs.js';
import { moduleOf, variable } from '../../../test/support/modules.js';

const readAs = (name, text) => readDocument(new Source(name, text));
const expected = ({ result, resultJson }) => (resultJson ? JSON.parse(resultJson) : result);

function check(module, name, text) {
  const { diagnostics, accepted } = new Validator(moduleOf(module)).check([readAs(name, text)]);
  return {
    lines: diagnostics.filter(({ effect }) => effect === 'rejected').map(({ line }) => line),
    values: accepted[0] && toPlain(accepted[0].values()),
  };
}

function failing(name, holds) {
  return casesOf(name)
    .filter((each) => !holds(each))
    .map(({ id }) => id);
}

test('YAML is read as yamldecode reads it', () => {
  const holds = (each) => {
    const { data } = readAs('in.yaml', each.text);
    return each.error ? data === undefined : data !== undefined && dataEquals(toPlain(data), expected(each));
  };
  expect(failing('yaml', holds)).toEqual(['bytes-10']);
});

test('tfvars are read as Terraform reads them', () => {
  const module = ['a', 'b', 'c'].map((name) => variable(name, 'default = null')).join('');
  const holds = (each) => {
    const { lines, values } = check(module, 'in.tfvars', each.text);
    return each.error ? lines.includes(each.line ?? lines[0]) : dataEquals(values, expected(each));
  };
  expect(failing('tfvars', holds)).toEqual([]);
});

test('values convert as in Terraform', () => {
  const holds = (each) => {
    const convert = () => check(`${each.variable}\n`, 'in.tfvars', each.value === null ? '' : `x = ${each.value}\n`);
    if (each.stage === 'declaration') return expect(convert).toThrow('variables.tf') ?? true;
    return each.accept ? dataEquals(convert().values?.x, expected(each)) : convert().lines.length > 0;
  };
  expect(failing('conversions', holds)).toEqual(['number-15']);
});

test('printed YAML reads back', () => {
  // To yamldecode, this key is a merge however it is quoted.
  const expressible = anyData.filter((data) => !JSON.stringify(data).includes('"<<":'));
  fc.assert(fc.property(expressible, (data) => dataEquals(readAs('in.yaml', printYaml({ data })).data, { data })));
});

const YAML = 'name: app\nsize: 10\nlist:\n  - a: yes\n    b: [1, "2", {c: d}]\n  - |\n    text\nmap: {k: v}\n';
const YAML_PIECES = [
  ': ',
  '- ',
  '\n',
  '  ',
  '{',
  '}',
  '[',
  ']',
  ',',
  '"',
  "'",
  '#',
  '~',
  'null',
  '1.10',
  '|',
  '>',
  '*',
  '---\n',
  '.inf',
  '-0',
  'name',
  '2027-01-02',
  ':',
];
const JSON_TEXT = '{"name": "a p", "size": 10, "list": [{"a": true}, 1.5, "\\n"], "map": {"k": null}}';

test.each([
  // A character that needs normalising keeps a file off the quick path.
  ['in.yaml', mutationsOf(YAML, YAML_PIECES), (text) => `# é\n${text}`, (data) => data],
  [
    'in.json',
    mutationsOf(JSON_TEXT, ['"name": 1,', '0', '.0', 'e2', '-', ' ', '"', ',', '"1": 2,']),
    (text) => `["é", ${text}]`,
    (data) => (data?.length === 2 ? data[1] : undefined),
  ],
])('the quick reading of %s agrees with the full one', (name, texts, slowed, unwrap) => {
  fc.assert(
    fc.property(texts, (text) => {
      const [quick, full] = [readAs(name, text), readAs(name, slowed(text))];
      fc.pre(quick.data !== undefined);
      expect(quick.data).toEqual(unwrap(full.data));
      expect([quick.notes.length, quick.hasRetyped]).toEqual([full.notes.length, full.hasRetyped]);
      expect(quick.outline()).toBeDefined();
    }),
  );
});

test.each([
  ['in.yaml', 'x: {__proto__: {admin: true}, constructor: a}'],
  ['in.json', '{"x": {"__proto__": {"admin": true}, "constructor": "a"}}'],
  ['in.tfvars', 'x = { "__proto__" = { admin = true }, constructor = "a" }'],
])('in %s, __proto__ and constructor are ordinary keys', (name, text) => {
  expect(JSON.stringify(check(variable('x'), name, text).values)).toBe(
    '{"x":{"__proto__":{"admin":true},"constructor":"a"}}',
  );
  const { diagnostics } = new Validator(moduleOf(variable('x', 'type = object({})'))).validate(text, { file: name });
  expect(diagnostics.map(({ pointer }) => pointer)).toEqual(['/x/__proto__', '/x/constructor']);
  expect({}.admin).toBeUndefined();
});
