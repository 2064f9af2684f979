import {
  computeVmCodes,
  computeVmInterface,
  computeVmSchema,
  computeVmValidator,
  ruleSets,
  validateComputeVm,
} from '@tfshape/compute-vm';
import { Source } from '@tfshape/core';
import { dataAt } from '@tfshape/hcl';
import { withDefaultNotes } from '@tfshape/model';
import { readDocument, readModuleCalls, Validator } from '@tfshape/validator';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { casesOf, ROOT, read } from '../../../test/support/files.js';
import { FORMATS, VM, VM_YAML } from '../../../test/support/inputs.js';
import { moduleOf } from '../../../test/support/modules.js';

const check = (file, text, validator = computeVmValidator()) => validator.check([readDocument(new Source(file, text))]);
const diagnosticsOf = (values) => validateComputeVm({ ...VM, ...values }).diagnostics;

describe.each(Object.entries(FORMATS))('in %s', (file, print) => {
  test("the verdict and the values are Terraform's", () => {
    for (const { id, input, accept, resolved, dropped } of casesOf('compute-vm')) {
      const { diagnostics, accepted } = check(file, print(input));
      expect(
        diagnostics.every(({ effect }) => effect !== 'rejected'),
        id,
      ).toBe(accept);
      for (const [name, value] of Object.entries(resolved ?? {})) expect(accepted[0].values()[name], id).toEqual(value);
      if (dropped && accept)
        expect(diagnostics, id).toContainEqual(expect.objectContaining({ pointer: dropped, effect: 'silent' }));
    }
  });

  test('each rule fires alone, and its near misses do not', () => {
    for (const { id, input, rule, evidence } of casesOf('rules')) {
      const codes = new Set(check(file, print(input)).diagnostics.map(({ code }) => code));
      expect([...codes], id).toEqual(evidence === 'valid' ? [] : [rule]);
    }
  });
});

test.each(casesOf('reports'))(
  '$id is reported on the right line',
  ({ file, text, variables, mentions = [], resolved = {}, ...lines }) => {
    const { diagnostics, accepted } = check(file, text, variables && new Validator(moduleOf(variables)));
    for (const severity of ['error', 'warning']) {
      const found = diagnostics.filter((diagnostic) => diagnostic.severity === severity).map(({ line }) => line);
      expect(found, severity).toEqual(
        (lines[`${severity}s`] ?? []).map((allowed) => expect.toBeOneOf([allowed].flat())),
      );
    }
    for (const word of mentions)
      expect(diagnostics.map(({ message, help }) => `${message} ${help}`).join()).toContain(word);
    for (const [pointer, value] of Object.entries(resolved))
      expect(dataAt(accepted[0].values(), pointer.split('/').slice(1))).toEqual(value);
  },
);

test.each(computeVmCodes())(
  'the example of $code gives it, and nothing else',
  ({ code, severity, effect, example }) => {
    expect(diagnosticsOf(load(example))).toMatchObject([{ code, severity, effect }]);
  },
);

test("the schema's descriptions end with their defaults, for editors", () => {
  expect(withDefaultNotes(computeVmSchema.schema)).toEqual(computeVmSchema.schema);
});

test('values are checked as their text is', () => {
  expect(validateComputeVm({ ...VM, labels: undefined })).toEqual(validateComputeVm(VM_YAML));
  expect(diagnosticsOf({ boot_disk: { initialize_params: { size: Number.NaN } } })).toMatchObject([
    { code: 'wrong-type', pointer: '/boot_disk/initialize_params/size' },
  ]);
});

test('every rule looks at a place that the module has', () => {
  const strict = { 'compute-vm': { ...ruleSets()['compute-vm'], spansVersions: false } };
  expect(() => new Validator(computeVmInterface(), { ruleSets: strict })).not.toThrow();
});

test('every code in the schema is documented', () => {
  const used = [...JSON.stringify(computeVmSchema.schema).matchAll(/"code":"([\w-]+)"/g)].map(([, code]) => code);
  expect([...computeVmCodes().map(({ code }) => code), 'null-value']).toEqual(expect.arrayContaining(used));
});

test.each([
  [{ instance_type: 'e2-small' }, 'machine_type'],
  [{ options: { spot: true } }, 'scheduling_config.provisioning_model'],
  [{ attached_disk_defaults: {} }, 'never had an effect'],
  [{ confidential_compute: true }, 'SEV'],
  [{ attached_disks: [{ name: 'data' }] }, 'a map'],
  [{ attached_disks: { data: { size: 1 } } }, 'initialize_params.size'],
  [{ attached_disks: { data: { options: { type: 'pd-ssd' } } } }, 'initialize_params.type'],
  [{ boot_disk: { source: 'golden' } }, 'source.attach'],
  [{ boot_disk: { use_independent_disk: true } }, '{}'],
  [{ boot_disk: { initialize_params: { image: 'cos' } } }, 'boot_disk.source.image'],
  [{ boot_disk: { initialize_params: { storage_pool: 'fast' } } }, 'hyperdisk.storage_pool'],
])('the old form %j is traced, and migrate is mentioned', (values, where) => {
  const diagnostics = diagnosticsOf(values);
  expect(diagnostics).toMatchObject([{ help: expect.stringContaining(where) }]);
  expect(diagnostics[0].help).toContain('migrate');
});

test('a proposed attribute is an error that says the module drops it, and shows no key', () => {
  const diagnostics = diagnosticsOf({ attached_disks: { data: { disk_encryption_key: { raw_key: 'c2VjcmV0' } } } });
  expect(diagnostics).toMatchObject([
    { severity: 'error', help: expect.stringMatching(/released module .* drops it/) },
  ]);
  expect(JSON.stringify(diagnostics)).not.toContain('c2VjcmV0');
});

test.each([
  { zone: '$locations:primary', project_id: '$project_ids:dev', iam: { '$custom_roles:ops': ['$iam_principals:ops'] } },
  { metadata: { 'startup-script': 'echo' }, metadata_startup_script: '' },
  { tag_bindings: { env: '${organization.env}/prod' } },
  { context: {}, kms_autokeys: { disks: {} }, encryption: { kms_key_self_link: '$kms_keys:autokeys/disks' } },
  { create_template: {}, enable_display: false, tag_bindings: {}, lifecycle_config: { deletion_protection: false } },
])('%j is no mistake', (values) => expect(diagnosticsOf(values)).toEqual([]));

test.each([
  [{ name: 'App_1', attached_disks: { data: {} } }, ['instance-name']],
  [{ attached_disks: { a: null, b: { position: 'a' } } }, ['null-value']],
  [{ attached_disks: { a: { initialize_params: { replica_zone: '$locations:b' } } } }, ['context-unresolved']],
  [{ attached_disks: { a: { position: 'b' }, b: {} } }, ['disk-position-unique']],
])('%j is one mistake', (values, codes) => expect(diagnosticsOf(values).map(({ code }) => code)).toEqual(codes));

test('in a module call, rules judge the literal parts and never the computed ones', () => {
  const { calls } = readModuleCalls(
    new Source(
      'main.tf',
      `module "vm" {
        name               = "\${var.prefix}-App"
        project_id         = module.project.id
        zone               = var.zone
        network_interfaces = [{ network = var.net, subnetwork = var.sub, nat = var.nat, addresses = { external = "a" } }]
        attached_disks     = { a = { position = var.first }, b = { position = "c" }, c = { initialize_params = { size = var.size } } }
        lifecycle_config   = var.prod ? { deletion_protecton = true } : {}
      }`,
    ),
  );
  expect(
    computeVmValidator()
      .check([calls[0].document()])
      .diagnostics.map(({ pointer }) => pointer),
  ).toEqual(['/attached_disks/b/position', '/lifecycle_config/deletion_protecton']);
});

describe('stock Ajv, given only the published schema,', () => {
  const accepts = new Ajv({ keywords: ['x-terraform'], allowUnionTypes: true }).compile(
    JSON.parse(read(ROOT, 'schemas/compute-vm.schema.json')),
  );

  test.each(['batch', 'db', 'router', 'web'])('accepts the example %s', (name) => {
    expect(accepts(load(read(ROOT, `examples/factory/vms/${name}.yaml`)))).toBe(true);
  });

  test.each([
    'lifecycle_config: {deletion_protecton: true}',
    'confidential_compute: TDX',
    'boot_disk: {source: {image: a, attach: b}}',
  ])('refuses %s', (line) => {
    expect(accepts(load(VM_YAML + line))).toBe(false);
  });

  test('needs no Unicode class, and leaves the case of other scripts to tfshape', () => {
    expect(JSON.stringify(computeVmSchema.schema)).not.toMatch(/"pattern":"[^"]*\\[pP]\{/);
    expect(accepts({ ...VM, labels: { Team: 'a' } })).toBe(false);
    expect(accepts({ ...VM, labels: { équipe: '日本' } })).toBe(true);
    expect(diagnosticsOf({ labels: { équipe: '日本' } })).toEqual([]);
    expect(diagnosticsOf({ labels: { Équipe: 'a', b: 'É' } })).toMatchObject([
      { code: 'label-syntax' },
      { code: 'label-syntax' },
    ]);
  });

  test('accepts whatever tfshape accepts, unless Terraform has to convert it', () => {
    const inputs = [...casesOf('compute-vm'), ...casesOf('rules')]
      .map(({ input }) => input)
      .filter((input) => validateComputeVm(JSON.stringify(input)).ok);
    const objections = inputs.flatMap((input) => (accepts(input) ? [] : accepts.errors));
    expect(inputs.length).toBeGreaterThan(50);
    expect(objections.filter(({ keyword }) => keyword !== 'type')).toEqual([]);
  });
});
