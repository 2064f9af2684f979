import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { diskHost } from '../../core/dist/node.js';
import { MemoryHost, OverlayHost, Workspace } from '../dist/index.js';

const REPOSITORY = {
  '.git/HEAD': '',
  'tfshape.yaml': 'inputs:\n  - {files: "apps/*.yaml", module: app}\n',
  'app/variables.tf': 'variable "size" { type = number }\n',
  'apps/a.yaml': 'size: 1\n',
  'apps/b.yaml': 'size: 2\n',
  'sites/quay.yaml': '# yaml-language-server: $schema=../schemas/site.json\ntier: gold\n',
  'schemas/site.json': '{"properties": {"tier": {"$ref": "tier.json"}}}',
  'schemas/tier.json': '{"enum": ["gold"]}',
};

/** A workspace over files in memory, whose `check` also says which files it read. */
function watched(files) {
  const host = new MemoryHost(Object.fromEntries(Object.entries(files).map(([name, text]) => [`/repo/${name}`, text])));
  const read = new Set();
  const load = host.load.bind(host);
  host.load = (path) => {
    read.add(relative('/repo', path));
    return load(path);
  };
  const workspace = new Workspace({ host });
  return {
    change(name, text) {
      if (text === undefined) host.delete(`/repo/${name}`);
      else host.set(`/repo/${name}`, text);
      workspace.forget(`/repo/${name}`);
    },
    async check() {
      read.clear();
      const { diagnostics } = await workspace.check(['/repo']);
      const found = diagnostics.map(({ file, line, code }) => `${relative('/repo', file)}:${line} ${code}`);
      return { found, read: [...read].sort() };
    },
  };
}

describe('a repository in memory', () => {
  test('is not read a second time', async () => {
    const { check } = watched(REPOSITORY);
    expect((await check()).read).toEqual(expect.arrayContaining(['apps/a.yaml', 'schemas/tier.json']));
    expect(await check()).toEqual({ found: [], read: [] });
  });

  test.each([
    ['an input', 'apps/a.yaml', 'size: big\n', ['apps/a.yaml:1 wrong-type'], ['apps/a.yaml']],
    ['a new input', 'apps/c.yaml', 'size: big\n', ['apps/c.yaml:1 wrong-type'], ['apps/c.yaml']],
    ['a removed input', 'apps/a.yaml', undefined, [], []],
    ['a file of no concern', 'apps/README.md', 'Text', [], []],
    [
      'a module',
      'app/more.tf',
      'variable "zone" {}\n',
      ['apps/a.yaml:1 missing-attribute', 'apps/b.yaml:1 missing-attribute'],
      ['app/more.tf', 'apps/a.yaml', 'apps/b.yaml'],
    ],
    [
      'a schema that another refers to',
      'schemas/tier.json',
      '{"enum": ["silver"]}',
      ['sites/quay.yaml:2 invalid-value'],
      ['schemas/site.json', 'schemas/tier.json', 'sites/quay.yaml'],
    ],
    [
      'a nearer tfshape.yaml',
      'apps/tfshape.yaml',
      'inputs: [{files: gone.yaml}]\n',
      ['apps/tfshape.yaml:1 empty-group'],
      ['apps/a.yaml', 'apps/b.yaml', 'apps/tfshape.yaml'],
    ],
  ])('reads again only what depends on %s', async (_, name, text, found, read) => {
    const { check, change } = watched(REPOSITORY);
    await check();
    change(name, text);
    expect(await check()).toEqual({ found, read });
  });

  test('finds a schema that was missing once it is there', async () => {
    const { 'schemas/tier.json': tier, ...rest } = REPOSITORY;
    const { check, change } = watched(rest);
    expect((await check()).found).toEqual(['sites/quay.yaml:1 unreadable-file']);
    change('schemas/tier.json', tier);
    expect((await check()).found).toEqual([]);
  });
});

test('unsaved text hides the file on disk until it is dropped', async () => {
  const folder = folderWith({ 'variables.tf': 'variable "a" { type = number }', 'terraform.tfvars': 'a = 1' });
  const path = `${folder}/terraform.tfvars`;
  const host = new OverlayHost(diskHost, { [path]: 'a = "one"' });
  const workspace = new Workspace({ host });
  expect((await workspace.check([folder])).diagnostics).toMatchObject([{ file: path, code: 'wrong-type' }]);
  host.delete(path);
  workspace.forget(path);
  expect((await workspace.check([folder])).diagnostics).toEqual([]);
});

test('two workspaces share nothing', async () => {
  const codesWith = async (type) => {
    const host = new MemoryHost({ '/a/v.tf': `variable "a" { type = ${type} }`, '/a/terraform.tfvars': 'a = "one"' });
    return (await new Workspace({ host }).check(['/a'])).diagnostics.map(({ code }) => code);
  };
  expect(await codesWith('number')).toEqual(['wrong-type']);
  expect(await codesWith('string')).toEqual([]);
});
