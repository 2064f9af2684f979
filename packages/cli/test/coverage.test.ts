import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, read, write } from '../../../test/support/files.js';
import { VM_YAML } from '../../../test/support/inputs.js';
import { succeed, tfshape, validate } from '../../../test/support/programs.js';

const REMOTE_CALL = { 'main.tf': 'module "app" {\n  source = "acme/app/aws"\n  nmae = "web"\n}\n' };

describe('a call that was not checked', () => {
  test.each([
    ['', 0, /1 not checked: .*terraform get/],
    ['--verbose', 0, /main\.tf:2: not checked: /],
    ['--strict', 1, /main\.tf:2: not checked: /],
    ['--format github', 0, /1 not checked: .*terraform get/],
    ['--format github --strict', 1, /::warning file=main\.tf,line=2,.*terraform get/],
    ['--format sarif', 0, /"toolExecutionNotifications":.*terraform get.*"results":\[\]/],
    ['--format sarif --strict', 1, /"results":\[\{"ruleId":"unchecked"/],
    ['--format junit', 0, /name="main\.tf:2".*<skipped message=".*terraform get/],
    ['--format junit --strict', 1, /<failure type="unchecked"/],
  ])('with "%s" exits with %i', async (flags, code, output) => {
    expect(await tfshape(folderWith(REMOTE_CALL), `validate ${flags}`.trim())).toMatchObject({
      code,
      stdout: expect.stringMatching(output),
    });
  });

  test('passes --strict when unchecked is disabled', async () => {
    const folder = folderWith({ ...REMOTE_CALL, 'tfshape.yaml': 'disable: [unchecked]' });
    expect((await tfshape(folder, 'validate --strict')).code).toBe(0);
  });

  test('is checked against the folder of --source', async () => {
    const folder = folderWith({ ...REMOTE_CALL, 'next/v.tf': 'variable "name" { default = "a" }' });
    expect(await validate(folder, '--source acme/app/aws=next')).toMatchObject({
      found: ['main.tf:3 unknown-attribute'],
      unchecked: [],
    });
  });
});

test('.gitignore does not hide a file that git tracks', async () => {
  const folder = folderWith({ '.gitignore': 'prod*\n', 'vms/prod/a.yaml': '[', 'vms/prod/scratch.yaml': '[' });
  await succeed('git', ['init', '-q'], { cwd: folder });
  await succeed('git', ['add', '-f', 'vms/prod/a.yaml'], { cwd: folder });
  expect((await validate(folder, '--schema compute-vm vms')).found).toEqual(['vms/prod/a.yaml:1 syntax']);
});

test('a link that leads nowhere is an error if it is an input, and is listed otherwise', async () => {
  const folder = folderWith();
  symlinkSync('gone.yaml', join(folder, 'a.yaml'));
  expect((await validate(folder, '--schema compute-vm .')).found).toEqual(['a.yaml:1 unreadable-file']);
  expect((await validate(folder, '.')).unchecked).toMatchObject([{ file: 'a.yaml' }]);
});

test("a link to a tfvars file that does not exist yet leaves the module's other files checked", async () => {
  const folder = folderWith({ 'v.tf': 'variable "a" { type = number }', 'x.auto.tfvars': 'a = "one"' });
  symlinkSync('../mine.tfvars', join(folder, 'terraform.tfvars'));
  expect(await validate(folder, '.')).toMatchObject({
    found: ['x.auto.tfvars:1 wrong-type'],
    unchecked: [{ file: 'terraform.tfvars' }],
  });
});

test('large files are not kept in memory', async () => {
  const text = `${VM_YAML}description: ${'a'.repeat(600_000)}\n`;
  const files = Array.from({ length: 200 }, (_, index) => [`${1000 + index}.yaml`, text]);
  const folder = folderWith(Object.fromEntries(files));
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  expect(await validate(folder, '--schema compute-vm .', { env })).toMatchObject({ files: 200, stderr: '' });
});

describe('a baseline', () => {
  const MODULE = {
    'v.tf': 'variable "ports" { type = list(number) }\nvariable "pin" {\n  type = number\n  sensitive = true\n}\n',
  };

  test('survives moved lines and items, hides no new finding, and holds no value', async () => {
    const folder = folderWith({ ...MODULE, 'terraform.tfvars': 'pin = "SECRET"\nports = ["web"]\n' });
    expect((await tfshape(folder, 'validate --write-baseline known.json')).code).toBe(0);
    expect(read(folder, 'known.json')).not.toMatch(/SECRET|web/);
    write(folder, { 'terraform.tfvars': '\nports = [\n  80,\n  "web",\n]\npin = "SECRET"\n' });
    expect(await validate(folder, '--baseline known.json')).toMatchObject({ code: 0, known: 2 });
    write(folder, { 'terraform.tfvars': 'ports = [\n  "ssh",\n  "web",\n]\n' });
    expect((await validate(folder, '--baseline known.json')).found).toEqual(['terraform.tfvars:2 wrong-type']);
  });

  test('of format 1 applies from any folder, whatever the wording was', async () => {
    const findings = [{ file: 'app/terraform.tfvars', code: 'wrong-type', pointer: '/ports/*', digest: '0' }];
    const folder = folderWith({
      'app/v.tf': MODULE['v.tf'],
      'app/terraform.tfvars': 'ports = ["web"]',
      'known.json': { tfshape: 'baseline', format: 1, findings },
    });
    expect((await validate(join(folder, 'app'), '--baseline ../known.json')).code).toBe(0);
  });

  test('lets --strict pass a call that it holds, and is no input itself', async () => {
    const folder = folderWith(REMOTE_CALL);
    await tfshape(folder, 'validate --write-baseline known.json');
    expect((await validate(folder, '--strict --schema compute-vm --baseline known.json')).code).toBe(0);
    expect((await validate(folder, '--baseline known.json')).unchecked).toHaveLength(1);
  });

  test('replaces no other file, and is not read in a later format', async () => {
    const folder = folderWith({ ...REMOTE_CALL, 'next.json': { tfshape: 'baseline', format: 2 } });
    expect((await tfshape(folder, 'validate --write-baseline main.tf')).code).toBe(2);
    expect(read(folder, 'main.tf')).toBe(REMOTE_CALL['main.tf']);
    expect(await tfshape(folder, 'validate --baseline next.json')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('invalid-baseline'),
    });
  });
});
