import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gitHost } from '../src/git-host.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'git-host-')));
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: root });

beforeAll(() => {
  mkdirSync(join(root, 'modules/a b'), { recursive: true });
  writeFileSync(join(root, 'modules/a b/main.tf'), 'old\n');
  writeFileSync(join(root, 'modules/a b/é.tf'), '');
  symlinkSync('modules/a b', join(root, 'link'));
  symlinkSync('loop', join(root, 'loop'));
  symlinkSync('..', join(root, 'up'));
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'first');
  writeFileSync(join(root, 'modules/a b/main.tf'), 'new\n');
  writeFileSync(join(root, 'untracked.tf'), '');
});
afterAll(() => rmSync(root, { recursive: true }));

test('reads the revision under the paths of the working tree', () => {
  const host = gitHost('HEAD', join(root, 'modules'));
  expect(host.load('a b/main.tf')).toMatchObject({ name: 'a b/main.tf', text: 'old\n' });
  expect(host.load(join(root, 'modules/a b/é.tf')).text).toBe('');
  expect(host.kindOf('../untracked.tf')).toBeUndefined();
  expect(() => host.load('../untracked.tf')).toThrow('no such file at HEAD');
});

test('follows links within the revision only', () => {
  const host = gitHost('HEAD', root);
  expect(host.load('link/main.tf').text).toBe('old\n');
  expect(host.realPath('link/..')).toBe(join(root, 'modules'));
  expect(host.list('.')).toEqual([
    { name: 'link', kind: 'folder', isLink: true },
    { name: 'loop', kind: undefined, isLink: true },
    { name: 'modules', kind: 'folder', isLink: false },
    { name: 'up', kind: undefined, isLink: true },
  ]);
});

test.each([
  ['v9', 'no such branch, tag or commit'],
  ['--all', 'cannot start with a dash'],
])('refuses the revision %s', (revision, reason) => {
  expect(() => gitHost(revision, root)).toThrow(reason);
});
