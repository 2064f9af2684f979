import { Source } from '@tfshape/core';
import { parsePlainYaml, placeIn, placeOf, printYaml, readDocument } from '@tfshape/documents';
import { dataEquals, toPlain } from '@tfshape/hcl';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { anyData, mutationsOf } from '../../../test/support/inputs.js';

const readAs = (name, text) => readDocument(new Source(name, text));
const expected = ({ result, resultJson }) => (resultJson ? JSON.parse(resultJson) : result);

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

test('printed YAML reads back', () => {
  // To yamldecode, this key is a merge however it is quoted.
  const expressible = anyData.filter((data) => !JSON.stringify(data).includes('"<<":'));
  fc.assert(fc.property(expressible, (data) => dataEquals(readAs('in.yaml', printYaml({ data })).data, { data })));
});

const YAML = `name: app # a remark
size: 10
list:
  - a: true
    b: [1, "2", {c: d}]
  - |
    text
folded: >-
  one
  two

   three
wrapped: one
  two
blank:
map: {k: 'it''s',
  l: [-1]}
`;

const rangesIn = (node, shift) => [
  [node.start - shift, node.end - shift, node.value, node.typed],
  ...(node.items ?? node.entries?.flatMap(({ key, value }) => [key, value]) ?? []).flatMap((child) =>
    rangesIn(child, shift),
  ),
];

/** Every printable ASCII character, and what else the quick reader must stop at. */
const YAML_PIECES = [
  ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)),
  ...'\n|  |\t|\r\n|é|e\u0301|: |- |? |---\n|%YAML 1.2\n|<<: |&a |*a|!!str |\\n|\\/|null|NULL|1.10|.inf|-0|name|2027-01-02|>-|>2'.split(
    '|',
  ),
];

/** Each of these is read by Terraform in a way of its own, or needs a remark. */
const TRAPS = [
  'a: "\\/"',
  'a: [b?]',
  'a: e\u0301',
  'a:\n\t- b',
  'a: {b: 1, <<: {b: 2}}',
  'a: &b.c 1',
  'a: !!int "1"',
  '%YAML 1.2\n---\na: 1',
  'null: 1',
  '{~, a: 1}',
  '[a]: 1',
  'a: [:, b]',
  'a: |-\n  1.10\n',
  'a: |\nb: 1\n',
  'a: |\n  b',
  'a: 1.10',
  'a: -0',
  'a: 12345678901234567890',
  'a: 1\na: 2',
  '__proto__: 1',
  'a: b # c\n  d',
  'a: 1\n---\nb: 2',
];

test.each(TRAPS)('%j is left to the full reading', (text) => expect(parsePlainYaml(text)).toBeUndefined());

test('the quick reading of YAML agrees with the full one', () => {
  let quickRuns = 0;
  fc.assert(
    fc.property(mutationsOf(YAML, YAML_PIECES), (text) => {
      const quick = parsePlainYaml(text);
      if (quick === undefined) return;
      quickRuns++;
      // A character that may need normalising keeps a file off the quick path.
      const full = readAs('in.yaml', `# é\n${text}`);
      expect(full).toMatchObject({ notes: [], hasRetyped: false });
      expect(quick).toEqual(full.data);
      expect(rangesIn(readAs('in.yaml', text).outline(), 0)).toEqual(rangesIn(full.outline(), '# é\n'.length));
    }),
  );
  expect(quickRuns).toBeGreaterThan(50);
});

test('a place that is found by reading one entry is the place in the whole outline', () => {
  const pathsIn = (data, path) => [
    [...path, 'absent'],
    ...Object.entries(typeof data === 'object' ? (data ?? {}) : {}).flatMap(([step, child]) => [
      [...path, step],
      ...pathsIn(child, [...path, step]),
    ]),
  ];
  const shown = ({ node, key, exact }) => ({ node: rangesIn(node, 0), key, exact });
  const samples = [YAML, `---\n# size: 1\n${YAML}names:\n- name: x\n`, '{a: {\nsize: 1},\nsize: 2}\n'];
  let entryRuns = 0;
  fc.assert(
    fc.property(fc.oneof(...samples.flatMap((text) => [fc.constant(text), mutationsOf(text, YAML_PIECES)])), (text) => {
      const document = readAs('in.yaml', text);
      if (!document.isPlain) return;
      entryRuns += Number(document.outlineOfEntry('size')?.entries.length === 1);
      for (const path of pathsIn(document.data, []))
        expect(shown(placeIn(document, path))).toEqual(shown(placeOf(document.outline(), path)));
    }),
  );
  expect(entryRuns).toBeGreaterThan(20);
});

test('the quick reading of JSON agrees with the full one', () => {
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  const sample = '{"name": "a p", "size": 10, "list": [{"a": true}, 1.5, "\\n"], "map": {"k": null}}';
  const pieces = [
    '"name": 1,',
    '0',
    '.0',
    'e2',
    'e+21',
    '-',
    ' ',
    '"',
    ',',
    '"1": 2,',
    '\\u0065',
    '"//": 1,',
    '9'.repeat(16),
  ];
  let quickRuns = 0;
  fc.assert(
    fc.property(mutationsOf(sample, pieces), (text) => {
      const quick = readAs('in.json', text);
      if (quick.data === undefined) return;
      const full = readAs('in.json', `["é", ${text}]`);
      quickRuns += Number(parse.mock.results.some(({ value }) => value === quick.data));
      expect(quick.data).toEqual(full.data[1]);
      expect({ notes: quick.notes.length, hasRetyped: quick.hasRetyped }).toEqual({
        notes: full.notes.length,
        hasRetyped: full.hasRetyped,
      });
    }),
  );
  expect(quickRuns).toBeGreaterThan(15);
});

test.each(['\n', '\r\n'])('a large YAML file has the outline that its parts have alone, with %j', (newline) => {
  const part = `${YAML}nested:\n- - a: {b: [{c: 1},\n        {d: 2}]} # e\n    f:\n`.replaceAll('\n', newline);
  const padding = `# ${'-'.repeat(1_000_000)}${newline}`;
  expect(parsePlainYaml(padding + part)).toBeDefined();
  const large = readAs('in.yaml', padding + part).outline();
  expect(rangesIn(large, padding.length)).toEqual(rangesIn(readAs('in.yaml', part).outline(), 0));
  expect(placeOf(large, ['nested', 0, 0, 'a', 'b', 1, 'd']).node.value).toBe(2);
});
