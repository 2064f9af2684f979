import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { folderWith, read, write } from '../../../test/support/files.js';
import { VM_YAML } from '../../../test/support/inputs.js';
import { SERVICE, variable } from '../../../test/support/modules.js';
import { tfshape, validate } from '../../../test/support/programs.js';
import { PROVIDER_SCHEMA } from '../../../test/support/provider.js';

const SECRET = 'c2VjcmV0LWtleQ==';
const KEY = `encryption: {disk_encryption_key_raw: ${SECRET}}\n`;
const MARKS = '# App\n<!-- BEGIN TFDOC -->\n<!-- END TFDOC -->\n';

describe('resolve', () => {
  const folder = folderWith({
    'a.yaml': `${VM_YAML}${KEY}labels: {a: "no"}\n`,
    'typo.yaml': `${VM_YAML}zoen: 1\n`,
    'refused.yaml': 'name: a\n',
  });

  test('prints every input that Terraform accepts, with errors on stderr', async () => {
    const { code, stdout, stderr } = await tfshape(folder, 'resolve --schema compute-vm .');
    expect(loadAll(stdout).map(({ machine_type }) => machine_type)).toEqual(['e2-micro', 'e2-micro']);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/refused\.yaml[\s\S]*typo\.yaml/)]);
  });

  test('hides sensitive values unless asked', async () => {
    const key = async (flags) =>
      load((await tfshape(folder, `resolve --schema compute-vm ${flags}`)).stdout).encryption.disk_encryption_key_raw;
    expect([await key('a.yaml'), await key('--show-sensitive a.yaml')]).toEqual(['(sensitive)', SECRET]);
  });

  test.each(['yaml', 'json', 'tfvars'])('prints %s that resolves to itself', async (format) => {
    const { stdout } = await tfshape(folder, `resolve --schema compute-vm --format ${format} a.yaml`);
    const again = await tfshape(folder, `resolve --schema compute-vm --format ${format} --stdin-name b.${format} -`, {
      input: stdout,
    });
    expect([again.code, again.stdout]).toEqual([0, stdout]);
  });
});

test('explain implies compute-vm, and leaves out what cannot plan', async () => {
  const folder = folderWith({ 'a.yaml': `${VM_YAML}attached_disks: {data: {}}\n`, 'b.yaml': `${VM_YAML}iam: null\n` });
  const { code, stdout } = await tfshape(folder, 'explain --format json .');
  expect([code, JSON.parse(stdout).inputs]).toMatchObject([
    1,
    [{ file: 'a.yaml', mode: 'instance', disks: [{ name: 'app-data' }] }],
  ]);
  expect((await tfshape(folder, 'explain a.yaml')).stdout).toMatch(/1 +data +app-data +data +10 GB pd-balanced +blank/);
});

test("explain takes a module with compute-vm's variables, and no other", async () => {
  const folder = folderWith({ 'a.yaml': VM_YAML, 'app/variables.tf': SERVICE });
  await tfshape(folder, 'export --schema compute-vm --out vm/variables.tf');
  expect((await tfshape(folder, 'explain --module vm a.yaml')).stdout).toContain('instance app');
  expect(await tfshape(folder, 'explain --module app a.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('another interface'),
  });
});

describe('migrate', () => {
  const OLD = `${VM_YAML}${KEY}instance_type: e2-small\n`;

  test('shows a diff with no secret in it, and writes only with --write', async () => {
    const folder = folderWith({ 'a.yaml': OLD });
    const { stdout } = await tfshape(folder, 'migrate --from v54 .');
    expect([stdout.includes('+machine_type: e2-small'), stdout.includes(SECRET), read(folder, 'a.yaml')]).toEqual([
      true,
      false,
      OLD,
    ]);
    await tfshape(folder, 'migrate --from v54 --write .');
    expect(read(folder, 'a.yaml')).toContain(`${KEY}machine_type: e2-small\n`);
  });

  test('in a folder, leaves alone all that it cannot be sure of', async () => {
    const untouched = {
      'both.yaml': VM_YAML,
      'decide.yaml': `${OLD}attached_disks: [{size: 1}]\n`,
      'other.yaml': `# yaml-language-server: $schema=other.json\n${OLD}`,
      'other.json': '{"type": "object"}',
      'root/variables.tf': variable('instance_type'),
      'root/terraform.tfvars': 'instance_type = "a"\n',
      'own/main.tf': 'module "a" {\n  source = "./compute-vm"\n  instance_type = "a"\n}\n',
      'own/compute-vm/variables.tf': variable('instance_type'),
    };
    const folder = folderWith({ ...untouched, 'old.yaml': OLD });
    const { code, stdout, stderr } = await tfshape(folder, 'migrate --from v54 --write .');
    expect([code, stdout, stderr]).toEqual([
      1,
      expect.stringContaining('both.yaml fits both versions'),
      expect.stringContaining('decide.yaml:9'),
    ]);
    for (const [path, text] of Object.entries(untouched)) expect(read(folder, path)).toBe(text);
    expect(read(folder, 'old.yaml')).toContain('machine_type');
  });

  test('pins nothing that --defaults may supply', async () => {
    const folder = folderWith({ 'all.yaml': 'instance_type: n2-standard-2\n', 'a.yaml': VM_YAML });
    const { code } = await tfshape(folder, 'migrate --from v54 --write --assume-old --defaults all.yaml a.yaml');
    expect([code, read(folder, 'a.yaml')]).toEqual([1, VM_YAML]);
  });
});

describe('a generator', () => {
  test.each([
    'import app',
    'export --schema compute-vm-proposed',
    'types --module app',
    'docs --module app --style reference',
    'unpack module --module app --data apps',
    'unpack resource demo_app_server --provider-schema provider.json --only tags,boot',
  ])('%s prints, writes and checks', async (command) => {
    const folder = folderWith({ 'app/variables.tf': SERVICE, 'provider.json': PROVIDER_SCHEMA });
    const codeOf = async (flags) => (await tfshape(folder, `${command} ${flags}`)).code;
    const { stdout } = await tfshape(folder, command);
    expect([await codeOf('--out out --check'), await codeOf('--out out'), read(folder, 'out')]).toEqual([1, 0, stdout]);
    write(folder, { out: stdout.replaceAll('\n', '\r\n'), stale: `${stdout}x\n` });
    expect([await codeOf('--out out --check'), await codeOf('--out stale --check'), read(folder, 'stale')]).toEqual([
      0,
      1,
      `${stdout}x\n`,
    ]);
  });

  test('that fails leaves its file as it was', async () => {
    const folder = folderWith({ 'app/variables.tf': variable('a', 'type = text'), out: 'old' });
    const { code, stderr } = await tfshape(folder, 'import app --out out');
    expect([code, stderr, read(folder, 'out')]).toEqual([2, expect.stringContaining('app/variables.tf:2:'), 'old']);
  });

  test('import says how many conditions became keywords', async () => {
    expect((await tfshape(folderWith({ 'variables.tf': SERVICE }), 'import .')).stderr).toContain(
      '6 variables. 2 of 3 conditions became keywords.\n',
    );
  });

  test('unpack module gives paths from the root module, and keeps the defaults out of the inputs', async () => {
    const folder = folderWith({ 'app/variables.tf': SERVICE, 'env/apps/_all.yaml': '{}' });
    await tfshape(folder, 'unpack module --module app --data env/apps --defaults env/apps/_all.yaml --out env/main.tf');
    for (const part of ['source   = "../app"', 'fileset("${path.module}/apps"', '["tfshape.yaml", "_all.yaml"]'])
      expect(read(folder, 'env/main.tf')).toContain(part);
  });

  test('an unpacked resource is a module like any other', async () => {
    const folder = folderWith({
      'provider.json': PROVIDER_SCHEMA,
      'a.yaml': `app_server: {name: a, password: ${SECRET}, nic: [{netwrok: b}]}\n`,
    });
    await tfshape(folder, 'unpack resource demo_app_server --provider-schema provider.json --out server/main.tf');
    const { stdout } = await tfshape(folder, 'validate --module server a.yaml');
    expect([stdout.includes('Did you mean network?'), stdout.includes(SECRET)]).toEqual([true, false]);
    expect((await tfshape(folder, 'docs --module server --style reference')).stdout).toContain('app_server.nic');
  });
});

describe('docs', () => {
  const tree = () => folderWith({ 'a/variables.tf': SERVICE, 'a/README.md': MARKS, 'b/README.md': '# No marks\n' });

  test('--check shows a diff and writes nothing, and a current README is not rewritten', async () => {
    const folder = tree();
    const { code, stdout } = await tfshape(folder, 'docs --check .');
    expect([code, stdout.includes('+| [disk]'), read(folder, 'a/README.md')]).toEqual([1, true, MARKS]);
    await tfshape(folder, 'docs a/variables.tf');
    const { ino } = statSync(join(folder, 'a/README.md'));
    expect([(await tfshape(folder, 'docs .')).code, statSync(join(folder, 'a/README.md')).ino]).toEqual([0, ino]);
    expect((await tfshape(folder, 'docs --check --lint .')).stderr).toContain('[docs-description]');
  });

  test('tables with no module beside them are not emptied', async () => {
    const text = MARKS.replace('-->', '-->\n| from a schema |');
    const folder = folderWith({ 'README.md': text });
    expect([
      (await tfshape(folder, 'docs .')).code,
      (await tfshape(folder, 'docs --skip-unmatched README.md')).code,
      read(folder, 'README.md'),
    ]).toEqual([2, 0, text]);
  });

  test('--no-replace prints', async () => {
    const folder = tree();
    expect([
      (await tfshape(folder, 'docs --no-replace a')).stdout.includes('| [disk]'),
      read(folder, 'a/README.md'),
    ]).toEqual([true, MARKS]);
  });

  test('a bad mark is an error that leaves its file alone, and no marks at all is a 2', async () => {
    const folder = write(tree(), { 'c/README.md': '<!-- BEGIN TOC -->\n' });
    expect([(await tfshape(folder, 'docs .')).code, read(folder, 'c/README.md')]).toEqual([1, '<!-- BEGIN TOC -->\n']);
    expect((await tfshape(folder, 'docs b')).code).toBe(2);
  });
});

test('diff prints three formats, and gates on a bump', async () => {
  const folder = folderWith({
    'a/v.tf': variable('x', 'default = "a|b"'),
    'b/v.tf': variable('x', 'default = "c"') + variable('y', 'default = 1'),
  });
  const diff = (flags) => tfshape(folder, `diff ${flags}`);
  expect((await diff('a b')).stdout).toBe(
    'major  x: The default was "a|b", and is now "c".\nminor  y: Added.\nRequired bump: major.\n',
  );
  expect((await diff('a b --format markdown')).stdout).toContain(
    '| major | x | The default was "a&#124;b", and is now "c". |',
  );
  expect(JSON.parse((await diff('a b --format json')).stdout)).toMatchObject({
    bump: 'major',
    changes: [{ path: 'x' }, { path: 'y' }],
  });
  expect([
    (await diff('a b')).code,
    (await diff('a b --fail-on major')).code,
    (await diff('a a --fail-on patch')).code,
  ]).toEqual([0, 1, 0]);
});

test('when one of several writes fails, the others are undone', async () => {
  const folder = folderWith({ 'app/variables.tf': SERVICE });
  mkdirSync(join(folder, 'site/app/latest.schema.json'), { recursive: true });
  const { code } = await tfshape(
    folder,
    'publish --module app --to site --version 1.0.0 --base-url https://example.com',
  );
  expect([code, existsSync(join(folder, 'site/app/1.0.0.schema.json'))]).toEqual([2, false]);
});

test('the examples are what they claim', async () => {
  expect(await validate(undefined, '--strict examples/factory')).toMatchObject({ code: 0, files: 8 });
});
