import type { Path } from '@tfshape/core';
import { childrenOf, type Data, dataAt, isList, isRecord } from '@tfshape/hcl';
import { parsePathPattern, pathsMatching } from '@tfshape/model';

/** Something that only one of the two versions has. */
export interface Sign {
  /** Names with dots between them. */
  readonly at: string;
  /** For a name that both versions have, the values that only this one takes. */
  readonly when?: (value: Data | undefined) => boolean;
}

export const HYPERDISK_SETTINGS = ['provisioned_iops', 'provisioned_throughput', 'storage_pool'];

/** Where each attribute of the old `options` went. */
export const OPTION_HOMES: ReadonlyMap<string, Path> = new Map([
  ['advanced_machine_features', ['machine_features_config']],
  ['spot', ['scheduling_config', 'provisioning_model']],
  ...['termination_action', 'max_run_duration', 'node_affinities'].map((name): [string, Path] => [
    name,
    ['scheduling_config', name],
  ]),
  ...['allow_stopping_for_update', 'deletion_protection', 'graceful_shutdown', 'key_revocation_action_type'].map(
    (name): [string, Path] => [name, ['lifecycle_config', name]],
  ),
]);

/** Where each attribute of an attached disk's old `options` went, within the disk. */
export const DISK_OPTION_HOMES: ReadonlyMap<string, Path> = new Map([
  ['mode', ['mode']],
  ['auto_delete', ['auto_delete']],
  ...['type', 'replica_zone'].map((name): [string, Path] => [name, ['initialize_params', name]]),
  ...HYPERDISK_SETTINGS.map((name): [string, Path] => [name, ['initialize_params', 'hyperdisk', name]]),
]);

/** Terraform converts these two strings to booleans. */
export function isFlag(value: Data | undefined): boolean {
  return typeof value === 'boolean' || value === 'true' || value === 'false';
}

const isText = (value: Data | undefined): boolean => typeof value === 'string';

function homesOf(homes: ReadonlyMap<string, Path>): (value: Data | undefined) => string {
  return (value) => {
    const written = childrenOf(value).filter(([name]) => homes.has(String(name)));
    const moves = written.map(([name]) => `${name} is now ${homes.get(String(name))?.join('.')}`);
    const targets = new Set([...homes.values()].map(([target]) => target));
    return moves.join(', ') || `its attributes moved to ${[...targets].join(', ')}`;
  };
}

/** What only v54 has, with where it went. */
export const OLD_SIGNS: readonly (Sign & { readonly now: string | ((value: Data | undefined) => string) })[] = [
  { at: 'instance_type', now: 'it is now machine_type' },
  { at: 'options', now: homesOf(OPTION_HOMES) },
  { at: 'attached_disk_defaults', now: 'it never had an effect, and is gone' },
  { at: 'confidential_compute', when: isFlag, now: 'true is now "SEV", and false is left out' },
  { at: 'boot_disk.source', when: isText, now: 'an existing disk is now source.attach' },
  { at: 'boot_disk.use_independent_disk', when: isFlag, now: 'true is now {}, and false is left out' },
  { at: 'boot_disk.initialize_params.image', now: 'it is now boot_disk.source.image' },
  { at: 'boot_disk.initialize_params.architecture', now: 'it is now boot_disk.architecture' },
  ...HYPERDISK_SETTINGS.map((name) => ({
    at: `boot_disk.initialize_params.${name}`,
    now: `it is now initialize_params.hyperdisk.${name}`,
  })),
  { at: 'attached_disks', when: isList, now: "the list is now a map, keyed by each disk's old name" },
  { at: 'attached_disks.*.size', now: 'it is now initialize_params.size' },
  { at: 'attached_disks.*.source', when: isText, now: 'it is now source.image, source.snapshot or source.attach' },
  { at: 'attached_disks.*.source_type', now: 'the type is now the key under source: image, snapshot or attach' },
  { at: 'attached_disks.*.options', now: homesOf(DISK_OPTION_HOMES) },
];

const NEW_NAMES = `machine_type scheduling_config lifecycle_config machine_features_config tpu_config network_performance_tier
  boot_disk.architecture boot_disk.force_attach boot_disk.initialize_params.hyperdisk context.tag_vars group.membership
  attached_disks.*.auto_delete attached_disks.*.force_attach attached_disks.*.initialize_params attached_disks.*.mode
  attached_disks.*.position network_interfaces.*.internal_ipv6_prefix_length network_interfaces.*.queue_count`;

/** What only the current release has. */
export const NEW_SIGNS: readonly Sign[] = [
  ...NEW_NAMES.split(/\s+/).map((at) => ({ at })),
  { at: 'confidential_compute', when: (value) => isText(value) && !isFlag(value) },
  ...['attached_disks', 'attached_disks.*.source', 'boot_disk.source', 'boot_disk.use_independent_disk'].map((at) => ({
    at,
    when: isRecord,
  })),
];

/** Where an input first shows one of the signs. */
export function findSign(input: Data, signs: readonly Sign[]): Path | undefined {
  for (const { at, when } of signs)
    for (const path of pathsMatching(input, parsePathPattern(at))) if (when?.(dataAt(input, path)) ?? true) return path;
  return undefined;
}
