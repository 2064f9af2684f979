import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT, read } from '../../../test/support/files.js';
import { FORMATS, VM, VM_YAML } from '../../../test/support/inputs.js';
import { SERVICE, variable } from '../../../test/support/modules.js';
import { tfshape, validate } from '../../../test/support/programs.js';

const TYPO = `${VM_YAML}lifecycle_config: {deletion_protecton: true}\n`;
const { $id } = JSON.parse(read(ROOT, 'schemas/compute-vm.schema.json'));
const modeline = (schema) => `# yaml-language-server: $schema=${schema}\n`;
const NAMED = { type: 'object', required: ['name'] };

test('the JSON report has the fields of the contract', async () => {
  const { code, stdout } = await tfshape(
    folderWith({ 'vms/db.yaml': TYPO }),
    'validate --schema compute-vm --format json vms',
  );
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    files: 1,
    skipped: 0,
    unchecked: [],
    diagnostics: [
      {
        ...{
          file: 'vms/db.yaml',
          line: 7,
          column: 20,
          endLine: 7,
          endColumn: 38,
          pointer: '/lifecycle_config/deletion_protecton',
        },
        ...{
          severity: 'error',
          code: 'unknown-attribute',
          effect: 'silent',
          help: 'Did you mean deletion_protection?',
        },
        message: 'lifecycle_config has no attribute deletion_protecton, so Terraform drops it.',
        fixes: [expect.objectContaining({ title: 'Rename to deletion_protection', isCertain: true })],
      },
    ],
  });
});

test.each([
  ['--schema compute-vm good.yaml', 0],
  ['--schema compute-vm warned.yaml', 0],
  ['--schema compute-vm --strict warned.yaml', 1],
  ['--schema compute-vm good.yaml missing.yaml', 1],
  ['--schema compute-vm missing.yaml', 2],
  ['--schema compute-wm good.yaml', 2],
  ['--schema compute-vm --module . good.yaml', 2],
  ['good.yaml', 2],
  ['.', 2],
  ['--skip-unmatched good.yaml', 0],
])('validate %s exits with %i', async (command, code) => {
  const folder = folderWith({ 'good.yaml': VM_YAML, 'warned.yaml': `${VM_YAML}service_account:\n` });
  expect((await tfshape(folder, `validate ${command}`)).code).toBe(code);
});

describe('the interface', () => {
  test('comes from a modeline, a $schema key, tfshape.yaml, or the module beside a tfvars file', async () => {
    const folder = folderWith({
      'tfshape.yaml': 'inputs:\n  - files: ["glob/**", "!glob/other.yaml"]\n    module: app\n',
      'schemas/a.json': { $schema: 'http://json-schema.org/draft-07/schema#', $ref: 'more/b.yaml#/definitions/named' },
      'schemas/more/b.yaml': 'definitions:\n  named: {type: object, required: [name]}\n',
      'app/variables.tf': SERVICE,
      'app/dev.tfvars': 'disk = 1\n',
      'glob/a.yaml': 'disk: 1\n',
      'glob/own.yaml': `${modeline('../schemas/a.json')}disk: 1\n`,
      'glob/other.yaml': 'disk: 1\n',
      'id.yaml': modeline($id) + TYPO,
      'key.json': { ...VM, $schema: $id, zoen: 1 },
      'other-tool.json': { $schema: 'https://example.com/tool.json' },
    });
    expect(await validate(folder, '.')).toMatchObject({
      files: 6,
      skipped: 3,
      unchecked: [{ file: 'other-tool.json' }],
      found: [
        'app/dev.tfvars:1 wrong-type',
        'glob/a.yaml:1 wrong-type',
        'glob/own.yaml:2 missing-attribute',
        'id.yaml:8 unknown-attribute',
        'key.json:12 unknown-attribute',
      ],
    });
  });

  test('that is broken, missing or remote is named, and the other files are still checked', async () => {
    const files = ['broken.json', 'broken.json', 'gone.json', 'https://example.com/s.json', 'good.json'].map(
      (schema, index) => [`${index}.yaml`, `${modeline(schema)}a: 1\n`],
    );
    const folder = folderWith({ ...Object.fromEntries(files), 'broken.json': '{\n  "type": }', 'good.json': NAMED });
    expect(await validate(folder, '.')).toMatchObject({
      code: 1,
      found: ['broken.json:2 invalid-schema', '2.yaml:1 unreadable-file', '4.yaml:2 missing-attribute'],
      unchecked: [{ file: '3.yaml', line: 1, reason: expect.stringContaining('--allow-remote') }],
    });
  });

  test('of a copy of the bundled schema still has the rules', async () => {
    const changed = read(ROOT, 'schemas/compute-vm.schema.json').replace('e2-micro', 'e2-small');
    const folder = folderWith({ 'copy.json': changed, 'a.yaml': `${VM_YAML}confidential_compute: SEV_SNP\n` });
    expect((await validate(folder, '--schema copy.json a.yaml')).found).toEqual(['a.yaml:7 sev-snp-unused']);
  });

  test('compute-vm-proposed takes the proposed attributes, with their exclusions', async () => {
    const disk = (values) => FORMATS['input.yaml']({ ...VM, attached_disks: { data: values } });
    const folder = folderWith({
      'a.yaml': disk({
        source: { instant_snapshot: 'a' },
        initialize_params: { access_mode: 'READ_ONLY_MANY' },
        disk_encryption_key: { raw_key: 'a' },
      }),
      'b.yaml': disk({ source: { instant_snapshot: 'a', image: 'b' } }),
    });
    expect((await validate(folder, '--schema compute-vm-proposed .')).found).toEqual(['b.yaml:9 one-source']);
  });
});

describe('tfshape.yaml', () => {
  test('gives defaults and turns codes off', async () => {
    const { name, ...shared } = VM;
    const folder = folderWith({
      'tfshape.yaml':
        'format: 1\ndisable: [sev-snp-unused]\ninputs:\n  - {files: "vms/*", schema: compute-vm, defaults: vms/_all.yaml}\n',
      'vms/_all.yaml': FORMATS['input.yaml'](shared),
      'vms/a.yaml': 'name: a\nconfidential_compute: SEV_SNP\n',
    });
    expect(await validate(folder, '.')).toMatchObject({ files: 1, found: [] });
    expect(await validate(join(folder, 'vms'), 'a.yaml _all.yaml ../tfshape.yaml')).toMatchObject({
      files: 3,
      found: [],
    });
  });

  test('is checked itself', async () => {
    const { code, diagnostics } = await validate(
      folderWith({ 'tfshape.yaml': 'inputs:\n  - files: "*"\n    shema: x\n', 'a.yaml': '' }),
      '.',
    );
    expect([code, diagnostics]).toMatchObject([
      2,
      [{ file: 'tfshape.yaml', line: 3, code: 'invalid-config', help: 'Did you mean schema?' }],
    ]);
  });
});

describe('layers', () => {
  const { name, ...shared } = VM;

  test('a mistake in --defaults is reported once, in that file', async () => {
    const folder = folderWith({
      'all.json': { ...shared, tags: 'ssh' },
      'vms/a.yaml': 'name: a',
      'vms/b.yaml': 'name: b',
    });
    expect((await validate(folder, '--schema compute-vm --defaults all.json vms')).found).toEqual([
      'all.json:10 wrong-type',
    ]);
  });

  test('--merge, --partial and --each', async () => {
    const folder = folderWith({
      'all.json': shared,
      'a.tfvars': 'name = "a"\n',
      'many.yaml': 'vms:\n  a: {name: a}\n  b: {name: B}\n',
    });
    expect(await validate(folder, '--schema compute-vm --merge all.json a.tfvars')).toMatchObject({
      files: 2,
      found: [],
    });
    expect((await validate(folder, '--schema compute-vm a.tfvars')).found).toHaveLength(3);
    expect((await validate(folder, '--schema compute-vm --partial a.tfvars')).found).toEqual([]);
    expect(
      (await validate(folder, '--schema compute-vm --defaults all.json --each /vms many.yaml')).diagnostics,
    ).toMatchObject([{ pointer: '/vms/b/name' }]);
  });

  test("a module's own tfvars files are layered in Terraform's order", async () => {
    const folder = folderWith({
      'variables.tf': variable('a') + variable('b') + variable('env'),
      'terraform.tfvars': 'a = 1\nb = 1\n',
      'x.auto.tfvars': 'b = 2\n',
      'prod.tfvars': 'env = "prod"\n',
    });
    expect(await validate(folder, '.')).toMatchObject({ files: 4, found: [] });
    expect(JSON.parse((await tfshape(folder, 'resolve --format json prod.tfvars')).stdout)).toEqual({
      a: 1,
      b: 2,
      env: 'prod',
    });
  });
});

test('standard input is YAML, unless its name says otherwise', async () => {
  expect((await validate(ROOT, '--schema compute-vm -', { input: TYPO })).found).toEqual([
    '<stdin>:7 unknown-attribute',
  ]);
  expect(
    (await validate(ROOT, '--schema compute-vm --stdin-name a.tfvars -', { input: FORMATS['input.tfvars'](VM) })).code,
  ).toBe(0);
});

test('a walk skips caches and ignored files, but not ignored tfvars, and survives a loop', async () => {
  const names = [
    'a.yaml',
    'B.YML',
    'x y/é.yaml',
    'tmp.yaml',
    'keep/tmp.yaml',
    'out/a.yaml',
    'secret.tfvars',
    '.terraform/a.yaml',
    'node_modules/a.yaml',
  ];
  const folder = folderWith({
    '.gitignore': 'tmp.yaml\r\nout/\r\n*.tfvars\r\n',
    'vms/keep/.gitignore': '!tmp.yaml',
    ...Object.fromEntries(names.map((name) => [`vms/${name}`, '['])),
  });
  symlinkSync('..', join(folder, 'vms/keep/loop'));
  const { diagnostics } = await validate(folder, '--schema compute-vm vms vms/a.yaml');
  expect(diagnostics.map(({ file }) => file)).toEqual([
    'vms/B.YML',
    'vms/a.yaml',
    'vms/keep/tmp.yaml',
    'vms/secret.tfvars',
    'vms/x y/é.yaml',
  ]);
});

test('a run reports in the order of its files', async () => {
  const kinds = [
    VM_YAML,
    TYPO,
    `${VM_YAML}labels: {a: 1.10}`,
    '[',
    Buffer.from([0xff]),
    `${VM_YAML}project_number: 123456789012345678901`,
  ];
  const codes = [undefined, 'unknown-attribute', 'changed-text', 'syntax', 'encoding', undefined];
  const names = Array.from({ length: 60 }, (_, index) => `${1000 + index}.yaml`);
  const { diagnostics } = await validate(
    folderWith(Object.fromEntries(names.map((name, index) => [name, kinds[index % 6]]))),
    '--schema compute-vm .',
  );
  expect(diagnostics.map(({ file, code }) => [file, code])).toEqual(
    names.map((name, index) => [name, codes[index % 6]]).filter(([, code]) => code),
  );
});
