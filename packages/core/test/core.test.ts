import { join } from 'node:path';
import { parsePointer, printPath, Source, suggest, toPointer } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';

test.each(['\n', '\r\n', '\r'])('positions count %j as one line ending, and skip a BOM', (ending) => {
  const source = new Source('f', `\uFEFFab${ending}${ending}cd`);
  expect(source.position(source.text.indexOf('d'))).toEqual({ line: 3, column: 2 });
  expect([1, 2, 3].map((line) => source.slice(source.lineRange(line)))).toEqual(['ab', '', 'cd']);
});

test('a pointer parses back to its path', () => {
  const step = fc.string({ unit: fc.constantFrom('~', '/', '0', '1', 'a') });
  fc.assert(fc.property(fc.array(step), (path) => void expect(parsePointer(toPointer(path))).toEqual(path)));
});

test('a path prints as Terraform writes it', () => {
  expect(printPath(['iam', 'roles/viewer', 0, 'name'])).toBe('iam["roles/viewer"][0].name');
});

test.each([
  ['sise', 'size'],
  ['machineType', 'machine_type'],
  ['szie', 'size'],
  ['colour', undefined],
])('%s suggests %s', (written, meant) => expect(suggest(written, ['size', 'machine_type', 'zone'])).toBe(meant));

test('files of any size up to the limit load whole', () => {
  const texts = [0, 131_071, 131_072, 131_073, 700_000].map(
    (length) => 'é'.repeat(length >> 1) + 'x'.repeat(length % 2),
  );
  const folder = folderWith(Object.fromEntries(texts.entries()));
  for (const [index, text] of texts.entries()) expect(loadSource(join(folder, String(index)), 700_000).text).toBe(text);
  expect(() => loadSource(join(folder, '4'), 699_999)).toThrow('which is the limit');
});
