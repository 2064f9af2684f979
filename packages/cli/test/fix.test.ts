import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith, read } from '../../../test/support/files.js';
import { variable } from '../../../test/support/modules.js';
import { tfshape, validate } from '../../../test/support/programs.js';

const DISK = 'object({ label = optional(string), size_gb = optional(number), size_mb = optional(number) })';
const MODULE = {
  'm/variables.tf':
    variable('release', 'type = string', 'default = null') +
    variable(
      'machines',
      `type = map(object({ boot_disk = optional(${DISK}), comment = optional(string) }))`,
      'default = {}',
    ),
};
const FIX = 'validate --module m --fix';

test('it lists each change, goes on below a corrected key, and reports what is left', async () => {
  const folder = folderWith({ ...MODULE, 'a.yaml': 'machines:\n  a:\n    bootDisk: {lable: no, size_b: 1}\n' });
  const { code, stdout } = await tfshape(folder, `${FIX} a.yaml`);
  expect(read(folder, 'a.yaml')).toBe('machines:\n  a:\n    boot_disk: {label: "no", size_b: 1}\n');
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    'a.yaml:3:5: fixed machines.a.bootDisk: Rename to boot_disk.',
    'a.yaml:3:17: fixed machines.a.boot_disk.lable: Rename to label.',
    'a.yaml:3:24: fixed machines.a.boot_disk.label: Put in double quotes.',
  ]);
  expect(stdout).toContain('Did you mean size_gb or size_mb?');
  expect(code).toBe(1);
});

test('with a report for programs, the list goes to standard error', async () => {
  const folder = folderWith({ ...MODULE, 'a.yaml': 'relaese: a\n' });
  expect(await validate(folder, '--module m --fix a.yaml')).toMatchObject({
    code: 0,
    found: [],
    stderr: expect.stringContaining('Rename to release'),
  });
});

test.each([
  ['two keys would get one name', 'relaese: a\nreleas: b\n'],
  ['the right name is set', 'relaese: a\nrelease: b\n'],
  ['the finding is ignored', 'relaese: a # tfshape-ignore: unknown-attribute\n'],
  ['the key is right where an alias repeats it', 'machines:\n  a: &a {comment: b}\n  b: {boot_disk: *a}\n'],
])('it leaves a file alone where %s', async (_, text) => {
  const folder = folderWith({ ...MODULE, 'a.yaml': text });
  await tfshape(folder, `${FIX} a.yaml`);
  expect(read(folder, 'a.yaml')).toBe(text);
});

test('it takes back a rename that another reader of the key objects to, and keeps the others', async () => {
  const closed = (...names) => ({
    additionalProperties: false,
    properties: Object.fromEntries(names.map((name) => [name, {}])),
  });
  const folder = folderWith({
    's.json': { properties: { a: closed('colour'), b: closed('color'), c: closed('size') } },
    'a.yaml': 'c: {sise: 1}\na: &a {color: red}\nb: *a\n',
  });
  expect((await validate(folder, '--schema s.json --fix a.yaml')).found).toEqual(['a.yaml:2 unknown-attribute']);
  expect(read(folder, 'a.yaml')).toBe('c: {size: 1}\na: &a {color: red}\nb: *a\n');
});

test('it changes neither a file that was not named, nor a finding of the baseline', async () => {
  const folder = folderWith({
    ...MODULE,
    'defaults.yaml': 'machnies: {}\n',
    'a.yaml': 'relaese: a\n',
    'b.yaml': 'relaese: a\n',
  });
  await tfshape(folder, 'validate --module m --write-baseline known.json a.yaml');
  await tfshape(folder, `${FIX} --baseline known.json --defaults defaults.yaml a.yaml b.yaml`);
  expect(read(folder, 'defaults.yaml')).toBe('machnies: {}\n');
  expect(read(folder, 'a.yaml')).toBe('relaese: a\n');
  expect(read(folder, 'b.yaml')).toBe('release: a\n');
});

test('a file with two names is fixed once', async () => {
  const folder = folderWith({ ...MODULE, 'a.yaml': 'relaese: 1.10\n' });
  symlinkSync('a.yaml', join(folder, 'b.yaml'));
  expect((await tfshape(folder, `${FIX} a.yaml b.yaml`)).code).toBe(0);
  expect(read(folder, 'a.yaml')).toBe('release: "1.10"\n');
});

test('it fixes the arguments of a module call', async () => {
  const main = (disk) => `module "a" {\n  source   = "./m"\n  machines = var.on ? { a = { ${disk} = {} } } : {}\n}\n`;
  const folder = folderWith({ ...MODULE, 'main.tf': main('boot_dsik') });
  await tfshape(folder, 'validate --fix main.tf');
  expect(read(folder, 'main.tf')).toBe(main('boot_disk'));
});

test('it fixes a tfvars file whose module was found, where other variables may come from the environment', async () => {
  const folder = folderWith({ ...MODULE, 'm/prod.tfvars': 'machines = {}\nrelaese = "a"\n' });
  expect((await tfshape(folder, 'validate --fix m/prod.tfvars')).code).toBe(0);
  expect(read(folder, 'm/prod.tfvars')).toBe('machines = {}\nrelease = "a"\n');
});

test('it fixes a key of data that only code reads', async () => {
  const main = 'output "size" {\n  value = try(yamldecode(file("${path.module}/vm.yaml")).disk_size, 10)\n}\n';
  const folder = folderWith({ 'main.tf': main, 'vm.yaml': 'disk_sise: 50 # GB\n' });
  await tfshape(folder, 'validate --fix .');
  expect(read(folder, 'vm.yaml')).toBe('disk_size: 50 # GB\n');
});

test('it refuses standard input', async () =>
  expect(await tfshape(folderWith(MODULE), `${FIX} -`, { input: '{}' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('standard input'),
  }));

/** In these, «a‖b» is written as a, and is b once fixed. § is some other text, and ¶ a comment. */
const TEMPLATES = {
  yaml: [
    '¶\n«relaese‖release»: «1.10‖"1.10"» ¶\nmachines:\n  "§a": &base\n    «bootDisk‖boot_disk»:  ¶\n',
    '      \'«lable‖label»\' : «no‖"no"»\n\n    comment: |\n      § lable: no\n  b: *base\n',
    '  c: {comment: "§", «boot-disk‖boot_disk»: {«Label‖label»: «0755‖"0755"»}}\n  «on‖"on"»:\n    <<: *base',
  ],
  tfvars: [
    '¶\n«relaese‖release»  = «1.10‖"1.10"» ¶\n«machnies‖machines» = {\n  "§a" = { /* § */ «bootDisk‖boot_disk» : {\n',
    '    "«lable‖label»" = «010‖"010"», ¶\n  } }\n  b = {\n    «coment‖comment» = <<-EOT\n      § lable = 1.10\n    EOT\n  }\n}\n',
  ],
  'tfvars.json': [
    '{"//": "§", "«relaese‖release»"\t:«1.10‖"1.10"»,\n "machines": {"§a": {"comment": "§",\n',
    '"«bootDisk‖boot_disk»": {"«lable‖label»": «2.50‖"2.50"»}}}}',
  ],
};

const savedFile = fc
  .record({
    extension: fc.constantFrom(...Object.keys(TEMPLATES)),
    isMistaken: fc.array(fc.boolean(), { minLength: 12, maxLength: 12 }),
    texts: fc.array(fc.constantFrom('', 'x', '😀', '𝒳é 日本', 'e\u0301', 'lable: 1.10'), {
      minLength: 12,
      maxLength: 12,
    }),
    newline: fc.constantFrom('\n', '\r\n'),
    hasBom: fc.boolean(),
  })
  .map(({ extension, isMistaken, texts, newline, hasBom }) => {
    let [text, mistake] = [0, 0];
    // Terraform refuses the mark in JSON.
    const bom = hasBom && extension !== 'tfvars.json' ? '\uFEFF' : '';
    const filled =
      bom +
      TEMPLATES[extension]
        .join('')
        .replaceAll('¶', '# §')
        .replace(/§/g, () => texts[text++])
        .replaceAll('\n', newline);
    const written = filled.replace(/«(.*?)‖(.*?)»/g, (_, wrong, right) => (isMistaken[mistake++] ? wrong : right));
    return { extension, written, wanted: filled.replace(/«.*?‖(.*?)»/g, '$1') };
  });

test('fixing keeps all other text, and settles', async () => {
  const samples = fc.sample(savedFile, { numRuns: 300, seed: 16 });
  const nameOf = (index) => `in/${index}.${samples[index].extension}`;
  const folder = folderWith({
    ...MODULE,
    ...Object.fromEntries(samples.map(({ written }, index) => [nameOf(index), written])),
  });
  const first = await validate(folder, '--module m --fix in');
  expect(first).toMatchObject({ code: 0, files: 300, found: [] });
  for (const [index, { written, wanted }] of samples.entries())
    expect(read(folder, nameOf(index)), written).toBe(wanted);
  expect(await validate(folder, '--module m --fix in')).toMatchObject({ code: 0, found: [], stderr: '' });
});
