import { schemaDocument } from '@tfshape/model';
import { Validator } from '@tfshape/validator';
import { expect, test } from 'vitest';

const check = (schema, text, file = 'in.yaml') =>
  new Validator(schemaDocument(schema)).validate(text, { file }).diagnostics;
const accepts = (schema, value) => check(schema, JSON.stringify(value), 'in.json').length === 0;

const DRAFTS = [
  'http://json-schema.org/draft-07/schema#',
  'https://json-schema.org/draft/2019-09/schema',
  'https://json-schema.org/draft/2020-12/schema',
];

test.each([
  [1234567.89, 0.01, true],
  [0.07, 0.01, true],
  [0.005, 0.01, false],
  [1e-10, 1, false],
  [1e300, 0.5, true],
  [9, 3, true],
])('%d is a multiple of %d: %s', (value, multipleOf, expected) =>
  expect(accepts({ multipleOf }, value)).toBe(expected),
);

test.each([
  [
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    false,
  ],
  [[1, '1', [1], { 1: 1 }, null, 'null', true], true],
  [[['a,b'], ['a', 'b']], true],
  [Array.from({ length: 100_000 }, (_, n) => ({ n })), true],
])('uniqueItems, case %#', (items, expected) => expect(accepts({ uniqueItems: true }, items)).toBe(expected));

test("a pattern matches what it matches on JavaScript's engine", () => {
  const atoms = String.raw`\s \S . [\s] [^\s] [^\S\n] [\s\S] [^] [a\S] \d \w \\s \u00A0 \uD83D\uDE00 [\u{1F600}-\u{1F64F}]`;
  const texts = [...'as\\ \t\n\r\v\u0085\u00A0\u1680\u200B\u2028\u3000\uFEFF٣é😀'];
  for (const pattern of atoms.split(' ').map((atom) => `^${atom}$`)) {
    const validator = new Validator(schemaDocument({ pattern }));
    const matched = texts.filter((text) => validator.validate(JSON.stringify(text), { file: 'in.json' }).ok);
    expect(matched, pattern).toEqual(texts.filter((text) => new RegExp(pattern, 'u').test(text)));
  }
});

test.each(DRAFTS.flatMap(($schema) => DRAFTS.map(($ref) => [$schema, $ref])))('%s can refer to %s', ($schema, $ref) => {
  const schema = { $schema, properties: { shape: { anyOf: [{ type: 'string' }, { $ref }] } } };
  expect(check(schema, 'shape: {properties: {a: {type: string}}}')).toEqual([]);
  expect(check(schema, 'shape: {properties: {a: {type: 5}}}')).toMatchObject([{ pointer: '/shape/properties/a/type' }]);
});

test.each([
  ['in.yaml', 'null', 1],
  ['in.yaml', '--- ~', 1],
  ['in.json', 'null', 1],
  ['in.yaml', '# Nothing yet.\n---\n', 0],
])('%s with %j has %d problems under a schema of objects', (file, text, count) =>
  expect(check({ type: 'object' }, text, file)).toHaveLength(count),
);

test.each([
  [{ type: 'string' }, 'no', true],
  [{ enum: ['1.10', '1.9'] }, '1.10', true],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, 'on', true],
  [{ pattern: '^[0-9-]+$' }, '2024-01-01', true],
  [{ type: 'number' }, 'no', false],
  [{ enum: ['yes'] }, 'no', false],
])('under %j, quotes would mend %s: %s', (schema, typed, helps) => {
  const [{ help, fixes }] = check({ properties: { a: schema } }, `a: ${typed}`);
  expect({ help, title: fixes?.[0].title }).toEqual(
    helps ? { help: 'Put it in double quotes.', title: 'Put in double quotes' } : {},
  );
});

test.each([
  ['cluster_addons', 'addons'],
  ['cluster_version', 'kubernetes_version'],
])('%s is taken for %s, also beside unevaluatedProperties', (written, meant) => {
  const properties = { addons: {}, kubernetes_version: {} };
  for (const schema of [
    { properties, additionalProperties: false },
    { $schema: DRAFTS[2], allOf: [{ properties }], unevaluatedProperties: false },
  ])
    expect(check(schema, `${written}: 1`)).toMatchObject([{ help: `Did you mean ${meant}?` }]);
});

test.each([
  ['allOf', 'a: x', {}],
  ['allOf', 'a: 1', {}],
  ['anyOf', 'a: 1', {}],
  ['allOf', 'a: x', { $schema: DRAFTS[2], unevaluatedProperties: false }],
])('references that double under %s meet a limit on %s', (keyword, text, more) => {
  const ref = (level) => ({ $ref: `#/definitions/${level}` });
  const levels = Array.from({ length: 40 }, (_, level) => ({ [keyword]: [ref(level + 1), ref(level + 1)] }));
  const schema = { ...more, properties: { a: ref(0) }, definitions: { ...levels, 40: { type: 'string' } } };
  expect(check(schema, text)).toMatchObject([{ code: 'limit' }]);
});

test('each of many items that fail through a reference is counted', () => {
  const schema = { items: { $ref: '#/definitions/name' }, definitions: { name: { type: 'string' } } };
  const diagnostics = check(schema, JSON.stringify(Array(50_000).fill(null)), 'in.json');
  expect(diagnostics.at(-1).message).toContain('49000 more problems');
});
