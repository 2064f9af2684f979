import type { ResolvedComputeVm } from '@tfshape/types';
import type { DiskExplanation, DiskSource, Explanation, Scheduling } from './explanation.js';
import { diskAddress, MACHINE_ADDRESSES, resourcesOf } from './resources.js';
import { type Disk, regionOf, Vm } from './vm.js';

const OWN_ACCOUNT_SCOPES = ['cloud-platform', 'userinfo.email'];
const DEFAULT_ACCOUNT_SCOPES = ['devstorage.read_only', 'logging.write', 'monitoring.write'];

/** The first source that is set, of those that the resource reads. */
function firstSource(candidates: Partial<Record<DiskSource['kind'], string | null>>): DiskSource {
  const [kind = 'blank', name = null] = Object.entries(candidates).find(([, value]) => value !== null) ?? [];
  return { kind: kind as DiskSource['kind'], name };
}

/** A schedule that the input does not define is the name of an existing policy. */
function policyNames({ values }: Vm, schedules: readonly (string | null)[] | null): string[] {
  return (schedules ?? [])
    .filter((key) => key !== null)
    .map((key) => (Object.hasOwn(values.snapshot_schedules, key) ? `${values.name}-${key}` : key));
}

function explainBootDisk(vm: Vm): DiskExplanation {
  const { source, initialize_params: params, auto_delete, snapshot_schedule } = vm.values.boot_disk;
  const kind = vm.bootDiskKind;
  // The module passes an inline disk's snapshot as the name of an existing disk.
  const existing = vm.isInstance && kind !== 'independent' ? source.snapshot || source.attach : null;
  return {
    key: null,
    address: kind === 'independent' ? 'google_compute_disk.boot[0]' : null,
    name: vm.isInstance && !existing ? vm.bootDiskName : null,
    deviceName: null,
    source: firstSource({ existing, image: source.image }),
    size: existing ? null : params.size,
    type: existing ? null : params.type,
    mode: 'READ_WRITE',
    autoDelete: kind !== 'independent' && auto_delete,
    replicaZones: null,
    snapshotPolicies: policyNames(vm, snapshot_schedule),
  };
}

function explainDisk(disk: Disk, vm: Vm): DiskExplanation {
  const { source, initialize_params: params, mode, auto_delete, snapshot_schedule } = disk.values;
  const { isCreated, hasResource } = disk;
  const replica = hasResource ? params.replica_zone : null;
  return {
    key: disk.key,
    address: hasResource ? diskAddress(disk) : null,
    name: isCreated ? disk.name : null,
    deviceName: vm.isTpu ? null : disk.deviceName,
    source: firstSource({
      existing: source.attach,
      image: replica === null ? source.image : null,
      snapshot: hasResource ? source.snapshot : null,
    }),
    size: isCreated ? params.size : null,
    type: isCreated ? params.type : null,
    mode,
    autoDelete: vm.isTemplate && (mode === 'READ_ONLY' || auto_delete),
    replicaZones: replica === null ? null : [vm.zone, replica],
    snapshotPolicies: policyNames(vm, snapshot_schedule),
  };
}

function explainScheduling({ values, isSpot, canTerminate }: Vm): Scheduling {
  const given = values.scheduling_config;
  const cannotMigrate =
    isSpot || [values.confidential_compute, values.gpu, values.tpu_config].some((value) => value !== null);
  return {
    provisioningModel: given.provisioning_model ?? 'STANDARD',
    automaticRestart: given.automatic_restart ?? !isSpot,
    onHostMaintenance: given.on_host_maintenance ?? (cannotMigrate ? 'TERMINATE' : 'MIGRATE'),
    terminationAction: canTerminate ? (given.termination_action ?? 'STOP') : null,
    maxRunSeconds: given.max_run_duration?.seconds ?? null,
  };
}

function explainAccount(vm: Vm): Explanation['serviceAccount'] {
  const { service_account: account, name } = vm.values;
  if (!account || vm.mode === 'queued-tpu') return null;
  const { auto_create, email, scopes } = account;
  const usual = auto_create || email !== null ? OWN_ACCOUNT_SCOPES : DEFAULT_ACCOUNT_SCOPES;
  return {
    created: auto_create ? `tf-vm-${name}` : null,
    email: auto_create || email === null ? null : vm.resolve('iam_principals', email),
    scopes: scopes ?? usual.map((scope) => `https://www.googleapis.com/auth/${scope}`),
  };
}

/** What the released module makes of an input that has no error. */
export function explain(values: ResolvedComputeVm): Explanation {
  const vm = new Vm(values);
  const { name, group, lifecycle_config: lifecycle } = values;
  const { isInstance, isTpu } = vm;
  return {
    mode: vm.mode,
    address: MACHINE_ADDRESSES[vm.mode],
    name: vm.isTemplate ? `${name}-` : name,
    project: vm.resolve('project_ids', values.project_id),
    zone: vm.zone,
    region: regionOf(vm.zone),
    machineType: values.machine_type,
    confidential: !isTpu && values.confidential_compute !== null,
    scheduling: isTpu ? null : explainScheduling(vm),
    preemptible: vm.isSpot && vm.mode !== 'queued-tpu',
    lifecycle: isTpu
      ? null
      : {
          keyRevocationAction: lifecycle.key_revocation_action_type,
          allowStoppingForUpdate: isInstance ? lifecycle.allow_stopping_for_update : null,
          deletionProtection: isInstance ? lifecycle.deletion_protection : null,
        },
    bootDisk: isTpu ? null : explainBootDisk(vm),
    disks: vm.disksInOrder.map((disk) => explainDisk(disk, vm)),
    serviceAccount: explainAccount(vm),
    group:
      group && isInstance
        ? { name: group.membership ?? name, created: vm.createsGroup, namedPorts: group.named_ports }
        : null,
    policies: [
      ...(values.instance_schedule ? [{ kind: 'instance-schedule', name } as const] : []),
      ...policyNames(vm, Object.keys(values.snapshot_schedules)).map(
        (policy) => ({ kind: 'snapshot-schedule', name: policy }) as const,
      ),
    ],
    resources: resourcesOf(vm),
  };
}
