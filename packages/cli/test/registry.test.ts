import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, read, write } from '../../../test/support/files.js';
import { SERVICE, variable } from '../../../test/support/modules.js';
import { tfshape, validate } from '../../../test/support/programs.js';
import { serve, serveFolder } from '../../../test/support/server.js';

const BASE = 'https://example.com/schemas';
const publish = (folder, version, more = '--module app', base = BASE) =>
  tfshape(folder, `publish --to site --version ${version} --base-url ${base} ${more}`);
const json = (folder, path) => JSON.parse(read(folder, 'site', path));

test('versions never change, must not understate their bump, and latest is the highest stable one', async () => {
  const folder = folderWith({ 'app/variables.tf': variable('a') });
  const codes = async (...versions) => {
    const found = [];
    for (const version of versions) found.push((await publish(folder, version)).code);
    return found;
  };
  expect(await codes('1.0.0', '1.0.0', 'one')).toEqual([0, 0, 2]);
  const first = read(folder, 'site/app/1.0.0.schema.json');
  write(folder, { 'app/more.tf': variable('b', 'default = 1') });
  expect(await codes('1.0.0', '1.0.1', '1.1.0')).toEqual([1, 1, 0]);
  write(folder, { 'app/more.tf': '' });
  expect(await codes('1.2.0', '2.0.0-rc.1', '1.0.1')).toEqual([1, 0, 0]);
  expect(read(folder, 'site/app/1.0.0.schema.json')).toBe(first);
  expect(json(folder, 'app/latest.schema.json').$id).toBe(`${BASE}/app/1.1.0.schema.json`);
  expect(Object.keys(json(folder, 'catalog.json').schemas[0].versions)).toEqual([
    '1.0.0',
    '1.0.1',
    '1.1.0',
    '2.0.0-rc.1',
  ]);
});

test('publishing again completes an interrupted run', async () => {
  const folder = folderWith({ 'app/variables.tf': SERVICE });
  await publish(folder, '1.0.0');
  const catalog = json(folder, 'catalog.json');
  for (const file of ['catalog.json', 'app/latest.schema.json']) rmSync(join(folder, 'site', file));
  await publish(folder, '1.0.0');
  expect([json(folder, 'catalog.json'), json(folder, 'app/latest.schema.json')]).toEqual([
    catalog,
    json(folder, 'app/1.0.0.schema.json'),
  ]);
});

test('runs at the same time all reach the catalog', async () => {
  const folder = folderWith({ 'app/variables.tf': SERVICE });
  await Promise.all(['a', 'b', 'c'].map((name) => publish(folder, '1.0.0', `--module app --name ${name}`)));
  expect(
    json(folder, 'catalog.json')
      .schemas.map(({ name }) => name)
      .sort(),
  ).toEqual(['a', 'b', 'c']);
});

test('a registry of the first release takes further versions', async () => {
  const folder = folderWith({ 'app/variables.tf': variable('size', 'type = number', 'default = 10') });
  cpSync(join(import.meta.dirname, 'stored/registry-format-1'), join(folder, 'site'), { recursive: true });
  expect([(await publish(folder, '1.0.0')).code, (await publish(folder, '1.0.1')).code]).toEqual([0, 0]);
  expect(json(folder, 'catalog.json').schemas).toMatchObject([
    { fileMatch: ['apps/*.yaml'], versions: { '1.0.0': expect.any(String), '1.0.1': expect.any(String) } },
  ]);
});

test('a published schema is self-contained, and is fetched only with --allow-remote', async () => {
  const folder = folderWith();
  const base = await serveFolder(join(folder, 'site'));
  await publish(folder, '1.0.0', '--schema compute-vm-proposed', base);
  expect(read(folder, 'site/compute-vm-proposed/latest.schema.json')).not.toMatch(/"\$ref": "[^#]/);
  write(folder, {
    'a.yaml': `# yaml-language-server: $schema=${json(folder, 'catalog.json').schemas[0].url}\nzone: b\n`,
  });
  expect((await validate(folder, '--partial a.yaml')).found).toEqual(['a.yaml:1 remote-schema']);
  expect((await validate(folder, '--partial --allow-remote a.yaml')).found).toEqual(['a.yaml:2 zone-format']);
});

test.for([
  ['is missing', (_, response) => response.writeHead(404).end(), 'answers 404'],
  ['is too large', (_, response) => response.end(Buffer.alloc(17 * 2 ** 20, ' ')), 'larger than 16 MiB'],
  ['never ends', (_, response) => response.write('{'), 'more than 10 seconds'],
  [
    'refers to a local file',
    (_, response) => response.end('{"$ref": "file:///schema.json"}'),
    'cannot refer to a local file',
  ],
])('a remote schema that %s is an error', async ([, handler, message]) => {
  const { code, diagnostics } = await validate(
    folderWith({ 'a.yaml': 'a: 1' }),
    `--allow-remote --schema ${await serve(handler)}/s.json?token=abc a.yaml`,
  );
  expect([code, diagnostics]).toMatchObject([2, [{ message: expect.stringContaining(message) }]]);
  expect(JSON.stringify(diagnostics)).not.toContain('token');
});
