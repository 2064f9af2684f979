import type { Path } from '@tfshape/core';
import { convertData, type Data, dataAt, dataEquals, isList } from '@tfshape/hcl';
import { type Attribute, type ObjectShape, shapeAt, typeOf } from '@tfshape/model';
import { computeVmInterface } from '../release.js';
import type { Vm } from '../vm.js';
import { diskAt, IGNORED, ignored, type VmCheck, type VmRule } from './rule.js';

/** Whether a value asks for nothing that leaving it out would not give. Ignoring such a value is no surprise. */
function asksNothing(vm: Vm, path: Path): boolean {
  const parent = shapeAt(computeVmInterface(), path.slice(0, -1)) as ObjectShape;
  const { shape, default: fallback } = parent.attributes.get(String(path.at(-1))) as Attribute;
  const value = dataAt(vm.values as unknown as Data, path);
  if (fallback === null) return value === false || (isList(value) && value.length === 0);
  return dataEquals(value, convertData(fallback, typeOf(shape)));
}

/** Makes the checks for one kind of machine. `places` has spaces between its paths. */
function ignoredBy(kind: string): (places: string, unless?: (vm: Vm, path: Path) => boolean) => VmCheck[] {
  return (places, unless) =>
    ignored(
      places.split(' '),
      `${kind} has no use for it`,
      (_, vm, path) => !unless?.(vm, path) && !asksNothing(vm, path),
    );
}

const byTemplate = ignoredBy('a template');
const byTpu = ignoredBy('a TPU');

function byQueuedTpu(places: string, unless?: (vm: Vm) => boolean): VmCheck[] {
  return ignoredBy('a queued TPU')(places, (vm) => vm.mode !== 'queued-tpu' || Boolean(unless?.(vm)));
}

function within(parent: string, names: string): string {
  return names.replace(/\S+/g, `${parent}.$&`);
}

/** Values that only some of the module's five kinds of machine read. */
export const IGNORED_BY_MODE: readonly VmRule[] = [
  {
    code: 'template-unused',
    ...IGNORED,
    reason: 'The template resources never read some variables and attributes that an instance does.',
    example: 'create_template: {}\nlifecycle_config: {deletion_protection: true}',
    when: (vm) => vm.isTemplate,
    checks: [
      ...byTemplate('hostname enable_display scratch_disks group tag_bindings network_tag_bindings project_number'),
      ...byTemplate(within('lifecycle_config', 'allow_stopping_for_update deletion_protection')),
      ...byTemplate(within('boot_disk', 'force_attach use_independent_disk initialize_params.hyperdisk.storage_pool')),
      ...byTemplate(
        within('attached_disks.*', 'force_attach source.snapshot initialize_params.hyperdisk.storage_pool'),
      ),
      ...byTemplate(within('tpu_config', 'queued runtime_version')),
      // It chooses the kind of resource that attaches a schedule to an existing disk.
      ...byTemplate('attached_disks.*.initialize_params.replica_zone', (vm, path) =>
        Boolean(diskAt(vm, path).values.snapshot_schedule?.length),
      ),
      // Without a KMS key, encryption-needs-kms says so.
      ...byTemplate('encryption.disk_encryption_key_raw', (vm) => vm.values.encryption?.kms_key_self_link === null),
    ],
  },
  {
    code: 'regional-template-unused',
    ...IGNORED,
    reason: 'The regional template resource lacks two settings that the global one has.',
    example: 'create_template: {regional: true}\nnetwork_performance_tier: TIER_1',
    when: (vm) => vm.mode === 'regional-template',
    checks: ignoredBy('a regional template')('network_performance_tier network_attached_interfaces'),
  },
  {
    code: 'tpu-unused',
    ...IGNORED,
    reason:
      'A TPU takes little more than a name, a place, a type, a runtime and one network. A queued one takes least.',
    example: 'machine_type: ct5lp-hightpu-4t\ntpu_config: {runtime_version: v2-alpha-tpuv5-lite}\ntags: [ssh]',
    when: (vm) => vm.isTpu,
    checks: [
      ...byTpu('can_ip_forward confidential_compute description enable_display gpu hostname lifecycle_config tags'),
      ...byTpu('machine_features_config metadata_startup_script min_cpu_platform network_attached_interfaces'),
      ...byTpu(
        'network_performance_tier project_number resource_policies scratch_disks shielded_config tag_bindings_immutable',
      ),
      ...byTpu(within('boot_disk', 'auto_delete force_attach initialize_params source use_independent_disk')),
      ...byTpu(within('attached_disks.*', 'device_name force_attach')),
      ...byTpu(
        within(
          'network_interfaces.*',
          'addresses alias_ips internal_ipv6_prefix_length network_tier nic_type queue_count stack_type',
        ),
      ),
      ...byTpu(
        within(
          'scheduling_config',
          'automatic_restart local_ssd_recovery_timeout maintenance_interval max_run_duration',
        ),
      ),
      ...byTpu(within('scheduling_config', 'min_node_cpus node_affinities on_host_maintenance termination_action')),
      ...byTpu('encryption boot_disk.architecture', (vm) => vm.hasDiskResource),
      ...byQueuedTpu('metadata service_account.email service_account.scopes'),
      ...byQueuedTpu('labels', (vm) => vm.hasDiskResource),
      ...byQueuedTpu('scheduling_config.provisioning_model', (vm) => !vm.isSpot),
      ...ignored(['network_interfaces.*'], 'a TPU has one interface', (_, __, path) => path[1] !== 0),
      {
        at: 'attached_disks.*',
        test: (_, vm) =>
          vm.mode === 'queued-tpu' && { message: 'The module never attaches a disk to a queued TPU.', onKey: true },
      },
    ],
  },
];
