import { explain, validateComputeVm } from '@tfshape/compute-vm';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { VM } from '../../../test/support/inputs.js';

const explained = (input) => explain(validateComputeVm(JSON.stringify(input)).values);
const named = ({ source }, kind) => (source.kind === kind ? source.name : null);

function templateDisk(disk) {
  const { autoDelete, deviceName, name, size, type, mode } = disk;
  return {
    auto_delete: autoDelete,
    device_name: deviceName,
    disk_name: name,
    disk_size_gb: size,
    disk_type: type,
    mode,
    source_image: named(disk, 'image'),
    source: named(disk, 'existing'),
  };
}

/** An explanation in the terms of the provider's resources. */
function asPlanned({
  mode,
  address,
  resources,
  machineType,
  scheduling,
  preemptible,
  lifecycle,
  confidential,
  bootDisk,
  disks,
}) {
  const isInstance = mode === 'instance';
  const attached = (disk) => ({
    device_name: disk.deviceName,
    mode: disk.mode,
    source: named(disk, 'existing') ?? disk.name,
  });
  const boot = {
    auto_delete: bootDisk.autoDelete,
    image: named(bootDisk, 'image'),
    size: bootDisk.size,
    type: bootDisk.type,
    source: named(bootDisk, 'existing'),
  };
  return {
    address,
    addresses: resources,
    machine_type: machineType,
    key_revocation_action_type: lifecycle.keyRevocationAction,
    allow_stopping_for_update: lifecycle.allowStoppingForUpdate,
    deletion_protection: lifecycle.deletionProtection,
    confidential_instance_config: [{ enable_confidential_compute: confidential }],
    scheduling: {
      preemptible,
      automatic_restart: scheduling.automaticRestart,
      on_host_maintenance: scheduling.onHostMaintenance,
      provisioning_model: scheduling.provisioningModel,
      instance_termination_action: scheduling.terminationAction,
      max_run_duration: [{ seconds: scheduling.maxRunSeconds }],
    },
    boot_disk: isInstance ? boot : templateDisk(bootDisk),
    attached_disks: disks.map(isInstance ? attached : templateDisk),
    disk_resources: [bootDisk, ...disks]
      .filter((disk) => disk.address)
      .map((disk) => ({
        ...disk,
        image: named(disk, 'image'),
        snapshot: named(disk, 'snapshot'),
        replica_zones: disk.replicaZones,
      }))
      .sort((a, b) => (a.address < b.address ? -1 : 1)),
  };
}

/** What the module copies from the input, or always sets alike, is not explained. */
const COPIED =
  /^(?:advanced_machine_features|architecture|boot|graceful_shutdown|nanos|node_affinities|provisioned_\w+|storage_pool)$/;

test.each(casesOf('migration'))('explain agrees with the plan of $id', ({ new: input, planned }) => {
  const derived = JSON.stringify(planned, (key, value) =>
    COPIED.test(key) || value === 'PERSISTENT' ? undefined : value,
  );
  expect(asPlanned(explained(input))).toMatchObject(JSON.parse(derived));
});

test('disks sort as strings, and tag bindings reach each created disk', () => {
  const { disks, resources } = explained({
    ...VM,
    boot_disk: { use_independent_disk: {} },
    attached_disks: { a: { position: '2' }, b: { position: '10', name: 'own' } },
    tag_bindings: { env: 'tagValues/1' },
  });
  expect(disks.map(({ name, deviceName }) => [name, deviceName])).toEqual([
    ['own', 'own'],
    ['app-a', 'a'],
  ]);
  expect(
    resources.filter((address) => address.includes('tag_binding')).map((address) => address.split('.')[1]),
  ).toEqual(['boot_disks["0/env"]', 'disks["a/env"]', 'disks["b/env"]', 'instance["env"]']);
});

test.each([
  [{ create_template: { regional: true } }, 'google_compute_region_instance_template.default[0]'],
  [
    { machine_type: 'v6e-1', tpu_config: { runtime_version: 'v2-alpha-tpuv6e' } },
    'google_tpu_v2_queued_resource.default[0]',
  ],
  [
    { machine_type: 'v6e-1', tpu_config: { runtime_version: 'v2-alpha-tpuv6e', queued: false } },
    'google_tpu_v2_vm.default[0]',
  ],
])('%j makes %s', (values, address) => expect(explained({ ...VM, ...values }).resources).toEqual([address]));
