import { expect, test } from 'vitest';
import { checkTree, previewTree } from '../../../test/support/trees.js';

const resource = (name, line) => `resource "terraform_data" "${name}" {\n  ${line}\n}\n`;
const call = (name, source, line = '') => `module "${name}" {\n  source = "${source}"\n  ${line}\n}\n`;

/** Each local is `step` of the one before, which stands for `@`. */
function chainOf(length, first, step) {
  const locals = Array.from({ length }, (_, index) => `  l${index + 1} = ${step.replaceAll('@', `local.l${index}`)}\n`);
  return { 'main.tf': `locals {\n  l0 = ${first}\n${locals.join('')}}\n${resource('a', `input = local.l${length}`)}` };
}

/** Each module has these calls to the next. */
function levelsOf(depth, names, line = '') {
  const calls = (source) => names.map((name) => call(name, source, line)).join('');
  const levels = Array.from({ length: depth }, (_, index) => [`m${index}/main.tf`, calls(`../m${index + 1}`)]);
  return { 'main.tf': calls('./m0'), ...Object.fromEntries(levels), [`m${depth}/main.tf`]: resource('a', '') };
}

const CYCLES = {
  'two locals': { 'main.tf': `locals {\n  a = local.b\n  b = local.a\n}\n${resource('a', 'input = local.a')}` },
  'two resources': {
    'main.tf': resource('a', 'input = terraform_data.b.input') + resource('b', 'input = terraform_data.a.input'),
  },
  'a module that calls itself': { 'main.tf': call('a', './') },
  'two modules that call each other': {
    'main.tf': call('a', './a'),
    'a/main.tf': call('b', '../b'),
    'b/main.tf': call('a', '../a'),
  },
};

const EXCESSES = {
  'a count in the billions': { 'main.tf': resource('a', 'count = 4000000000') },
  'counts that multiply': levelsOf(2, ['a'], 'count = 1000'),
  'a deep tree of modules': levelsOf(200, ['a']),
  'modules that each call the next twice': levelsOf(40, ['a', 'b']),
  'a string that doubles': chainOf(60, '"ab"', '"${@}${@}"'),
  'a list that doubles': chainOf(60, '[1]', 'concat(@, @)'),
  'a tree that doubles': chainOf(60, '{}', '{ a = @, b = @ }'),
  'a long chain of resources': {
    'main.tf':
      Array.from({ length: 1000 }, (_, n) => resource(`r${n}`, `input = terraform_data.r${n + 1}.id`)).join('') +
      resource('r1000', ''),
  },
  'dynamic blocks that multiply': {
    'main.tf': resource('a', `${'dynamic "b" {\nfor_each = range(1000)\ncontent {\n'.repeat(4)}${'}\n}\n'.repeat(4)}`),
  },
  'a template that renders itself': {
    'main.tf': resource('a', 'input = templatefile("t", {})'),
    t: '${templatefile("t", {})}${templatefile("t", {})}',
  },
};

test.each(Object.entries(CYCLES))('a cycle through %s is one error', async (_, files) => {
  const { diagnostics } = await previewTree({ files });
  expect(diagnostics).toMatchObject([{ code: 'plan-failure', message: expect.stringContaining('itself') }]);
});

test.each(Object.entries(EXCESSES))('a limit stops %s', async (_, files) => {
  const { diagnostics } = await previewTree({ files });
  expect(diagnostics).toMatchObject([{ code: 'limit', message: expect.stringContaining('which is the limit') }]);
});

test('a long chain of locals that are declared in order needs no deep stack', async () => {
  expect((await previewTree({ files: chainOf(5000, '1', '@') })).resources).toMatchObject([{ values: { input: 1 } }]);
});

test('modules that are switched off do not multiply', async () => {
  expect(await previewTree({ files: levelsOf(40, ['a', 'b'], 'count = 0') })).toMatchObject({
    resources: [],
    diagnostics: [],
  });
});

test('a run that stops at a limit calls no key unread', async () => {
  const reader = 'count = 4000000000\n  input = local.data.size';
  const files = {
    'main.tf': `locals {\n  data = yamldecode(file("a.yaml"))\n}\n${resource('a', 'input = [local.data.name, local.data.zone]')}${resource('b', reader)}`,
    'a.yaml': 'name: a\nzone: b\nsize: 1\n',
  };
  expect((await checkTree({ files })).diagnostics).toMatchObject([{ code: 'limit' }]);
});
