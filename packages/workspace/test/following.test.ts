import { expect, test } from 'vitest';
import { Workspace } from '../dist/index.js';
import { call, findings, hostWith, variables } from './support.js';

/** A root that reads these keys of each YAML file in a folder. */
function factory(folder, ...keys) {
  return `resource "terraform_data" "team" {
  for_each = { for f in fileset("${folder}", "*.yaml") : f => yamldecode(file("${folder}/\${f}")) }
  input    = [${keys.map((key) => `try(each.value.${key}, null)`).join(', ')}]
}
`;
}

const TEAMS = { 'data/teams/web.yaml': 'owner: a\nbudgte: 1\n', 'data/teams/db.yaml': 'owner: b\n' };
const LIVE = { ...TEAMS, 'live/main.tf': factory('../data/teams', 'owner', 'budget') };
const TYPO = ['data/teams/web.yaml:2 unread-key'];

test.each([
  ['.', TYPO],
  ['live', TYPO],
  ['live/main.tf', TYPO],
  ['data', TYPO],
  ['data/teams/web.yaml', TYPO],
  ['data/teams/db.yaml', []],
])('data is followed when %s is named', async (path, expected) => {
  expect(await findings(LIVE, { paths: [path] })).toEqual(expected);
});

test('data is not followed when that is turned off', async () => {
  expect(await findings(LIVE, { follow: false })).toEqual([]);
});

test('a named file that nothing loads is an error', async () => {
  expect(await findings({ ...LIVE, 'data/a.yaml': 'a: 1' }, { paths: ['data/a.yaml'] })).toEqual([
    'data/a.yaml:1 no-interface',
  ]);
});

test('a key counts as read if a root that was not named reads it', async () => {
  const files = { ...LIVE, 'audit/main.tf': factory('../data/teams', 'budgte') };
  expect(await findings(files, { paths: ['live'] })).toEqual([]);
});

test('a named file is found through a child module, and through a tfvars file elsewhere', async () => {
  const files = {
    ...TEAMS,
    'modules/teams/main.tf': variables('folder') + factory('${var.folder}', 'owner', 'budget'),
    'live/main.tf': variables('folder') + call('teams', '../modules/teams', 'folder = var.folder'),
    'vars/live.tfvars': 'folder = "../data/teams"',
  };
  expect(await findings(files, { paths: ['data/teams/web.yaml'] })).toEqual(TYPO);
});

const LOADER = variables('folder', 'env') + factory('${var.folder}', 'owner', 'budget');
const TEAMS_IN_ROOT = { 'live/teams/web.yaml': TEAMS['data/teams/web.yaml'], 'live/main.tf': LOADER };

test.each([
  ['its variables', { 'vars/a.tfvars': 'folder = "teams"\nenv = "a"' }],
  ['its name', { 'vars/live.tfvars': 'folder = "teams"' }],
  ['tfshape.yaml', { 'a.tfvars': 'folder = "teams"', 'tfshape.yaml': 'inputs: [{files: a.tfvars, module: live}]' }],
])('a named root is run with a tfvars file elsewhere that is tied to it by %s', async (_, files) => {
  const others = { 'other/main.tf': variables('zone') };
  expect(await findings({ ...TEAMS_IN_ROOT, ...others, ...files }, { paths: ['live'] })).toEqual([
    'live/teams/web.yaml:2 unread-key',
  ]);
});

test('a named file is found through a call whose source is built from a local', async () => {
  const files = {
    'modules/teams/data/web.yaml': TEAMS['data/teams/web.yaml'],
    'modules/teams/main.tf': variables('folder') + factory('${path.module}/${var.folder}', 'owner', 'budget'),
    'live/locals.tf': 'locals {\n  teams = "../modules/teams"\n}',
    'live/main.tf': 'module "teams" {\n  source = local.teams\n  folder = "data"\n}',
  };
  expect(await findings(files, { paths: ['modules/teams/data/web.yaml'] })).toEqual([
    'modules/teams/data/web.yaml:2 unread-key',
  ]);
});

test('a mistake that a schema finds too is reported once', async () => {
  const schema = { properties: { owner: {}, budget: {} }, additionalProperties: false };
  const files = { ...LIVE, 's.json': schema, 'tfshape.yaml': 'inputs: [{files: "data/**", schema: s.json}]' };
  expect(await findings(files)).toEqual(TYPO);
});

test('a tfvars value is reported once at the root, and is followed into a child', async () => {
  const files = {
    'main.tf': variables('a:number', 'b') + call('c', './c', 'b = var.b'),
    'c/v.tf': variables('b:number'),
    'envs/prod.tfvars': 'a = "one"',
    'envs/dev.tfvars': 'b = "two"',
  };
  expect(await findings(files)).toEqual(['envs/dev.tfvars:1 wrong-type', 'envs/prod.tfvars:1 wrong-type']);
});

test('named var files are the whole input', async () => {
  const files = {
    'v.tf': variables('a', 'b', 'c'),
    'terraform.tfvars': 'a = 1',
    'x.vars': 'b = 1',
    'y.json': { c: 1 },
  };
  expect(await findings(files, { varFiles: ['/repo/x.vars', '/repo/y.json'] })).toEqual([]);
  for (const follow of [true, false])
    expect(await findings(files, { varFiles: ['/repo/x.vars'], follow })).toEqual([
      expect.stringContaining('missing-attribute'),
    ]);
});

test.each([['.'], ['middle']])(
  "a called module's own calls are checked in %s, though no instance of it exists",
  async (path) => {
    const files = {
      'main.tf': call('middle', './middle', 'count = 0'),
      'middle/main.tf': call('leaf', '../leaf', 'size = "big"'),
      'leaf/v.tf': variables('size:number'),
    };
    expect(await findings(files, { paths: [path] })).toEqual(['middle/main.tf:3 wrong-type']);
  },
);

test('only the roots that load a changed file are run again', async () => {
  const host = hostWith({ ...LIVE, 'other/main.tf': factory('own', 'a'), 'other/own/a.yaml': 'a: 1' });
  const workspace = new Workspace({ host });
  expect((await workspace.check(['/repo'])).diagnostics).toHaveLength(1);
  host.set('/repo/data/teams/web.yaml', 'budget: 1');
  // The workspace is not told of this change, so it shows only if the other root is run again.
  host.set('/repo/other/own/b.yaml', '[');
  workspace.forget('/repo/data/teams/web.yaml');
  expect((await workspace.check(['/repo'])).diagnostics).toEqual([]);
  workspace.forget('/repo/other/own/b.yaml');
  expect((await workspace.check(['/repo'])).diagnostics).toMatchObject([{ code: 'syntax' }]);
});

test('partial lets a call leave out a required argument', async () => {
  const files = { 'main.tf': call('c', './c'), 'c/v.tf': variables('a') };
  expect(await findings(files)).toEqual(['main.tf:1 missing-attribute']);
  expect(await findings(files, { partial: true })).toEqual([]);
});

test('a huge root is not run for every tfvars file, and the report says so', async () => {
  const files = {
    'main.tf': `${variables('a:number', 'b')}${call('c', './c', 'b = var.b')}# ${'x'.repeat(12_000_000)}\n`,
    'c/v.tf': variables('b:number'),
    ...Object.fromEntries([1, 2, 3].map((index) => [`envs/${index}.tfvars`, 'b = 1'])),
    'envs/4.tfvars': 'a = "one"\nb = "two"',
  };
  expect(await findings(files)).toEqual(['envs/4.tfvars:1 wrong-type', 'main.tf:1 not checked']);
});

test.each([
  ['examples', ['examples/a.tf:1 not checked']],
  ['live', ['live/b.tf:1 invalid-module']],
])('files that repeat a declaration in %s', async (folder, expected) => {
  const files = { [`${folder}/a.tf`]: variables('size'), [`${folder}/b.tf`]: variables('size') };
  expect(await findings(files)).toEqual(expected);
});
