import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll, git, scratchCopy } from '../support/checkout.js';
import { folderWith, ROOT, read, write } from '../support/files.js';
import { SERVICE } from '../support/modules.js';
import { execute, succeed } from '../support/programs.js';

const example = (path) => read(ROOT, 'examples', path).replace(/(?<=\$schema=).*/, 'compute-vm');

async function packed() {
  const folder = folderWith();
  await succeed(join(ROOT, 'node_modules/.bin/pnpm'), ['pack', '--pack-destination', folder], {
    cwd: join(ROOT, 'packages/cli'),
  });
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ['the packed CLI', packed],
  ['this repository', async () => `git+file://${await scratchCopy()}`],
])('after npm install of %s, the main job runs', async (_, specifier) => {
  const project = folderWith({ 'package.json': {}, 'db.yaml': example('mistakes/db.yaml') });
  await succeed('npm', ['install', '--no-audit', '--allow-git=root', await specifier()], { cwd: project });
  const { code, stdout } = await execute('npx', ['--no', 'tfshape', 'validate', 'db.yaml'], { cwd: project });
  expect([code, stdout]).toEqual([1, expect.stringContaining('Did you mean deletion_protection?')]);
});

test('npm pack prints only the name of the tarball, as pre-commit 4.6.0 needs', async () => {
  expect(await succeed('npm', ['pack', '--dry-run'])).toMatch(/^\S+\.tgz\n$/);
});

test('pre-commit runs the hooks', async () => {
  const outputOf = (value) =>
    `variable "disk" {\n  type = object({ size = number })\n}\noutput "size" {\n  value = try(${value}, 10)\n}\n`;
  const repo = await scratchCopy();
  const rev = (await git(repo, 'rev-parse', 'HEAD')).trim();
  const project = await commitAll(
    folderWith({
      '.pre-commit-config.yaml': {
        repos: [{ repo, rev, hooks: [{ id: 'tfshape-validate' }, { id: 'tfshape-lint' }, { id: 'tfshape-docs' }] }],
      },
      'db.yaml': example('mistakes/db.yaml'),
      'app/variables.tf': SERVICE,
      'web/main.tf': outputOf('var.disk.sizes'),
      'app/README.md': '<!-- BEGIN TFDOC -->\n<!-- END TFDOC -->\n',
    }),
  );
  const options = { cwd: project, env: { PRE_COMMIT_HOME: folderWith() } };
  const { stdout } = await execute('pre-commit', ['run', '--all-files'], options);
  expect([stdout, read(project, 'app/README.md')]).toEqual([
    expect.stringContaining('deletion_protecton'),
    expect.stringContaining('[ports]'),
  ]);
  expect(stdout).toContain('var.disk has no attribute sizes');
  write(project, { 'db.yaml': example('factory/vms/db.yaml'), 'web/main.tf': outputOf('var.disk.size') });
  expect((await succeed('pre-commit', ['run', '--all-files'], options)).match(/Passed/g)).toHaveLength(3);
});
