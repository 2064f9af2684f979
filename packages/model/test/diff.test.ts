import { diffInterfaces, requiredBump } from '@tfshape/model';
import { expect, test } from 'vitest';
import { moduleOf, validation, variable } from '../../../test/support/modules.js';

const x = (...lines) => variable('x', ...lines);
const tier = (values) => x('type = string', validation(`contains(${JSON.stringify(values)}, var.x)`));
const atMost = (limit) => x('type = number', validation(`var.x <= ${limit}`));
const oneOf = (...names) =>
  x(
    `type = object({${names.map((name) => `${name} = optional(string)`)}})`,
    validation(`length(compact([${names.map((name) => `var.x.${name} == null ? "" : "y"`)}])) == 1`),
  );
const changes = (before, after) => diffInterfaces(moduleOf(before), moduleOf(after));

test.each([
  ['nothing', x('type = string'), x('type   = string'), 'none'],
  ['a description', x('description = "a"'), x('description = "b"'), 'patch'],
  ['a message', x(validation('md5(var.x) != ""')), x(validation('md5( var.x ) != ""', '"Other."')), 'patch'],
  ['an optional variable', x(), x() + variable('y', 'default = 1'), 'minor'],
  ['an optional attribute', x('type = object({})'), x('type = object({ a = optional(bool) })'), 'minor'],
  ['a wider enum', tier(['a']), tier(['a', 'b']), 'minor'],
  ['a looser bound', atMost(5), atMost(9), 'minor'],
  ['a lifted condition', x(validation('md5(var.x) != ""')), x(), 'minor'],
  ['a removal', x() + variable('y'), x(), 'major'],
  ['a required variable', x(), x() + variable('y'), 'major'],
  ['a narrower type', x('type = string'), x('type = number'), 'major'],
  ['a narrower enum', tier(['a', 'b']), tier(['a']), 'major'],
  ['a tighter bound', atMost(9), atMost(5), 'major'],
  [
    'a nested default',
    x('type = object({ a = optional(number, 1) })'),
    x('type = object({ a = optional(number, 2) })'),
    'major',
  ],
  ['a changed presence rule', oneOf('a', 'b', 'c'), oneOf('a', 'b'), 'major'],
])('changing %s needs the right bump', (_, before, after, bump) =>
  expect(requiredBump(changes(before, after))).toBe(bump),
);

test('a condition that cannot be classified is shown, and is major', () => {
  expect(changes(x(validation('md5(var.x) != "a"')), x(validation('md5(var.x) != "b"')))).toMatchObject([
    { bump: 'major', message: expect.stringContaining('md5(var.x) != "b"') },
  ]);
});

test('a sensitive default is not shown', () => {
  const [before, after] = ['old-secret', 'new-secret'].map((secret) => x('sensitive = true', `default = "${secret}"`));
  expect(changes(before, after).map(({ message }) => message)).toEqual(['The default changed.']);
});
