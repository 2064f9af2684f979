import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ProviderSchema, printResource } from '../../packages/codegen/dist/index.js';
import { Source } from '../../packages/core/dist/index.js';
import { folderWith, read, write } from '../support/files.js';
import { tfshape } from '../support/programs.js';
import { init, terraform, tryTerraform } from '../support/terraform.js';

const PROVIDER = 'terraform {\n  required_providers {\n    google = { source = "hashicorp/google" }\n  }\n}\n';
const SAMPLE_SIZE = Number(process.env.RESOURCES ?? 200);
const schemaFolder = folderWith({ 'versions.tf': PROVIDER });

beforeAll(async () => {
  await init(schemaFolder);
  write(schemaFolder, { 'schema.json': await terraform(schemaFolder, 'providers', 'schema', '-json') });
});

test(`Terraform accepts ${SAMPLE_SIZE} unpacked Google resources, and their layout`, async () => {
  const schema = new ProviderSchema(new Source('schema.json', read(schemaFolder, 'schema.json')));
  const size = Math.min(SAMPLE_SIZE, schema.types.length);
  const [sample] = fc.sample(fc.shuffledSubarray(schema.types, { minLength: size, maxLength: size }), 1);
  const types = new Set([...sample, 'google_compute_instance', 'google_container_cluster']);
  const folder = folderWith(
    Object.fromEntries([...types].map((type) => [`${type}.tf`, printResource(schema, type, { name: type })])),
  );
  await init(folder);
  const { diagnostics } = JSON.parse((await tryTerraform(folder, 'validate', '-json')).stdout);
  expect(
    diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ range, detail }) => `${range?.filename}: ${detail}`),
  ).toEqual([]);
  expect(await terraform(folder, 'fmt', '-check', '-diff')).toBe('');
});

test('a mocked plan of an unpacked instance has its blocks in order, and masks only the secret', async () => {
  const instance = {
    name: 'app',
    machine_type: 'e2-small',
    boot_disk: { disk_encryption_key_raw: 'c2VjcmV0', initialize_params: { size: 20, image: 'cos' } },
    network_interface: [{ network: 'z-first', alias_ip_range: [{ ip_cidr_range: '/28' }] }, { network: 'a-second' }],
  };
  const folder = folderWith({
    'terraform.tfvars.json': { compute_instance: instance },
    'plan.tftest.hcl': 'mock_provider "google" {}\nrun "plan" {\n  command = plan\n}\n',
  });
  await tfshape(
    folder,
    `unpack resource google_compute_instance --provider-schema ${schemaFolder}/schema.json --set zone="europe-west1-b" --out main.tf`,
  );
  await init(folder);
  const events = (await terraform(folder, 'test', '-json', '-verbose'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const [{ change }] = events.find(({ type }) => type === 'test_plan').test_plan.resource_changes;
  expect(change.after).toMatchObject({
    zone: 'europe-west1-b',
    network_interface: [
      { network: 'z-first', alias_ip_range: [{ ip_cidr_range: '/28' }], access_config: [] },
      { network: 'a-second' },
    ],
    boot_disk: [{ initialize_params: [{ size: 20, image: 'cos' }] }],
    shielded_instance_config: [],
  });
  expect([change.after_sensitive.boot_disk[0].disk_encryption_key_raw, change.after_sensitive.name]).toEqual([
    true,
    undefined,
  ]);
});
