import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { validate } from '../../../test/support/programs.js';
import { serve } from '../../../test/support/server.js';

const NUMBER = { type: 'number' };
const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';
const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=512' } };

const check = (files, schema = 's.json', options = {}) =>
  validate(
    folderWith(files),
    [...(schema.startsWith('http:') ? ['--allow-remote'] : []), '--schema', schema, 'a.yaml'],
    options,
  );

function serveSchemas(routes) {
  return serve(({ url }, response) => {
    const route = routes[url];
    if (typeof route === 'string') response.writeHead(302, { location: route }).end();
    else if (route) response.end(JSON.stringify(route));
    else response.writeHead(404).end();
  });
}

test('a schema in YAML is read as other tools read it', async () => {
  const schema = 'x-base: &base {type: string}\nproperties:\n  on: {<<: [*base], enum: [2024-01-01, no]}\n';
  expect((await check({ 's.yaml': schema, 'a.yaml': '"on": "2024-01-01"' }, 's.yaml')).found).toEqual([]);
  expect((await check({ 's.yaml': schema, 'a.yaml': '"on": "yes"' }, 's.yaml')).found).toEqual([
    'a.yaml:1 invalid-value',
  ]);
});

test('a fault of a schema is placed by its path, not by its first likeness', async () => {
  const schema = 'title: text\nproperties:\n  a: {type: string}\n  b:\n    type: text\n';
  expect((await check({ 's.yaml': schema, 'a.yaml': '{}' }, 's.yaml')).found).toEqual(['s.yaml:5 invalid-schema']);
});

test.each([
  { message: 'Not Found' },
  { name: 'app', version: '1.0.0', description: 'A package.' },
  { $schema: './app.schema.json', size: 1 },
])('%j is no schema, whether it is named or referred to', async (other) => {
  const files = { 'other.json': other, 's.json': { $ref: 'other.json' }, 'a.yaml': '{}' };
  for (const schema of ['other.json', 's.json']) {
    const { code, diagnostics } = await check(files, schema);
    expect(code).toBe(2);
    expect(diagnostics).toMatchObject([{ file: 'other.json', message: expect.stringContaining('no JSON Schema') }]);
  }
});

test.each([{}, { title: 'Anything', 'x-owner': 'me' }, { $schema: DRAFT_07, note: 'To do.' }])(
  '%j is a schema that accepts everything',
  async (schema) => expect((await check({ 's.json': schema, 'a.yaml': 'a: 1' })).code).toBe(0),
);

test.each([
  ['a nested $id', { properties: { a: { $id: 'sub/', allOf: [{ $ref: 'n.json' }] } } }],
  [
    'the file, before the address that it claims',
    { $id: 'https://example.com/s.json', properties: { a: { $ref: 'sub/n.json' } } },
  ],
])('a local reference starts from %s', async (_, schema) => {
  const files = { 's.json': schema, 'sub/n.json': NUMBER, 'n.json': {}, 'a.yaml': 'a: x' };
  expect((await check(files)).found).toEqual(['a.yaml:1 wrong-type']);
});

test.each(['/latest.json', '/claims.json'])('the references of %s start from where it really is', async (path) => {
  const schema = { properties: { a: { $ref: 'n.json' } } };
  const origin = await serveSchemas({
    '/latest.json': '/v2/s.json',
    '/claims.json': { $id: 'v2/s.json', ...schema },
    '/v2/s.json': schema,
    '/v2/n.json': NUMBER,
    '/n.json': {},
  });
  expect((await check({ 'a.yaml': 'a: x' }, origin + path)).found).toEqual(['a.yaml:1 wrong-type']);
});

test('a dynamic reference reaches the schema that extends it', async () => {
  const files = {
    's.json': { $schema: DRAFT_2020, $ref: 'list.json', $defs: { item: { $dynamicAnchor: 'item', ...NUMBER } } },
    'list.json': { items: { $dynamicRef: '#item' }, $defs: { item: { $dynamicAnchor: 'item' } } },
    'a.yaml': '- 1\n- x\n',
  };
  expect((await check(files)).found).toEqual(['a.yaml:2 wrong-type']);
});

test.each([DRAFT_07, 'https://json-schema.org/draft/2019-09/schema', DRAFT_2020])(
  'the bundled program checks %s',
  async ($schema) => {
    const properties = {
      a: { multipleOf: 0.01 },
      b: { uniqueItems: true },
      c: { $ref: $schema },
      d: { $ref: '#/$defs/n' },
    };
    const files = {
      's.json': { $schema, properties, $defs: { n: NUMBER } },
      'a.yaml': 'a: 0.001\nb: [1, 1]\nc: {type: 1}\nd: x\n',
    };
    expect((await check(files)).diagnostics.map(({ pointer }) => pointer)).toEqual(['/a', '/b', '/c/type', '/d']);
  },
);

test('a precompiled schema advises on a key whose own schema holds references', async () => {
  const { diagnostics } = await validate(folderWith({ 'tfshape.yaml': 'input: []', 'a.yaml': '{}' }), '.');
  expect(diagnostics).toMatchObject([{ file: 'tfshape.yaml', help: 'Did you mean inputs?' }]);
});

test('a chain of large remote schemas meets a limit', async () => {
  const description = 'x'.repeat(6_000_000);
  let served = 0;
  const origin = await serve((_, response) => response.end(JSON.stringify({ description, $ref: `${++served}.json` })));
  const { diagnostics } = await check({ 'a.yaml': '{}' }, `${origin}/0.json`, SMALL_HEAP);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('16 MiB together') }]);
  expect(served).toBe(3);
});

test.each([
  ['a value', `a: &a ${'x'.repeat(100_000)}`],
  ['a key', `a: &a {${'x'.repeat(100_000)}: 1}`],
])('a long text as %s, aliased 10,000 times, meets a limit', async (_, anchor) => {
  const files = { 's.json': {}, 'a.yaml': `${anchor}\nb: [${Array(10_000).fill('*a')}]\n` };
  expect((await check(files, 's.json', SMALL_HEAP)).found).toEqual(['a.yaml:2 limit']);
});

test('one typo in 300,000 mappings is found on its line, in a small heap', async () => {
  const item = { additionalProperties: false, properties: { name: {}, size: {} } };
  const text = `${'- name: a\n  size: 1\n'.repeat(300_000)}- name: b\n  sise: 2\n`;
  const { diagnostics } = await check({ 's.json': { items: item }, 'a.yaml': text }, 's.json', {
    env: { NODE_OPTIONS: '--max-old-space-size=160' },
  });
  expect(diagnostics).toMatchObject([{ line: 600_002, column: 3, help: 'Did you mean size?' }]);
});
