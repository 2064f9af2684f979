import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { CLI, execute } from '../../../test/support/programs.js';

function cacheIn(base, cli = CLI) {
  const folder = join(base, `tfshape-bytecode-${process.getuid()}`);
  return {
    folder,
    files: () => readdirSync(folder).map((name) => join(folder, name)),
    help: async (env = {}) => {
      const run = await execute(process.execPath, [cli, '--help'], { env: { NODE_COMPILE_CACHE: base, ...env } });
      expect(run).toMatchObject({ code: 0, stderr: '' });
      return run.stdout;
    },
  };
}

test('the first run leaves its bytecode in a private folder, and the second finds it good', async () => {
  const cache = cacheIn(folderWith());
  const first = await cache.help();
  const [file] = cache.files();
  const { ino } = statSync(file);
  expect(statSync(cache.folder).mode & 0o777).toBe(0o700);
  expect(await cache.help()).toBe(first);
  expect(statSync(file).ino).toBe(ino);
});

test('an edit that keeps the length of the code takes effect', async () => {
  const copy = folderWith();
  cpSync(dirname(CLI), copy, { recursive: true });
  const cache = cacheIn(folderWith(), join(copy, 'tfshape.cjs'));
  expect(await cache.help()).toContain('Usage:');
  writeFileSync(join(copy, 'main.cjs'), readFileSync(join(copy, 'main.cjs'), 'utf8').replaceAll('Usage:', 'USAGE:'));
  expect(await cache.help()).toContain('USAGE:');
});

test.each([
  ['changed', (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('Usage:', 'USAGE:'), 'latin1')],
  ['cut short', (bytes) => bytes.subarray(0, 1000)],
  ['emptied', () => ''],
])('bytecode that was %s is replaced', async (_, damage) => {
  const cache = cacheIn(folderWith());
  const first = await cache.help();
  const [file] = cache.files();
  writeFileSync(file, damage(readFileSync(file)));
  const { ino } = statSync(file);
  expect(await cache.help()).toBe(first);
  expect(statSync(file).ino).not.toBe(ino);
});

test('a folder that others may write to is not used', async () => {
  const cache = cacheIn(folderWith());
  mkdirSync(cache.folder);
  chmodSync(cache.folder, 0o777);
  await cache.help();
  expect(cache.files()).toEqual([]);
});

test('a cache that cannot be made does no harm', async () => {
  expect(await cacheIn(join(folderWith({ file: '' }), 'file')).help()).toContain('Usage:');
});

test('NODE_DISABLE_COMPILE_CACHE turns the cache off', async () => {
  const base = folderWith();
  await cacheIn(base).help({ NODE_DISABLE_COMPILE_CACHE: '1' });
  expect(readdirSync(base)).toEqual([]);
});

test('only the newest 64 files are kept', async () => {
  const cache = cacheIn(folderWith());
  mkdirSync(cache.folder, { mode: 0o700 });
  for (let index = 0; index < 70; index++) writeFileSync(join(cache.folder, `old-${index}`), '');
  await cache.help();
  expect(cache.files()).toHaveLength(64);
  expect(cache.files().filter((file) => statSync(file).size > 0)).toHaveLength(1);
});
