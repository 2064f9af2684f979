import { Source } from '@tfshape/core';
import { readModuleCalls, Validator } from '@tfshape/validator';
import { replacementsOf, replaceRanges } from '@tfshape/validator/edit';
import { expect, test } from 'vitest';
import { moduleOf, variable } from '../../../test/support/modules.js';

const DISK = 'object({ size_gb = optional(number), tags = optional(list(string)), kind = optional(string) })';
const validator = new Validator(
  moduleOf(
    variable('name', 'type = string') +
      variable('disk', `type = ${DISK}`, 'default = {}') +
      variable('password', 'type = string', 'sensitive = true', 'default = null'),
  ),
);

function fixed(file, text) {
  const source = new Source(file, text);
  const { diagnostics } = file.endsWith('.tf')
    ? validator.check([readModuleCalls(source).calls[0].document()])
    : validator.validate(text, { file });
  expect(diagnostics).toHaveLength(1);
  const [fix] = diagnostics[0].fixes ?? [];
  return fix && { isCertain: fix.isCertain, text: replaceRanges(text, replacementsOf(source, fix)) };
}

const call = (...lines) => `module "a" {\n  source = "./a"\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;

test.each([
  ['a.yaml', 'name: a\ndisk: {sizeGb: 1}', 'name: a\ndisk: {size_gb: 1}', true],
  ['a.yaml', 'name: a\ndisk: {size: 1}', 'name: a\ndisk: {size_gb: 1}', false],
  ['a.yaml', 'name: a\ndisk: {size_mb: 1}', 'name: a\ndisk: {size_gb: 1}', false],
  ['a.yaml', 'name: a\ndisk: {tag: b}', 'name: a\ndisk: {tags: b}', false],
  ['a.yaml', 'name: no', 'name: "no"', true],
  ['a.yaml', 'name: &n 1.10', 'name: &n "1.10"', false],
  ['a.tfvars', 'name = 10.0', 'name = "10.0"', false],
  ['a.tfvars.json', '{"name": 1.10}', '{"name": "1.10"}', true],
  ['a.yaml', 'disk: {}\n', 'disk: {}\nname: null\n', false],
  ['a.tfvars', '# None yet.', '# None yet.\nname = null\n', false],
  ['a.yaml', 'name: a\nkind: b\n', 'name: a\ndisk:\n  kind: b\n', false],
  ['a.tf', call(), call('name = null'), false],
  ['a.tf', call('disk = {}', 'count = 1'), call('disk = {}', 'name = null', 'count = 1'), false],
  ['a.tf', call('nmae = "a"'), call('name = "a"'), true],
  ['a.tf', call('name = "a"', 'kind = var.kind', 'disk = {}'), call('name = "a"', 'disk = { kind = var.kind }'), false],
])('in %s, %j can become %j, certainly: %s', (file, text, expected, isCertain) =>
  expect(fixed(file, text)).toEqual({ text: expected, isCertain }),
);

test('a secret is never moved, since the edit would repeat it', () =>
  expect(fixed('a.yaml', 'name: a\ndisk: {password: QQQQQQQQ}')).toBeUndefined());
