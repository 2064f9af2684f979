import { cpSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatHcl, printData } from '../../packages/hcl/dist/index.js';
import { printYaml } from '../../packages/validator/dist/index.js';
import { casesOf, folderWith, ROOT, read, write } from '../support/files.js';
import { anyData } from '../support/inputs.js';
import { SERVICE } from '../support/modules.js';
import { tfshape } from '../support/programs.js';
import { init, outputsOf, terraform, tryTerraform } from '../support/terraform.js';

/** Adds a module with the variables of an interface, whose one output is all that it receives. */
async function addEcho(folder, flags) {
  await tfshape(folder, `export ${flags} --out echo/variables.tf`);
  const names = [...read(folder, 'echo/variables.tf').matchAll(/^variable "(\w+)"/gm)].map(
    ([, name]) => `    ${name} = var.${name}\n`,
  );
  return write(folder, {
    'echo/outputs.tf': `output "values" {\n  sensitive = true\n  value = {\n${names.join('')}  }\n}\n`,
  });
}

const output = (value) => `output "values" {\n  sensitive = true\n  value = ${value}\n}\n`;

async function resolved(folder, flags) {
  const { stdout } = await tfshape(folder, `resolve --format jsonl --show-sensitive ${flags}`);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const byKey = (inputs) =>
  Object.fromEntries(inputs.map(({ file, values }) => [file.replace(/^\w+\/|\.\w+$/g, ''), values]));

test.each(['--schema compute-vm', '--schema compute-vm-proposed', '--module app'])(
  'Terraform accepts the export of %s, and its layout',
  async (flags) => {
    const folder = folderWith({ 'app/variables.tf': SERVICE });
    await tfshape(folder, `export ${flags} --out variables.tf`);
    expect(await terraform(folder, 'validate')).toContain('Success');
    expect(await terraform(folder, 'fmt', '-check', '-diff')).toBe('');
  },
);

test('the exported conditions of compute-vm refuse in Terraform what its keywords refuse', async () => {
  const folder = await addEcho(folderWith(), '--schema compute-vm');
  const { computeVmCodes } = await import('../../packages/compute-vm/dist/index.js');
  const byKeywords = computeVmCodes()
    .filter((code) => !code.checks)
    .map(({ code }) => code);
  for (const { id, input, evidence } of casesOf('rules').filter(({ rule }) => byKeywords.includes(rule))) {
    write(folder, { 'echo/terraform.tfvars.json': input });
    expect((await tryTerraform(join(folder, 'echo'), 'plan')).code, id).toBe(evidence === 'valid' ? 0 : 1);
  }
});

test('examples/factory gives the module exactly what resolve prints', async () => {
  const folder = await addEcho(folderWith(), '--schema compute-vm');
  cpSync(join(ROOT, 'examples/factory'), folder, { recursive: true });
  const useEcho = (path, source) => read(folder, path).replace(/"github\.com[^"]+"/, `"${source}"`);
  write(folder, {
    'main.tf': useEcho('main.tf', './echo') + output('{ for key, vm in module.vm : key => vm.values }'),
    'bastion/main.tf': useEcho('bastion/main.tf', '../echo') + output('module.vm.values'),
  });
  const { values } = await outputsOf(folder);
  expect(values).toEqual(byKey(await resolved(folder, '--schema compute-vm vms')));
  expect([values.router.machine_type, values.router.service_account, values.db.service_account.auto_create]).toEqual([
    'e2-micro',
    null,
    false,
  ]);
  const [bastion] = await resolved(folder, '--schema compute-vm bastion/terraform.tfvars');
  expect((await outputsOf(join(folder, 'bastion'))).values).toEqual(bastion.values);
  expect(await terraform(ROOT, 'fmt', '-check', '-recursive', 'examples')).toBe('');
});

test('shared defaults mean the same in the wiring as in validate', async () => {
  const folder = folderWith({
    'app/variables.tf': SERVICE,
    'apps/_all.yaml': 'labels: {env: prod}\ndisk: {size: 50, type: hdd}\n',
    'apps/plain.yaml': '{}',
    'apps/eu/own.yml': 'disk: {size: 20}\nlabels: null\n',
  });
  await addEcho(folder, '--module app');
  const { stdout } = await tfshape(folder, 'unpack module --module echo --data apps --defaults apps/_all.yaml');
  write(folder, { 'main.tf': stdout + output('{ for key, app in module.echo : key => app.values }') });
  expect((await outputsOf(folder)).values).toEqual(
    byKey(await resolved(folder, '--module echo --defaults apps/_all.yaml apps')),
  );
});

test('Terraform reads printed HCL and YAML back, and agrees on the layout', async () => {
  const data = JSON.parse(JSON.stringify(fc.sample(anyData, 300)));
  const folder = folderWith({
    'main.tf': formatHcl(
      `output "hcl" {\nvalue = ${printData(data)}\n}\n\noutput "yaml" {\nvalue = yamldecode(file("data.yaml"))\n}\n`,
    ),
    'data.yaml': printYaml(data),
  });
  await init(folder);
  expect(await outputsOf(folder)).toEqual({ hcl: data, yaml: data });
  expect(await terraform(folder, 'fmt', '-check', '-diff')).toBe('');
});
