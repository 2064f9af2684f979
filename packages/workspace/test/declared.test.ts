import { expect, test } from 'vitest';
import { findings } from './support.js';

const SCHEMAS = {
  's.json': {
    type: 'object',
    required: ['name'],
    definitions: { sizes: { type: 'array', items: { $ref: '#/definitions/size' } }, size: { type: 'number' } },
  },
  'my schemas/s.json': { type: 'object', required: ['name'] },
};
const modeline = (schema) => `# yaml-language-server: $schema=${schema}\n`;

test.each([
  ['after the marker', `---\n${modeline('s.json (for all)')}a: 1`, ['a.yaml:3 missing-attribute']],
  ['with a colon', '# yaml-language-server: $schema: s.json\r\na: 1', ['a.yaml:2 missing-attribute']],
  ['with a space in its path', `${modeline('my schemas/s.json')}a: 1`, ['a.yaml:2 missing-attribute']],
  ['with a pointer', `${modeline('s.json#/definitions/sizes')}- 1\n- big`, ['a.yaml:3 wrong-type']],
  ['with a pointer to nothing', `${modeline('s.json#/definitions/size2')}a: 1`, ['s.json:1 invalid-schema']],
  ['below the first key', `a: 1\n${modeline('s.json')}`, []],
  ['inside a block scalar', `a: |\n  ${modeline('s.json')}`, []],
  ['and no content', `${modeline('s.json')}---\n# name: a\n`, []],
  ['and a written null', `${modeline('s.json')}null\n`, ['a.yaml:2 wrong-type']],
  ['of SchemaStore', `${modeline('https://json.schemastore.org/github-workflow.json')}on: [push]`, []],
  ['of a Kubernetes manifest', `${modeline('s.json')}apiVersion: v1\nkind: Pod\n---\na: 1`, []],
  ['that is remote', `${modeline('https://example.com/app.json')}a: 1`, ['a.yaml:1 not checked']],
])('a modeline %s', async (_, text, expected) => {
  expect(await findings({ ...SCHEMAS, 'a.yaml': text })).toEqual(expected);
});

test('an option may name a part of a schema', async () => {
  const options = { paths: ['a.yaml'], schema: '/repo/s.json#/definitions/sizes' };
  expect(await findings({ ...SCHEMAS, 'a.yaml': '[big]' }, options)).toEqual(['a.yaml:1 wrong-type']);
});

test('JSON that names a registry is checked against the interface of an option or a group', async () => {
  const files = { ...SCHEMAS, 'in/a.json': { $schema: 'https://example.com/app.json' } };
  const expected = ['in/a.json:1 missing-attribute'];
  expect(await findings(files, { paths: ['in'], schema: '/repo/s.json' })).toEqual(expected);
  expect(await findings({ ...files, 'tfshape.yaml': 'inputs: [{files: in/*, schema: s.json}]' })).toEqual(expected);
});

test("a commit hook may pass other tools' files", async () => {
  const files = {
    'nx.json': { $schema: './node_modules/nx/schema.json' },
    'chart.yaml': '{{ if }}',
    'a.hcl': 'a {',
    'b.csv': 'a,b',
  };
  expect(await findings(files, { paths: Object.keys(files), skipUnmatched: true })).toEqual([]);
});
