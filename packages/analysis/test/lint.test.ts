import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LINT_CODES } from '@tfshape/core';
import { expect, test } from 'vitest';
import { folderWith, ROOT, read } from '../../../test/support/files.js';
import { tfshape } from '../../../test/support/programs.js';
import {
  checkTree,
  expectMarks,
  expectRanges,
  inRepository,
  treesOf,
  workspaceWith,
} from '../../../test/support/trees.js';

const LINT = { command: 'lint' };
const TREES = new Map(treesOf('lint'));

async function lintOf(name) {
  return (await checkTree(TREES.get(name), LINT)).diagnostics;
}

test.each([...TREES])('%s gives the marked findings', (_, tree) => expectMarks(tree, LINT));

test.each(LINT_CODES)('the example of $code gives that code', async ({ code, example }) => {
  const files = {
    'main.tf': example,
    'app.yaml': '# yaml-language-server: $schema=app.schema.json\nname: shop\n',
    'app.schema.json': '{"additionalProperties": false, "properties": {"name": {}}}',
  };
  const { diagnostics } = await checkTree({ files }, LINT);
  expect([...new Set(diagnostics.map((found) => found.code))]).toEqual([code]);
});

test('a repeated misread names its subject, what goes unread, and the other lines', async () => {
  const [found] = await lintOf('read-repeated-on-many-lines');
  expect(found.message).toBe(
    'var.window has no attribute start_times, so this read always fails and nothing reads var.window.start_time.',
  );
  expect(found.help).toBe('Did you mean start_time?');
  expect(found.related.map(({ line }) => line)).toEqual([8, 6, 2]);
});

test('lookup names the value that it asks', async () => {
  const [found] = await lintOf('read-lookup-of-undeclared-in-dynamic');
  expect(found.message).toBe('lifecycle_rule.value has no attribute matches_suffix, so this read always falls back.');
});

test('a variable that feeds only an unused local points at that local', async () => {
  const [found] = await lintOf('unread-variable-feeds-only-a-dead-local');
  expect(found.message).toContain('only feeds values that nothing uses');
  expect(found.related).toHaveLength(1);
});

test('only the name is underlined', () =>
  expectRanges(
    {
      'main.tf': `variable "disk" {\n  type = object({ size = number, «kind» = string })\n}
output "size" {\n  value = [var.disk.size, try(var.disk.«label», null)]\n}\n`,
    },
    LINT,
  ));

test('a key that only a root outside the named paths reads is no drift', async () => {
  const workspace = workspaceWith(TREES.get('valid-schema-read-by-two-roots').files);
  const { diagnostics, files } = await workspace.lint([inRepository('dns')]);
  expect(files.filter((file) => file.endsWith('site.schema.json'))).toHaveLength(1);
  expect(diagnostics).toEqual([]);
});

test('tfshape.yaml and a comment turn findings off', async () => {
  const main = 'variable "a" {}\noutput "b" {\n  value = 1\n}\n';
  const codesIn = async (files) => (await checkTree({ files }, LINT)).diagnostics.map(({ code }) => code);
  expect(await codesIn({ 'main.tf': main })).toEqual(['unused-variable']);
  expect(await codesIn({ 'main.tf': main, 'tfshape.yaml': 'disable: [unused-variable]\n' })).toEqual([]);
  expect(await codesIn({ 'main.tf': `# tfshape-ignore: unused-variable\n${main}` })).toEqual([]);
});

test('a file that is linked into several modules may declare more than each reads', async () => {
  const project = folderWith({
    'shared.tf.in': 'variable "region" {}\n',
    'app/main.tf': 'variable "size" {}\noutput "name" {\n  value = "app"\n}\n',
  });
  symlinkSync('../shared.tf.in', join(project, 'app/shared.tf'));
  const { stdout } = await tfshape(project, 'lint app --format json');
  expect(JSON.parse(stdout).diagnostics.map(({ pointer }) => pointer)).toEqual(['/size']);
});

test('a dropped key that may be meant for a sensitive variable is not shown', async () => {
  const project = folderWith({
    'main.tf': 'module "db" {\n  source = "./db"\n  disks  = [{ size = 1, password = "swordfish" }]\n}\n',
    'db/main.tf': `variable "disks" {\n  type = list(object({ size = number }))\n}
variable "password" {\n  sensitive = true\n  default   = null\n}\n`,
  });
  const { code, stdout } = await tfshape(project, 'lint .');
  expect(code).toBe(1);
  expect(stdout).toContain('has no attribute password');
  expect(stdout).not.toContain('swordfish');
});

test('the example of the guide for authors gives its findings', async () => {
  const [, code, output] = /```hcl\n(.*?)```.*?```text\n(.*?)```/s.exec(read(ROOT, 'docs/module-authors.md'));
  const { stdout } = await tfshape(folderWith({ 'main.tf': code }), 'lint .');
  expect(stdout.match(/^main\.tf.*\n/gm).join('')).toBe(output);
});

test('progress counts each module, and then the schemas', async () => {
  const steps = [];
  const workspace = workspaceWith(TREES.get('valid-schema-read-by-two-roots').files);
  await workspace.lint([inRepository('.')], { onProgress: (done, total) => steps.push(`${done}/${total}`) });
  expect(steps).toEqual(['0/3', '1/3', '2/3', '3/3']);
});
