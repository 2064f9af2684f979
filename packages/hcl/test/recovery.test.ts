import { parseHcl, subexpressions, UNKNOWN } from '@tfshape/hcl';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const fileWith = (lines) =>
  [
    'module "vm" {',
    '  before = 1',
    ...lines.map((line) => `  ${line}`),
    '  after = 2',
    '}',
    '',
    'output "id" {',
    '  value = 3',
    '}',
    '',
  ].join('\n');
const namesIn = (body) => [
  ...body.attributes.map(({ name }) => name),
  ...body.blocks.flatMap((block) => [block.type, ...namesIn(block.body)]),
];
const lineOf = (text, { range }) => text.slice(0, range.start).split('\n').length;

test.each([
  [['disk = var.'], 'disk after'],
  [['disk ='], 'disk after'],
  [['disk = [1, +]'], 'disk after'],
  [['disk = [1, 2'], 'disk after'],
  [['disk = merge(var.a,'], 'disk after'],
  [['disk = "open'], 'disk after'],
  [['disk = ["open]'], 'disk after'],
  [['disk = {', '  size = 1'], 'disk after'],
  [['disk = 1)'], 'disk after'],
  [['disk'], 'after'],
  [['before = 2'], 'after'],
  [['disk {', '  size = 1'], 'after disk size'],
  [['disk { size = }'], 'after disk size'],
])('%j is one problem, and keeps the rest', (lines, kept) => {
  const text = fileWith(lines);
  const { body, problems } = parseHcl(text);
  expect(problems.map((problem) => lineOf(text, problem))).toEqual([3]);
  expect(namesIn(body).join(' ')).toBe(`module before ${kept} output value`);
});

test('a block that is never closed ends where the next one begins', () => {
  const text = fileWith([]).replace('}\n', '');
  const { body, problems } = parseHcl(text);
  expect(problems).toMatchObject([{ message: 'This brace is never closed.', range: { start: text.indexOf('{') } }]);
  expect(body.blocks.map(({ type }) => type)).toEqual(['module', 'output']);
});

test('an object keeps its other items, and each mistake is reported', () => {
  const { body, problems } = parseHcl('a = {\n  b = var.\n  c = 1, d = , e = 2\n  f\n}\n');
  expect(problems).toHaveLength(3);
  expect(body.attributes[0].value.items.map(({ key, value }) => [key.value, value.value])).toEqual([
    ['b', UNKNOWN],
    ['c', 1],
    ['d', UNKNOWN],
    ['e', 2],
  ]);
});

const SAMPLE = fileWith([
  'disk = {',
  '  size = max(var.a[0], 2)',
  '  tags = [for k, v in var.b : "x${k}" if v]',
  '}',
  'boot {',
  '  note = <<-T',
  '    a',
  '  T',
  '}',
]);
const PIECES = [
  '',
  '{',
  '}',
  '[',
  ']',
  '(',
  ')',
  '"',
  '${',
  '%{',
  '<<T\n',
  '\n',
  ',',
  '.',
  '=',
  '/*',
  'for ',
  'a',
  '?',
];
const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(4), fc.constantFrom(...PIECES));
const apply = (text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length);

test('whatever is typed, parsing ends, every range lies in the text, and no loss goes unreported', () => {
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
      const text = edits.reduce(apply, SAMPLE);
      const { body, problems } = parseHcl(text);
      const partsOf = (node) => [node, ...subexpressions(node).flatMap(partsOf)];
      const nodesIn = ({ attributes, blocks }) => [
        ...attributes.flatMap(({ value }) => partsOf(value)),
        ...blocks.flatMap((block) => [block, ...nodesIn(block.body)]),
      ];
      const nodes = nodesIn(body);
      const ranges = [...nodes, ...problems.map(({ range }) => range)];
      expect(ranges.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
      if (problems.length === 0) expect(nodes.filter(({ value }) => value === UNKNOWN)).toEqual([]);
    }),
    { seed: 12, numRuns: 3000 },
  );
});

test('a line that is cut short anywhere costs no later block', () => {
  const line = 'disk = merge(var.a[0], { size = local.b ? -1 : 2 }, [for v in var.c : "x" if v])';
  for (let length = 1; length < line.length; length++) {
    const names = namesIn(parseHcl(fileWith([line.slice(0, length)])).body);
    expect(names.slice(-3), line.slice(0, length)).toEqual(['after', 'output', 'value']);
  }
});
