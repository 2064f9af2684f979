import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, write } from '../support/files.js';
import { succeed, validate } from '../support/programs.js';
import { tryOffline } from '../support/terraform.js';
import { hcl, TESTS, TOFU_TESTS, UNITS } from '../support/units.js';

const terragrunt = (folder, ...args) =>
  tryOffline(
    'terragrunt',
    join(folder, 'live/app'),
    'run',
    '--tf-path',
    'terraform',
    '--non-interactive',
    '--',
    ...args,
  );

async function testWith(program, folder) {
  await tryOffline(program, folder, 'init');
  return tryOffline(program, folder, 'test');
}

/** The program fails exactly where tfshape says that it is refused. */
async function expectSameVerdict(files, run) {
  const folder = folderWith(files);
  const { diagnostics, unchecked } = await validate(folder, '.');
  const { code, stdout, stderr } = await run(folder);
  expect(unchecked).toEqual([]);
  expect(code, stdout + stderr).toBe(diagnostics.some(({ effect }) => effect === 'rejected') ? 1 : 0);
}

test.each(Object.entries(UNITS))('Terragrunt agrees: %s', (_, files) =>
  expectSameVerdict(files, (folder) => terragrunt(folder, 'plan', '-input=false')),
);

test.each(Object.entries(TESTS))('terraform test agrees: %s', (_, files) =>
  expectSameVerdict(files, (folder) => testWith('terraform', folder)),
);

test.each(Object.entries(TOFU_TESTS))('tofu test agrees: %s', (_, files) =>
  expectSameVerdict(files, (folder) => testWith('tofu', folder)),
);

test('a unit is checked against the copy that Terragrunt has downloaded, and only for the same ref', async () => {
  const modules = folderWith({ 'app/main.tf': hcl.variable('size', 'number') });
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const command of ['init -q', 'add .', 'commit -qm app', 'tag v1'])
    await succeed('git', [...identity, ...command.split(' ')], { cwd: modules });
  const unitAt = (ref) => ({
    'live/app/terragrunt.hcl': hcl.source(`git::file://${modules}//app?ref=${ref}`) + hcl.inputs('sise = 1'),
  });
  const folder = folderWith(unitAt('v1'));
  expect((await validate(folder, '.')).unchecked).toHaveLength(1);
  expect((await terragrunt(folder, 'init')).code).toBe(0);
  expect(await validate(folder, '.')).toMatchObject({
    found: ['live/app/terragrunt.hcl:5 unknown-attribute'],
    unchecked: [],
  });
  expect((await validate(write(folder, unitAt('v2')), '.')).unchecked).toHaveLength(1);
});
