import { member } from '@tfshape/hcl';
import { isPlaceholder, regionOf, type Vm } from '../vm.js';
import { collision } from './collisions.js';
import { badDiskName, badName, diskAt, eachDisk, FAILS, MAY_FAIL, type Objection, type VmRule } from './rule.js';

function needsInstance(what: string): (value: object, vm: Vm) => Objection {
  return (value, vm) =>
    !vm.isInstance &&
    Object.keys(value).length > 0 && {
      message: `${what} applies to an instance, and this input makes a ${vm.isTpu ? 'TPU' : 'template'}.`,
      onKey: true,
    };
}

/** Inputs that plan, and that Google Cloud then refuses. */
export const API_REJECTIONS: readonly VmRule[] = [
  {
    code: 'api-name',
    ...FAILS,
    reason: 'Network tags, port names, regional disks and snapshot policies (`<vm>-<key>`) need RFC 1035 names.',
    example: 'tags: [HTTP_server]',
    checks: [
      eachDisk((disk) => disk.hasResource && disk.isRegional && badDiskName(disk)),
      {
        at: 'snapshot_schedules.*',
        test: (_, vm, path) => badName('This policy', `${vm.values.name}-${path[1]}`, { onKey: true }),
      },
    ],
  },
  {
    code: 'startup-script-twice',
    ...FAILS,
    reason: 'Both arguments set the same metadata entry, and the provider refuses two different scripts.',
    example: 'metadata:\n  startup-script: echo one\nmetadata_startup_script: echo two',
    checks: [
      {
        at: 'metadata_startup_script',
        test: (script: string, { values, isTpu }) =>
          !isTpu &&
          // The provider takes an empty script for none.
          script !== '' &&
          (member(values.metadata ?? {}, 'startup-script') ?? script) !== script && {
            message: 'metadata has a different startup-script. Keep one of the two.',
            onKey: true,
          },
      },
    ],
  },
  {
    code: 'disk-identity-unique',
    ...FAILS,
    reason: 'A VM cannot have two disks with one device name, nor a zone or region two with one name.',
    example: 'attached_disks:\n  data: {}\n  logs: {device_name: data}',
    checks: [
      collision({
        what: 'device name',
        of: (disk, vm) => !vm.isTpu && disk.deviceName,
        setBy: ['device_name', 'name'],
      }),
      collision({
        what: 'name',
        of: (disk) => disk.isCreated && `${disk.hasResource && disk.isRegional ? 'regional' : 'zonal'} ${disk.name}`,
        setBy: ['name'],
      }),
      eachDisk(
        (disk, vm) =>
          vm.isInstance &&
          vm.bootDiskKind !== 'existing' &&
          disk.isCreated &&
          !disk.isRegional &&
          disk.name === vm.bootDiskName && {
            message: 'This disk has the same name as the boot disk.',
            ...(disk.values.name ? { below: ['name'] } : { onKey: true }),
          },
      ),
    ],
  },
  {
    code: 'replica-zone',
    ...FAILS,
    reason: "A regional disk lives in the VM's zone and one other zone of the same region.",
    example: 'attached_disks:\n  data:\n    initialize_params: {replica_zone: us-east1-b}',
    checks: [
      {
        at: 'attached_disks.*.initialize_params.replica_zone',
        test(written: string, vm, path): Objection {
          const { zone } = vm;
          // The API also takes a zone's URL.
          const replica = written.slice(written.lastIndexOf('/') + 1);
          if (!diskAt(vm, path).hasResource || !zone.includes('-') || [zone, written].some(isPlaceholder)) return false;
          return (
            (replica === zone || regionOf(replica) !== regionOf(zone)) &&
            `replica_zone must be a zone of ${regionOf(zone)} other than ${zone}.`
          );
        },
      },
    ],
  },
  {
    code: 'boot-snapshot-as-disk',
    ...MAY_FAIL,
    reason: "The module passes a boot disk's snapshot where the provider expects an existing disk.",
    example: 'boot_disk:\n  source: {snapshot: nightly}',
    checks: [
      {
        at: 'boot_disk.source.snapshot',
        test: (_, vm) =>
          vm.isInstance && {
            message: "The module sends this snapshot as if it were an existing disk's name.",
            help: 'Make a disk of the snapshot first, and attach that.',
          },
      },
    ],
  },
  {
    code: 'target-missing',
    ...MAY_FAIL,
    reason:
      'IAM bindings and boot disk schedules are planned against an instance that a template or a TPU does not have.',
    example: 'create_template: {}\niam:\n  roles/compute.viewer: [user:ana@example.com]',
    checks: ['iam', 'boot_disk.snapshot_schedule'].map((at) => ({ at, test: needsInstance(at) })),
  },
];
