import { explain, migrateFromV54, validateComputeVm } from '@tfshape/compute-vm';
import { Source } from '@tfshape/core';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { FORMATS, VM, VM_YAML } from '../../../test/support/inputs.js';

const migrate = (file, text, options = { assumeOld: true }) => migrateFromV54(new Source(file, text), options);
const FABRIC = 'github.com/GoogleCloudPlatform/cloud-foundation-fabric//modules/compute-vm';
const call = (source, body = 'instance_type = "e2-small"') => `module "vm" {\n  source = "${source}"\n  ${body}\n}\n`;

/** Positions may be spelt in any way that gives the same order. */
function meaningOf(text, file) {
  const { values } = validateComputeVm(text, { file });
  const disks = explain(values).disks.map(({ key }) => [key, { ...values.attached_disks[key], position: null }]);
  return { ...values, attached_disks: disks };
}

describe.each(Object.entries(FORMATS))('in %s', (file, print) => {
  test.each(casesOf('migration'))('$id migrates to the same plan, once', ({ old, new: current, manual }) => {
    const { status, text } = migrate(file, print(old));
    expect(status).toBe(manual ? 'blocked' : 'migrated');
    if (manual) return;
    expect(meaningOf(text, file)).toEqual(meaningOf(print(current), file));
    expect(migrate(file, text).status).toBe('current');
  });
});

test('comments, order and line endings survive', () => {
  const old = `# The database.
${VM_YAML}instance_type: n2-standard-4 # sized in May

options:
  # Never lose it.
  deletion_protection: true
attached_disks:
  # Postgres lives here.
  - name: data
    size: "100" # GB
    options: {type: pd-ssd}
labels:   {env: prod}
`;
  const { text } = migrate('db.yaml', old);
  expect(text.replace(VM_YAML, '')).toMatchInlineSnapshot(`
    "# The database.
    machine_type: n2-standard-4 # sized in May

    lifecycle_config:
      # Never lose it.
      deletion_protection: true
    attached_disks:
      # Postgres lives here.
      data:
        initialize_params:
          size: 100 # GB
          type: pd-ssd
    labels:   {env: prod}
    boot_disk:
      source:
        image: projects/debian-cloud/global/images/family/debian-11
    "
  `);
  expect(migrate('db.yaml', `\uFEFF${old.replaceAll('\n', '\r\n')}`).text).toBe(
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  );
});

test('in a module block, references move with their attributes, and an old ref is updated', () => {
  const body = `instance_type = var.type
  options       = { spot = true, deletion_protection = local.prod }
  boot_disk = {
    initialize_params = {
      image = data.google_compute_image.os.id # patched weekly
    }
  }
  tag_bindings = { env = "a/$\${literal}" }`;
  const other = call('./modules/bucket');
  expect(
    migrate('main.tf', call(`${FABRIC}?ref=v52.1.0&depth=1`, body) + other, {}).text.replace(other, ''),
  ).toMatchInlineSnapshot(`
    "module "vm" {
      source = "github.com/GoogleCloudPlatform/cloud-foundation-fabric//modules/compute-vm?ref=v57.0.0&depth=1"
      machine_type  = var.type
      scheduling_config = {
        provisioning_model = "SPOT"
      }
      lifecycle_config = {
        deletion_protection = local.prod
      }
      boot_disk = {
        source = {
          image = data.google_compute_image.os.id # patched weekly
        }
      }
      tag_bindings = { env = "a/$$\${literal}" }
    }
    "
  `);
});

test.each([
  ['a new name', 'in.yaml', `${VM_YAML}machine_type: e2-small`, 'current'],
  ['a new form', 'in.yaml', `${VM_YAML}attached_disks: {data: {}}`, 'current'],
  ['nothing of either version', 'in.yaml', VM_YAML, 'ambiguous'],
  ['a foreign key', 'in.yaml', 'instance_type: t3.micro\nami: ami-1', 'foreign'],
  ['a list', 'in.yaml', '- a', 'foreign'],
  ['old and new names', 'in.yaml', 'instance_type: a\nlifecycle_config: {}', 'blocked'],
  ['a later ref', 'main.tf', call(`${FABRIC}?ref=v54.1.0`), 'current'],
  ['a branch', 'main.tf', call(`${FABRIC}?ref=master`), 'blocked'],
  ['an old ref alone', 'main.tf', call(`${FABRIC}?ref=v54.0.0`, 'name = "a"'), 'migrated'],
  ['another module', 'main.tf', call('./modules/ec2'), 'foreign'],
])('met in a folder, a file with %s is %s', (_, file, text, status) =>
  expect(migrate(file, text, {}).status).toBe(status),
);

test.each([
  ['main.tf', call(FABRIC, 'options = var.options'), 'options is computed'],
  [
    'main.tf',
    call(FABRIC, 'attached_disks = [for n in var.names : { name = n, size = 1 }]'),
    'attached_disks is computed',
  ],
  ['in.yaml', 'x-options: &o {spot: true}\noptions: *o', 'YAML alias'],
  ['in.yaml', 'x-base: &base {instance_type: a}\n<<: *base', 'YAML anchor'],
  ['in.yaml', 'options: {deletion_protecton: true}', 'nowhere to go'],
  ['in.yaml', 'instance_type: a\ninstance_type: b', 'already set'],
  ['in.yaml', 'attached_disks: [{name: a, size: 1}, {name: a, size: 2}]', 'Two disks'],
  ['in.yaml', 'attached_disks: [{name: a, size: null, source_type: image, source: cos}]', 'no size'],
  ['in.yaml', 'create_template: {regional: true}\nencryption: {encrypt_boot: true}', 'fails now'],
  ['in.yaml', 'instance_type: [a]', 'would refuse'],
])('%s %j needs a person', (file, text, reason) => {
  expect(migrate(file, text).diagnostics).toMatchObject([
    { message: expect.stringContaining(reason), help: expect.any(String) },
  ]);
});

test.each([
  [{ instance_type: 'n2-standard-2' }, 'options: {}', 'blocked'],
  [{ options: { deletion_protection: true } }, 'options: {spot: true}', 'blocked'],
  [{ confidential_compute: true }, 'confidential_compute: false', 'blocked'],
  [{ instance_type: 'n2-standard-2' }, 'instance_type: e2-small', 'migrated'],
  [{ project_id: 'dev' }, 'options: {}', 'migrated'],
])('with the shared values %j, %j is %s', (shared, text, status) =>
  expect(migrate('in.yaml', text, { shared }).status).toBe(status),
);

test('each member of a list is migrated in place', () => {
  const { text } = migrate(
    'all.yaml',
    FORMATS['input.yaml']({
      vms: [
        { ...VM, instance_type: 'a' },
        { ...VM, machine_type: 'b' },
      ],
    }),
    { each: '/vms' },
  );
  expect(text.match(/machine_type/g)).toHaveLength(2);
  expect(text.match(/debian-11/g)).toHaveLength(1);
});
