import { describe, expect, test } from 'vitest';
import { hcl, UNITS } from '../../../test/support/units.js';
import { MemoryHost, Workspace } from '../dist/index.js';
import { expectMarked } from './marked.js';
import { findings, hostWith } from './support.js';

const { block, generate, include, inputs, source, variable, varFiles } = hcl;
const SIZE = variable('size', 'number');
const APP = source('../../modules/app');
const withApp = (own, others = {}) => ({ 'modules/app/main.tf': SIZE, 'live/app/terragrunt.hcl': own, ...others });

test.each(Object.entries(UNITS))('%s', (_, files) => expectMarked(files));

test('a named module is whole with what its units generate', () =>
  expectMarked(UNITS['a validation reads a generated variable'], { paths: ['modules/app/main.tf'] }));

test('an input that is set twice is reported', () =>
  expectMarked(withApp(APP + inputs('size = 1', 'size = 2 #! duplicate-key'))));

describe('what only Terragrunt can know', () => {
  test.each([
    'get_env("SIZE", "unset")',
    'run_cmd("echo", "x")',
    'yamldecode(sops_decrypt_file("secrets.yaml")).size',
    'dependency.db.outputs.size',
    'values.size',
    'feature.size.value',
    'a_later_function()',
  ])('%s is unknown', (value) =>
    expectMarked(withApp(APP + inputs(`size = ${value}`, 'other = 1 #! unknown-attribute'))),
  );

  test('a generated file with an unknown part declares what it shows', () =>
    expectMarked(
      withApp(
        APP +
          generate('p.tf', `${block('provider "aws"', '${get_env("MORE")}')}variable "role" {}\n`) +
          inputs('role = 1', 'other = 1 #! unknown-attribute'),
      ),
    ));

  test('a generated file that is unknown may declare anything', () =>
    expectMarked(withApp(APP + generate('p.tf', '${get_env("ALL")}\n') + inputs('other = 1'))));

  test('an unknown var file may replace any input', () =>
    expectMarked(
      withApp(
        source('../../modules/app', varFiles('optional_var_files = ["${get_env("ENV")}.tfvars"] #! not checked')) +
          inputs('size = "per environment"'),
      ),
    ));

  test('of two sources, the one at hand counts', () =>
    expectMarked(
      withApp(
        block('terraform', 'source = get_env("CI") == "" ? "../../modules/app" : "github.com/acme/app"') +
          inputs('size = "x" #! wrong-type'),
      ),
    ));
});

describe('shared inputs', () => {
  const shared = (root) => ({
    'modules/app/main.tf': SIZE + variable('net', 'object({ id = string })'),
    'modules/db/main.tf': variable('engine', 'string') + variable('net', 'object({ id = string, zone = string })'),
    'live/root.hcl': root,
    'live/app/terragrunt.hcl': include() + APP,
    'live/db/terragrunt.hcl': include() + source('../../modules/db') + inputs('engine = "pg"'),
  });
  const ROOT = inputs('size = 1', 'engine = "my"', 'net = { id = "a", zone = "b" }', 'owner = 1 #! unknown-attribute');

  test.each([['.'], ['live/app'], ['live/app/terragrunt.hcl'], ['live/root.hcl']])(
    'only a key that no unit takes is reported, when %s is named',
    (path) => expectMarked(shared(ROOT), { paths: [path] }),
  );

  test('a unit that cannot be read may take any', () =>
    expectMarked({ ...shared(inputs('owner = 1')), 'live/dns/terragrunt.hcl': 'inputs = #! syntax\n' }));

  test('a key that Terragrunt reads has a use', () =>
    expectMarked({
      ...shared(inputs('owner = 1')),
      'live/app/terragrunt.hcl':
        include('expose = true') + APP + block('remote_state', 'config = { key = include.root.inputs.owner }'),
    }));

  test('of locals that are passed on wholesale, only a near miss is reported', () =>
    expectMarked({
      ...shared('inputs = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals\n'),
      'live/env.hcl': block('locals', 'profile = "ci"', 'sise = 1 #! unknown-attribute'),
    }));

  test('a named data file is checked through the units that read it', () =>
    expectMarked(
      { ...shared(inputs('size = yamldecode(file("a.yaml")).size')), 'live/a.yaml': 'size: x #! wrong-type\n' },
      { paths: ['live/a.yaml'] },
    ));

  test('a named parent called terragrunt.hcl is no unit', () =>
    expectMarked(
      withApp(block('include', 'path = find_in_parent_folders()') + APP, {
        'live/terragrunt.hcl': inputs('size = "x" #! wrong-type'),
      }),
      { paths: ['live/terragrunt.hcl'] },
    ));
});

describe('remote sources', () => {
  test.each([
    ['git::https://example.com/acme/modules.git//app?ref=v1', 'example.com/acme/modules'],
    [
      'git::https://ci:${get_env("TOKEN")}@example.com/acme/modules//app?ref=${get_env("REF")}',
      'example.com/acme/modules',
    ],
    ['tfr:///acme/modules/aws//app?version=1.0.0', 'acme/modules/aws'],
  ])('%s is not checked, unless a folder stands in', async (address, prefix) => {
    const files = withApp(source(address) + inputs('size = "x"'), { 'live/app/terraform.tfvars': 'other = 1\n' });
    expect(await findings(files)).toEqual([
      'live/app/terraform.tfvars:1 not checked',
      'live/app/terragrunt.hcl:1 not checked',
    ]);
    expect(await findings(files, { workspace: { sources: { [prefix]: '/repo/modules' } } })).toEqual([
      'live/app/terraform.tfvars:1 unknown-attribute',
      'live/app/terragrunt.hcl:5 wrong-type',
    ]);
  });
});

describe('bad input', () => {
  test.each([
    ['a cycle of locals', APP + block('locals', 'a = local.b', 'b = local.a #! not checked')],
    ['a file that reads itself', APP + block('locals', 'a = read_terragrunt_config("terragrunt.hcl") #! not checked')],
    ['a file that includes itself', `${APP}include { path = "terragrunt.hcl" } #! not checked\n`],
    ['a missing include', `${APP}include { path = "../root.hcl" } #! not checked\n${inputs('other = 1')}`],
    ['a template', '{{ if .Inputs }} #! not checked\n'],
  ])('%s is listed as not checked', (_, own) => expectMarked(withApp(own)));

  test.each([
    ['long', (index) => `local.a${index + 1}`, 400],
    ['doubling', (index) => `[local.a${index + 1}, local.a${index + 1}]`, 60],
  ])('a %s chain of locals is past a limit', async (_, link, length) => {
    const chain = Array.from({ length }, (_, index) => `a${index} = ${link(index)}`);
    const found = await findings(withApp(APP + block('locals', ...chain, `a${length} = 1`)));
    expect(found).toEqual([expect.stringMatching(/ limit$/)]);
  });

  test('nothing outside the repository is read', async () => {
    const host = new MemoryHost({
      '/repo/.git/HEAD': '',
      '/repo/app/main.tf': SIZE + variable('a', 'number') + variable('b', 'number'),
      '/repo/app/terragrunt.hcl':
        block('include', 'path = "../../root.hcl"') +
        inputs(
          'a = read_terragrunt_config("../../root.hcl").inputs.size',
          'b = jsondecode(read_tfvars_file("../../a.tfvars")).size',
          'size = file("../../a.tfvars")',
        ),
      '/root.hcl': inputs('size = "x"'),
      '/a.tfvars': 'size = "x"',
    });
    const loaded = [];
    const load = host.load.bind(host);
    host.load = (path) => (loaded.push(path) ? load(path) : undefined);
    const { diagnostics, unchecked } = await new Workspace({ host }).check(['/repo']);
    expect(diagnostics).toEqual([]);
    expect(unchecked.map(({ reason }) => reason)).toEqual([expect.stringContaining('outside the repository')]);
    expect(loaded.filter((path) => /root\.hcl|a\.tfvars/.test(path))).toEqual([]);
  });

  test('no report shows a sensitive value', async () => {
    const secret = (name, type) => block(`variable "${name}"`, `type = ${type}`, 'sensitive = true');
    const host = hostWith({
      'app/main.tf':
        SIZE +
        secret('a', 'number') +
        secret('b', 'number') +
        secret('c', 'any') +
        secret('d', 'number') +
        secret('token', 'string'),
      'app/terraform.tfvars': 'd = "hunter2"\n',
      'app/a.yaml': 'pin: hunter2\n',
      'app/terragrunt.hcl': `${block('locals', 'a = "hunter2"')}inputs = {
        a = local.a
        b = yamldecode(file("a.yaml")).pin
        size = "x", c = "hunter2"
        tokn = "hunter2"
      }\n`,
    });
    const { diagnostics } = await new Workspace({ host }).check(['/repo']);
    expect(diagnostics).toHaveLength(6);
    expect(JSON.stringify(diagnostics)).not.toContain('hunter2');
  });
});

test('the module of a unit is known while its file is half typed', async () => {
  const workspace = new Workspace({
    host: hostWith(withApp(`${APP.replace('source', '  source')}inputs = {\n  si\n`)),
  });
  expect([...(await workspace.moduleOfUnit('/repo/live/app/terragrunt.hcl')).variables.keys()]).toEqual(['size']);
});
