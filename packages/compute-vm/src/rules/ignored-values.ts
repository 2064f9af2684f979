import type { Path } from '@tfshape/core';
import type { Hyperdisk, ResolvedNetworkInterface } from '@tfshape/types';
import type { Vm } from '../vm.js';
import { diskAt, IGNORED, ignored, type VmRule } from './rule.js';

const IMAGE_IS_LOST = 'A written source also replaces the default image, so the disk is blank. Give source.image.';

function interfaceAt(vm: Vm, path: Path): ResolvedNetworkInterface {
  return vm.values.network_interfaces[Number(path[1])] as ResolvedNetworkInterface;
}

function setsAnything(hyperdisk: Hyperdisk): boolean {
  return Object.values(hyperdisk).some((value) => value !== null);
}

function isRegionalResource(vm: Vm, path: Path): boolean {
  const disk = diskAt(vm, path);
  return disk.hasResource && disk.isRegional;
}

function attachesExisting(vm: Vm, path: Path): boolean {
  return path[0] === 'boot_disk' ? vm.bootDiskKind === 'existing' : !diskAt(vm, path).isCreated;
}

function paramsOfAnyDisk(...names: string[]): string[] {
  return names.flatMap((name) => [`boot_disk.initialize_params.${name}`, `attached_disks.*.initialize_params.${name}`]);
}

/** Values that leave the plan as it would be without them. */
export const IGNORED_VALUES: readonly VmRule[] = [
  {
    code: 'boot-source-unused',
    ...IGNORED,
    reason: 'No resource reads the boot `source.disk`. Templates and independent boot disks read only `source.image`.',
    example: 'boot_disk:\n  source: {disk: golden}',
    checks: [
      ...ignored(
        ['boot_disk.source.disk'],
        'no resource reads it',
        () => true,
        `To boot from an existing disk, write source.attach.`,
      ),
      ...ignored(
        ['boot_disk.source.attach', 'boot_disk.source.snapshot'],
        'a template or an independent boot disk starts only from an image',
        (_, vm) => vm.isTemplate || vm.bootDiskKind === 'independent',
        IMAGE_IS_LOST,
      ),
    ],
  },
  {
    code: 'regional-disk-unused',
    ...IGNORED,
    reason: 'The regional disk resource gets no image and no Hyperdisk settings.',
    example:
      'attached_disks:\n  data:\n    initialize_params: {replica_zone: europe-west1-c}\n    source: {image: cos-stable}',
    checks: [
      ...ignored(
        ['attached_disks.*.source.image'],
        'a regional disk cannot start from an image',
        (_, vm, path) => isRegionalResource(vm, path),
        'The disk will be blank. Start it from a snapshot instead.',
      ),
      ...ignored(
        ['attached_disks.*.initialize_params.hyperdisk'],
        'it gives a regional disk no Hyperdisk settings',
        (hyperdisk: Hyperdisk, vm, path) => isRegionalResource(vm, path) && setsAnything(hyperdisk),
      ),
    ],
  },
  {
    code: 'attach-params-unused',
    ...IGNORED,
    reason: 'An existing disk keeps the size, type and performance that it has.',
    example: 'attached_disks:\n  data:\n    initialize_params: {size: 200}\n    source: {attach: shared}',
    checks: [
      ...ignored(paramsOfAnyDisk('size', 'type'), 'source.attach names an existing disk', (_, vm, path) =>
        attachesExisting(vm, path),
      ),
      ...ignored(
        paramsOfAnyDisk('hyperdisk'),
        'source.attach names an existing disk',
        (hyperdisk: Hyperdisk, vm, path) => !vm.isTemplate && attachesExisting(vm, path) && setsAnything(hyperdisk),
      ),
    ],
  },
  {
    code: 'auto-delete-unused',
    ...IGNORED,
    reason: "`auto_delete` reaches only an inline or attached boot disk, and a template's writable disks.",
    example: 'attached_disks:\n  data: {auto_delete: true}',
    checks: [
      ...ignored(
        ['attached_disks.*.auto_delete'],
        "only a template's disks are deleted with their VM",
        (deletes: boolean, vm) => deletes && !vm.isTemplate,
      ),
      ...ignored(
        ['attached_disks.*.auto_delete'],
        "it leaves a read-only disk at the provider's default, which is true",
        (deletes: boolean, vm, path) => !deletes && vm.isTemplate && diskAt(vm, path).values.mode === 'READ_ONLY',
      ),
      ...ignored(
        ['boot_disk.auto_delete'],
        'an independent disk outlives its VM',
        (deletes: boolean, vm) => deletes && vm.bootDiskKind === 'independent',
      ),
    ],
  },
  {
    code: 'sev-snp-unused',
    ...IGNORED,
    reason: 'The module only turns confidential computing on, and never passes its type.',
    example: 'confidential_compute: SEV_SNP',
    checks: [
      {
        at: 'confidential_compute',
        test: (type: string) => type === 'SEV_SNP' && 'The module plans SEV_SNP exactly as SEV.',
      },
    ],
  },
  {
    code: 'termination-unused',
    ...IGNORED,
    reason: 'The module passes `termination_action` only for a VM that can end by itself.',
    example: 'scheduling_config: {termination_action: DELETE}',
    checks: ignored(
      ['scheduling_config.termination_action'],
      'the VM is not SPOT and has no max_run_duration',
      (_, vm) => !vm.canTerminate,
    ),
  },
  {
    code: 'external-address-unused',
    ...IGNORED,
    reason: 'An interface gets an external address only with `nat` or `network_tier`.',
    example: 'network_interfaces:\n  - network: dev\n    subnetwork: apps\n    addresses: {external: 203.0.113.10}',
    checks: ignored(
      ['network_interfaces.*.addresses.external'],
      'the interface has neither nat nor network_tier',
      (_, vm, path) => !interfaceAt(vm, path).nat && interfaceAt(vm, path).network_tier === null,
      'Set nat to true.',
    ),
  },
  {
    code: 'tier-overrides-nat',
    ...IGNORED,
    reason: '`network_tier` gives the interface an external address, whatever `nat` says.',
    example: 'network_interfaces:\n  - {network: dev, subnetwork: apps, nat: false, network_tier: STANDARD}',
    checks: ignored(
      ['network_interfaces.*.nat'],
      'network_tier gives the interface an external address anyway',
      (nat: boolean, vm, path) => !nat && !vm.isTpu && interfaceAt(vm, path).network_tier !== null,
      'Remove network_tier to keep the VM private.',
    ),
  },
  {
    code: 'shutdown-duration-unused',
    ...IGNORED,
    reason: 'The module passes the duration only when graceful shutdown is enabled.',
    example: 'lifecycle_config:\n  graceful_shutdown: {max_duration_secs: 120}',
    checks: ignored(
      ['lifecycle_config.graceful_shutdown.max_duration_secs'],
      'enabled is not true',
      (_, vm) => !vm.values.lifecycle_config.graceful_shutdown?.enabled,
    ),
  },
  {
    code: 'account-email-unused',
    ...IGNORED,
    reason: 'With `auto_create` the VM runs as the account that the module creates.',
    example: 'service_account: {auto_create: true, email: app@example.com}',
    checks: ignored(
      ['service_account.email'],
      'auto_create makes a new account',
      (_, vm) => vm.values.service_account?.auto_create === true,
    ),
  },
  {
    code: 'encrypt-boot-unused',
    ...IGNORED,
    reason: 'No resource reads `encrypt_boot`: a key always applies to the boot disk.',
    example: 'encryption: {kms_key_self_link: disks-key, encrypt_boot: false}',
    checks: ignored(
      ['encryption.encrypt_boot'],
      'it applies the key to the boot disk in any case',
      (encrypts: boolean, { values: { encryption } }) =>
        !encrypts && (encryption?.kms_key_self_link ?? encryption?.disk_encryption_key_raw) !== null,
    ),
  },
  {
    code: 'schedule-field-unused',
    ...IGNORED,
    reason: 'No resource reads `instance_schedule.active` or `chain_name`.',
    example: 'instance_schedule: {vm_stop: 0 19 * * *, active: false}',
    checks: [
      ...ignored(['instance_schedule.active'], 'it attaches the schedule in any case', (active: boolean) => !active),
      ...ignored(['snapshot_schedules.*.snapshot_properties.chain_name'], 'no resource reads it', () => true),
    ],
  },
];
