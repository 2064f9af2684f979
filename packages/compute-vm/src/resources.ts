import { compareText } from '@tfshape/core';
import { printString } from '@tfshape/hcl';
import type { Disk, Mode, Vm } from './vm.js';

export const MACHINE_ADDRESSES: Readonly<Record<Mode, string>> = {
  instance: 'google_compute_instance.default[0]',
  template: 'google_compute_instance_template.default[0]',
  'regional-template': 'google_compute_region_instance_template.default[0]',
  tpu: 'google_tpu_v2_vm.default[0]',
  'queued-tpu': 'google_tpu_v2_queued_resource.default[0]',
};

function keyed(resource: string, keys: readonly (string | null)[]): string[] {
  return keys.map((key) => `google_${resource}[${printString(String(key))}]`);
}

function single(resource: string, exists: unknown): string[] {
  return exists ? [`google_${resource}[0]`] : [];
}

function scopeOf(disk: Disk): string {
  return disk.isRegional ? 'region_disk' : 'disk';
}

export function diskAddress(disk: Disk): string {
  return keyed(`compute_${scopeOf(disk)}.disks`, [disk.key]).join();
}

/** The address of everything that the module plans. */
export function resourcesOf(vm: Vm): string[] {
  const { values, isInstance, disks } = vm;
  const independent = vm.bootDiskKind === 'independent';
  const tags = isInstance ? Object.keys(values.tag_bindings) : [];
  const bindings = (name: string, prefix: string): string[] =>
    keyed(
      `tags_location_tag_binding.${name}`,
      tags.map((tag) => prefix + tag),
    );
  const addresses = [
    MACHINE_ADDRESSES[vm.mode],
    single('compute_disk.boot', independent),
    single(`compute_instance_group${vm.createsGroup ? '' : '_membership'}.unmanaged`, isInstance && values.group),
    single('service_account.service_account', values.service_account?.auto_create),
    single('compute_resource_policy.schedule', values.instance_schedule),
    keyed('kms_key_handle.default', Object.keys(values.kms_autokeys)),
    keyed('compute_instance_iam_binding.default', Object.keys(values.iam)),
    keyed('compute_resource_policy.snapshot', Object.keys(values.snapshot_schedules)),
    keyed('compute_disk_resource_policy_attachment.boot', [...new Set(values.boot_disk.snapshot_schedule)]),
    keyed('tags_location_tag_binding.network', isInstance ? Object.keys(values.network_tag_bindings) : []),
    bindings('instance', ''),
    independent ? bindings('boot_disks', '0/') : [],
    disks
      .filter((disk) => disk.hasResource)
      .flatMap((disk) => [
        diskAddress(disk),
        ...bindings(disk.isRegional ? 'disks_regional' : 'disks', `${disk.key}/`),
      ]),
    disks.flatMap((disk) =>
      keyed(
        `compute_${scopeOf(disk)}_resource_policy_attachment.attached`,
        (disk.values.snapshot_schedule ?? []).map((schedule) => `${disk.key}-${schedule}`),
      ),
    ),
  ];
  return addresses.flat().sort(compareText);
}
