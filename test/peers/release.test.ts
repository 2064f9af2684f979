import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { git, scratchCopy } from '../support/checkout.js';
import { folderWith, ROOT, read, write } from '../support/files.js';
import { VM_YAML } from '../support/inputs.js';
import { execute, succeed, typeErrors } from '../support/programs.js';

const PACKAGES = ['schemas', ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`)];
const changeset = (bump) => ({ '.changeset/test.md': `---\n"@tfshape/hcl": ${bump}\n---\n\nA test.\n` });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A registry on loopback, with no uplinks. */
async function startVerdaccio() {
  const config = {
    storage: './storage',
    auth: { htpasswd: { file: './users' } },
    packages: { '**': { access: '$all', publish: '$all' } },
    log: { level: 'fatal' },
  };
  const port = await freePort();
  const args = [
    '--config',
    join(folderWith({ 'config.yaml': config }), 'config.yaml'),
    '--listen',
    `127.0.0.1:${port}`,
  ];
  const child = fork(join(ROOT, 'peers/node_modules/verdaccio/bin/verdaccio'), args, { stdio: 'ignore', execArgv: [] });
  onTestFinished(() => void child.kill());
  await once(child, 'message');
  return `http://127.0.0.1:${port}/`;
}

test('one changeset versions everything, and a new project can use what is published', async () => {
  const copy = await scratchCopy();
  const schema = read(copy, 'schemas/compute-vm.schema.json');
  write(copy, {
    ...changeset('minor'),
    'schemas/compute-vm.schema.json': schema.replace('"default": "e2-micro"', '"default": "e2-small"'),
  });
  const understated = await execute('npm', ['run', 'release:version'], { cwd: copy });
  expect([understated.code, understated.stderr]).toEqual([1, expect.stringContaining('needs a major bump')]);

  write(copy, changeset('major'));
  await succeed('npm', ['run', 'release:version'], { cwd: copy });
  const version = `${Number.parseInt(JSON.parse(read(ROOT, 'package.json')).version, 10) + 1}.0.0`;
  expect(new Set(['.', ...PACKAGES].map((folder) => JSON.parse(read(copy, folder, 'package.json')).version))).toEqual(
    new Set([version]),
  );
  for (const path of ['schemas/compute-vm-proposed.schema.json', 'packages/types/src/generated/compute-vm.ts'])
    expect(read(copy, path)).toContain(`@tfshape/schemas@${version}/`);

  const registry = await startVerdaccio();
  await succeed('npm', ['run', 'build'], { cwd: copy });
  write(copy, { '.npmrc': `${registry.slice('http:'.length)}:_authToken=test\n` });
  await git(copy, 'config', 'user.name', 'test');
  await git(copy, 'config', 'user.email', 'test@example.com');
  const published = await succeed('npm', ['run', 'release:publish', '--', '--registry', registry], { cwd: copy });
  // changesets/action finds what to push by this line.
  expect(published).toMatch(new RegExp(`New tag:\\s+tfshape@${version}`));
  expect(await git(copy, 'tag')).toContain(`@tfshape/schemas@${version}`);

  const project = folderWith({
    'package.json': { type: 'module' },
    '.npmrc': `@tfshape:registry=${registry}\n`,
    'vm.yaml': VM_YAML,
    'use.ts': `import { validateComputeVm } from '@tfshape/compute-vm';
      import type { ResolvedComputeVm } from '@tfshape/types';
      const result = validateComputeVm('');
      export const values: ResolvedComputeVm | undefined = result.ok ? result.values : undefined;`,
    'use.js': `import schema from '@tfshape/schemas/compute-vm.schema.json' with { type: 'json' };
      import { validateComputeVm } from '@tfshape/compute-vm';
      import '@tfshape/codegen';
      import '@tfshape/docs/node';
      console.log(schema.$id, validateComputeVm(${JSON.stringify(VM_YAML)}).values.machine_type);`,
  });
  const libraries = ['compute-vm', 'types', 'schemas', 'codegen', 'docs'].map((name) => `@tfshape/${name}`);
  await succeed('npm', ['install', '--no-audit', `${registry}tfshape/-/tfshape-${version}.tgz`, ...libraries], {
    cwd: project,
  });
  expect(await typeErrors(project, 'use.ts')).toBe('');
  expect(await succeed(process.execPath, ['use.js'], { cwd: project })).toContain(
    `@${version}/compute-vm.schema.json e2-small`,
  );
  expect(
    await succeed('npx', ['--no', 'tfshape', 'validate', '--schema', 'compute-vm', 'vm.yaml'], { cwd: project }),
  ).toContain('no problems');
});

test.each(PACKAGES)('%s passes publint, and has a README', async (folder) => {
  await succeed(join(ROOT, 'node_modules/.bin/publint'), ['--strict', '--pack', 'npm', folder]);
  expect(read(ROOT, folder, 'README.md')).toContain(`# ${JSON.parse(read(ROOT, folder, 'package.json')).name}\n`);
});

test('the workflows pass actionlint', async () => {
  expect(await succeed('actionlint', [])).toBe('');
});
