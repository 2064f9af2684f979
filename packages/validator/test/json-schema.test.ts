import { schemaDocument } from '@tfshape/model';
import { Validator } from '@tfshape/validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const check = (schema, text) => new Validator(schemaDocument(schema)).validate(text).diagnostics;
const closed = (properties) => ({ type: 'object', additionalProperties: false, properties });
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';

test('a plain schema converts nothing, and skips a document with no content', () => {
  const schema = closed({ size: { type: 'integer' } });
  expect(check(schema, 'size: "5"')).toMatchObject([{ code: 'wrong-type', effect: 'schema', pointer: '/size' }]);
  expect(check(schema, '---\n')).toEqual([]);
});

test('a union reports its closest alternative', () => {
  const schema = closed({
    disk: { oneOf: [{ type: 'null' }, { type: 'string' }, closed({ size: { type: 'number' } })] },
  });
  expect(check(schema, 'disk:\n  sise: 1')).toMatchObject([
    { line: 2, code: 'unknown-attribute', help: 'Did you mean size?' },
  ]);
});

test.each([
  [
    'https://json-schema.org/draft/2019-09/schema',
    { allOf: [{ properties: { a: true } }], unevaluatedProperties: false },
    '{a: 1}',
    '{b: 1}',
  ],
  [DRAFT_2020, { prefixItems: [{ type: 'string' }], items: false }, '[a]', '[a, b]'],
  [
    'http://json-schema.org/draft-07/schema#',
    { properties: { child: { $ref: '#' } }, required: ['a'] },
    '{a: 1, child: {a: 2}}',
    '{a: 1, child: {}}',
  ],
])('%s works', ($schema, schema, good, bad) => {
  expect(check({ $schema, ...schema }, good)).toEqual([]);
  expect(check({ $schema, ...schema }, bad)).toHaveLength(1);
});

test('the verdict is that of stock Ajv', () => {
  const leaves = [
    true,
    false,
    { type: 'string' },
    { type: 'number', minimum: 1 },
    { enum: ['a', 1] },
    { required: ['a'] },
    { type: ['integer', 'null'], exclusiveMaximum: 1 },
    { maximum: 0.5, exclusiveMinimum: 0, multipleOf: 0.5 },
    { const: { a: 'a' } },
    { minLength: 2, pattern: '^[ab]' },
    { maxLength: 1 },
    { minItems: 1, maxItems: 2, uniqueItems: true },
    { maxProperties: 1, propertyNames: { const: 'a' } },
    { patternProperties: { '^b': { type: 'array' } }, additionalProperties: false },
    { contains: { const: 0 } },
    { dependentRequired: { a: ['b'] } },
    { $ref: '#/$defs/tree' },
    { $ref: '#/$defs/tree', minProperties: 1 },
  ];
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...leaves),
      fc.record({ properties: fc.record({ a: tie('schema') }), additionalProperties: tie('schema') }),
      fc.record({ items: tie('schema') }),
      fc.record({ not: tie('schema') }),
      fc.record({ if: tie('schema'), then: tie('schema'), else: tie('schema') }),
      ...['anyOf', 'oneOf', 'allOf'].map((keyword) => fc.record({ [keyword]: fc.tuple(tie('schema'), tie('schema')) })),
    ),
  }));
  const values = [
    'a',
    0,
    1,
    [],
    ['a', 0],
    {},
    { a: 'a' },
    { a: { a: 1 }, b: [1] },
    { b: {} },
    'ab',
    'cd',
    '😀',
    0.5,
    null,
    [0, 0],
    [0, 1, 2],
  ];
  fc.assert(
    fc.property(schema, (part) => {
      const whole = structuredClone({
        $schema: DRAFT_2020,
        allOf: [part],
        $defs: { tree: { type: 'object', additionalProperties: { $ref: '#/$defs/tree' } } },
      });
      const [stock, validator] = [
        new Ajv2020({ strict: false, validateSchema: false }).compile(whole),
        new Validator(schemaDocument(whole)),
      ];
      expect(values.map((value) => validator.validate(JSON.stringify(value)).ok)).toEqual(
        values.map((value) => stock(value)),
      );
    }),
    { numRuns: 200 },
  );
});

test.each([
  [{ properties: { a: { type: 'text' } } }, 'The keyword type must be'],
  [{ properties: { a: { pattern: '(' } } }, 'a regular expression'],
  [{ properties: { a: { minimum: 'one' } } }, 'a number'],
  [{ $ref: '#/nowhere' }, 'leads nowhere'],
])('%j is refused, even if no file reaches the fault', (schema, message) => {
  expect(() => new Validator(schemaDocument(schema))).toThrow(message);
});

test.each([
  ['^(a+)+$', 'invalid-value'],
  ['^(?=a)(a+)+$', 'limit'],
])('the slow pattern %s does no harm', (pattern, code) => {
  expect(check({ pattern }, `${'a'.repeat(64)}!`)).toMatchObject([{ code }]);
});
