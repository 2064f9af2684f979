import {
  conditionsOf,
  keywordsFor,
  printModule,
  schemaDocument,
  toJsonSchema,
  withDerivedKeywords,
} from '@tfshape/model';
import { Validator } from '@tfshape/validator';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { moduleOf, validation, variable } from '../../../test/support/modules.js';
import { computeVmInterface } from '../../compute-vm/dist/index.js';

const TYPE = `object({
  s = optional(string), t = optional(string, "a"), n = optional(number), m = optional(number, 2), b = optional(bool)
  l = optional(list(string), []), o = optional(map(object({ k = optional(string) })), {})
})`;

const TESTS = [
  ...['s', 't'].flatMap((name) => [
    `contains(["a", "b"], var.x.${name})`,
    `var.x.${name} == null`,
    `var.x.${name} == "b"`,
    `can(regex("^[a-c]+$", var.x.${name}))`,
    `length(var.x.${name}) <= 2`,
    `length(var.x.${name}) > 0`,
    `startswith(var.x.${name}, "a")`,
    `contains(["a"], coalesce(var.x.${name}, "a"))`,
    `try(length(var.x.${name}) > 1, true)`,
  ]),
  ...['n', 'm'].flatMap((name) => [
    `var.x.${name} >= 1`,
    `var.x.${name} < 3`,
    `var.x.${name} != null`,
    `floor(var.x.${name}) == var.x.${name}`,
  ]),
  'var.x == null',
  'var.x.b == true',
  'length(var.x.l) <= 1',
  'length(distinct(var.x.l)) == length(var.x.l)',
  'alltrue([for v in var.x.l : contains(["a", "b"], v)])',
  'anytrue([for v in var.x.l : v == "a"])',
  'alltrue([for k, v in var.x.o : can(regex("^a", k)) && (v.k == null || v.k == "a")])',
  'length([for v in [var.x.s, var.x.n, var.x.b] : v if v != null]) == 1',
];

const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...TESTS),
    tie('condition').map((inner) => `!(${inner})`),
    fc
      .tuple(tie('condition'), fc.constantFrom('&&', '||'), tie('condition'))
      .map(([a, operator, b]) => `(${a}) ${operator} (${b})`),
    fc.tuple(tie('condition'), tie('condition')).map(([a, b]) => `(${a}) ? true : (${b})`),
  ),
}));

const text = fc.constantFrom('', 'a', 'b', 'abc', 'z', 'a\n', 'e\u0301e\u0301', '👍🏽', null);
const number = fc.constantFrom(0, 1, 1.5, 3, null);
const members = {
  s: text,
  t: text,
  n: number,
  m: number,
  b: fc.constantFrom(true, false, null),
  l: fc.option(fc.array(text, { maxLength: 3 })),
  o: fc.option(fc.dictionary(fc.constantFrom('a', 'b'), fc.option(fc.record({ k: text }, { requiredKeys: [] })))),
};
const input = fc.record({ x: fc.option(fc.record(members, { requiredKeys: [] })) }, { requiredKeys: [] });

const moduleWith = (test, ...lines) => moduleOf(variable('x', `type = ${TYPE}`, ...lines, validation(test)));
const stockAjv = (module) => new Ajv({ strict: false }).compile(toJsonSchema(withDerivedKeywords(module)));

test('translated keywords never reject a value that the condition accepts', () => {
  const settings = fc.constantFrom(['default = null'], ['default = {}'], ['default = {}', 'nullable = false']);
  let rejections = 0;
  fc.assert(
    fc.property(condition, settings, fc.array(input, { minLength: 20, maxLength: 20 }), (test, lines, inputs) => {
      const module = moduleWith(test, ...lines);
      const [byKeywords, validator] = [stockAjv(module), new Validator(module)];
      const rejected = inputs.filter((values) => !byKeywords(values));
      rejections += rejected.length;
      return rejected.every((values) => !validator.validate(JSON.stringify(values), { format: 'json' }).ok);
    }),
  );
  expect(rejections).toBeGreaterThan(500);
});

test.each(TESTS.filter((test) => !test.includes('distinct')))('%s becomes keywords', (test) => {
  const module = moduleWith(test);
  expect(keywordsFor(conditionsOf(module)[0], module)).toBeDefined();
});

test("exported conditions give the verdict of the canonical schema's keywords", () => {
  const [schema, exported] = [computeVmInterface(), moduleOf(printModule(computeVmInterface()).text)].map(
    (module) => new Validator(module),
  );
  const passes = (validator, { input }) => validator.validate(JSON.stringify(input), { format: 'json' }).ok;
  expect(
    [...casesOf('compute-vm'), ...casesOf('rules')]
      .filter((each) => passes(schema, each) !== passes(exported, each))
      .map(({ id }) => id),
  ).toEqual([]);
});

test('a Unicode class becomes no keyword, and one that is stored is still known to repeat its condition', () => {
  const module = moduleOf(variable('x', 'type = string', validation('can(regex("^\\\\p{Ll}+$", var.x))', '"Lower."')));
  const schema = toJsonSchema(withDerivedKeywords(module));
  expect(JSON.stringify(schema)).not.toContain('"pattern"');
  const stored = { ...schema, properties: { x: { ...schema.properties.x, pattern: '^\\p{Ll}+$' } } };
  expect(new Validator(schemaDocument(stored)).validate('x: É').diagnostics).toMatchObject([
    { code: 'condition', message: 'Lower.' },
  ]);
});
