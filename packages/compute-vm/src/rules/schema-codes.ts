import type { CodeDescription } from '@tfshape/validator';

const TPU = 'machine_type: ct5lp-hightpu-4t\ntpu_config: {runtime_version: v2-alpha-tpuv5-lite}';

function schedule(settings: string): string {
  return `snapshot_schedules:\n  backup:\n    ${settings}`;
}

function code(
  name: string,
  reason: string,
  example: string,
  effect: CodeDescription['effect'] = 'late',
): CodeDescription {
  return { code: name, severity: 'error', effect, reason, example };
}

/** The rules that are keywords in the schema, and so also hold in editors and stock validators. */
export const SCHEMA_CODES: readonly CodeDescription[] = [
  code(
    'nic-required',
    'The provider wants one interface at least, even beside attached ones.',
    'network_interfaces: []',
  ),
  code('instance-name', 'The provider wants an RFC 1035 name for an instance.', 'name: App_1'),
  code(
    'template-name-length',
    'The name becomes a prefix, to which the provider adds a suffix.',
    `name: ${'a'.repeat(54)}\ncreate_template: {}`,
  ),
  code(
    'account-name-length',
    'A created account has the id `tf-vm-<name>`, of 30 characters at most.',
    `name: ${'a'.repeat(25)}\nservice_account: {auto_create: true}`,
  ),
  code(
    'disk-schedule-unique',
    'Each schedule of a disk becomes the key of a resource.',
    'attached_disks:\n  data:\n    snapshot_schedule: [backup, backup]',
  ),
  code(
    'boot-size',
    'The provider refuses an inline boot disk below 1 GB.',
    'boot_disk:\n  initialize_params: {size: 0}',
  ),
  code(
    'stack-type',
    'The provider has a closed list of IP stacks.',
    'network_interfaces:\n  - {network: dev, subnetwork: apps, stack_type: DUAL}',
  ),
  code(
    'scratch-interface',
    'The provider takes `NVME` or `SCSI` for a local SSD.',
    'scratch_disks: {count: 1, interface: nvme}',
  ),
  code(
    'encryption-both-keys',
    'The provider takes a raw key or a KMS key for a disk, and not both.',
    'encryption:\n  disk_encryption_key_raw: c2VjcmV0\n  kms_key_self_link: disks-key',
  ),
  code(
    'one-resource-policy',
    'The provider takes one resource policy for a VM.',
    'resource_policies: [spread, office-hours]',
  ),
  code(
    'snapshot-start-time',
    'The provider takes only whole hours.',
    schedule('schedule:\n      daily: {days_in_cycle: 1, start_time: "04:30"}'),
  ),
  code(
    'snapshot-weekly',
    'The provider takes one to seven days, in capitals.',
    schedule('schedule:\n      weekly: [{day: Monday, start_time: "04:00"}]'),
  ),
  code(
    'snapshot-properties',
    'The provider wants `guest_flush`, `labels` or `storage_locations`, and one location at most.',
    schedule('schedule:\n      daily: {days_in_cycle: 1, start_time: "04:00"}\n    snapshot_properties: {}'),
  ),
  code(
    'template-disk-schedule',
    'The module attaches schedules to disk resources, and a template has none.',
    'create_template: {}\nattached_disks:\n  data:\n    snapshot_schedule: [backup]',
  ),
  code(
    'tpu-needs-instance',
    'Groups, tag bindings and boot schedules refer to the instance resource.',
    `${TPU}\ngroup: {}`,
  ),
  code(
    'group-ports-unused',
    'With `membership` the module creates no group to give the ports to. The ADR forbids the pair.',
    'group:\n  membership: web\n  named_ports: {http: 80}',
    'silent',
  ),
  code(
    'one-source',
    'The ADR allows a disk one source, and the module never checks it. A written boot `source` needs one.',
    'boot_disk:\n  source: {image: cos-stable, attach: golden}',
    'silent',
  ),
  code(
    'provisioning-model',
    'The ADR wants a strict enum. The module treats any other spelling as not Spot.',
    'scheduling_config: {provisioning_model: spot}',
    'schema',
  ),
  code(
    'maintenance-enum',
    'The ADR wants strict enums for `on_host_maintenance` and `maintenance_interval`.',
    'scheduling_config: {on_host_maintenance: RESTART}',
    'schema',
  ),
  code('hostname', 'The API wants a fully qualified name.', 'hostname: app'),
  code('label-syntax', 'The API limits the number, length and characters of labels.', 'labels: {release: v3.2.1}'),
  code('number-range', 'The API limits ports and durations.', 'group:\n  named_ports: {http: 65536}'),
  code(
    'days-in-cycle',
    'The API takes daily snapshots only with a cycle of one day.',
    schedule('schedule:\n      daily: {days_in_cycle: 7, start_time: "04:00"}'),
  ),
  code(
    'scheduling-conflict',
    'A Spot VM cannot restart or migrate, and a VM with a GPU cannot migrate.',
    'scheduling_config: {provisioning_model: SPOT, automatic_restart: true}',
  ),
  code(
    'schedule-plus-policy',
    'A schedule is a resource policy, and a VM can have one.',
    'instance_schedule: {vm_stop: 0 19 * * *}\nresource_policies: [spread]',
  ),
  code(
    'force-attach-zonal',
    'The API forces the attachment of regional disks only.',
    'attached_disks:\n  data: {force_attach: true}',
  ),
];
