import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { SERVICE } from '../../../test/support/modules.js';
import { validate } from '../../../test/support/programs.js';

const FABRIC = 'github.com/GoogleCloudPlatform/cloud-foundation-fabric//modules/compute-vm';
const call = (source, ...lines) =>
  `module "it" {\n  source = "${source}"\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
const VM_ARGUMENTS = [
  'name = var.name',
  'project_id = var.id',
  'zone = "${var.region}-b"',
  'network_interfaces = local.nics',
];

async function findings(folder, command) {
  const { found, unchecked } = await validate(folder, command);
  return [...found, ...unchecked.map(({ file, line }) => `${file}:${line} not checked`)];
}

function installed(Source, Version = undefined) {
  return {
    '.terraform/modules/it/variables.tf': SERVICE,
    '.terraform/modules/modules.json': { Modules: [{ Key: 'it', Source, Version, Dir: '.terraform/modules/it' }] },
  };
}

test.each([
  [
    'a local module',
    call('./app', 'count = 2', 'disk = { sise = var.size }', 'lables = {}'),
    {},
    ['main.tf:4 unknown-attribute', 'main.tf:5 unknown-attribute'],
  ],
  [
    'computed values',
    call('./app', 'disk = var.disk', 'ports = [for p in var.ports : { name = p, port = 1 }]', 'script = local.script'),
    {},
    [],
  ],
  ['literals beside references', call('./app', 'ports = [{ name = var.name, port = 0 }]'), {}, ['main.tf:3 condition']],
  ['a missing folder', call('./gone'), {}, ['main.tf:2 not checked']],
  [
    'an invalid module',
    call('./bad'),
    { 'bad/variables.tf': 'variable "a" {\n  type = text\n}\n' },
    ['bad/variables.tf:2 invalid-module', 'main.tf:2 not checked'],
  ],
  [
    'an installed module',
    call('acme/app/google', 'disk = 1'),
    installed('registry.terraform.io/acme/app/google'),
    ['main.tf:3 wrong-type'],
  ],
  [
    'a stale install',
    call('acme/app/google', 'version = "2.0.0"', 'disk = 1'),
    installed('registry.terraform.io/acme/app/google', '1.0.0'),
    ['main.tf:2 not checked'],
  ],
  [
    'the modelled release',
    call(`${FABRIC}?ref=v57.0.0`, ...VM_ARGUMENTS, 'instance_type = "a"'),
    {},
    ['main.tf:7 unknown-attribute'],
  ],
  ['another release', call(`${FABRIC}?ref=v54.0.0`, 'instance_type = "a"'), {}, ['main.tf:2 not checked']],
  [
    'another release that is installed',
    call(`${FABRIC}?ref=v54.0.0`, 'disk = 1'),
    installed(
      'git::https://github.com/GoogleCloudPlatform/cloud-foundation-fabric.git//modules/compute-vm?ref=v54.0.0',
    ),
    ['main.tf:3 wrong-type'],
  ],
  [
    'an override file',
    call('./needy'),
    { 'needy/v.tf': 'variable "a" {}\n', 'override.tf': 'module "it" {\n  a = 1\n}\n' },
    [],
  ],
  ['a syntax error', 'module "it" {\n  source = \n}\n', {}, ['main.tf:2 syntax']],
])('a call with %s', async (_, text, files, found) => {
  expect(await findings(folderWith({ 'main.tf': text, 'app/variables.tf': SERVICE, ...files }), 'main.tf')).toEqual(
    found,
  );
});

test('--schema stands in for a compute-vm that the call does not pin', async () => {
  const folder = folderWith({
    'a.tf': call('./fabric/modules/compute-vm', ...VM_ARGUMENTS, 'tags = "a"'),
    'b/b.tf': call(`${FABRIC}?ref=v54.0.0`),
  });
  expect(await findings(folder, '--schema compute-vm .')).toEqual(['a.tf:7 wrong-type', 'b/b.tf:2 not checked']);
});
