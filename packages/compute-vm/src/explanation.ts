import type { Mode } from './vm.js';

export interface DiskSource {
  readonly kind: 'image' | 'snapshot' | 'existing' | 'blank';
  readonly name: string | null;
}

export interface DiskExplanation {
  /** The key in `attached_disks`. Null for the boot disk. */
  readonly key: string | null;
  /** The Terraform resource, when the disk has one of its own. */
  readonly address: string | null;
  /** Null for an existing disk, and where Google Cloud chooses. */
  readonly name: string | null;
  readonly deviceName: string | null;
  readonly source: DiskSource;
  readonly size: number | null;
  readonly type: string | null;
  readonly mode: 'READ_WRITE' | 'READ_ONLY';
  /** Whether it is deleted with the VM. */
  readonly autoDelete: boolean;
  /** Both zones of a regional disk that the module creates. */
  readonly replicaZones: readonly string[] | null;
  readonly snapshotPolicies: readonly string[];
}

export interface Scheduling {
  readonly provisioningModel: string;
  readonly automaticRestart: boolean;
  readonly onHostMaintenance: string;
  readonly terminationAction: string | null;
  readonly maxRunSeconds: number | null;
}

/** What will exist after an input is applied. A member is null where the kind of machine has no such thing. */
export interface Explanation {
  readonly mode: Mode;
  readonly address: string;
  /** For a template, the prefix of its generated name. */
  readonly name: string;
  readonly project: string;
  readonly zone: string;
  readonly region: string;
  readonly machineType: string;
  readonly confidential: boolean;
  readonly preemptible: boolean;
  readonly scheduling: Scheduling | null;
  readonly lifecycle: {
    readonly keyRevocationAction: string | null;
    readonly allowStoppingForUpdate: boolean | null;
    readonly deletionProtection: boolean | null;
  } | null;
  readonly bootDisk: DiskExplanation | null;
  /** In the order in which they are attached. A queued TPU's are created, and never attached. */
  readonly disks: readonly DiskExplanation[];
  /** A null `email` is the default account of Compute Engine, or a created one. */
  readonly serviceAccount: {
    readonly created: string | null;
    readonly email: string | null;
    readonly scopes: readonly (string | null)[];
  } | null;
  readonly group: {
    readonly name: string;
    readonly created: boolean;
    readonly namedPorts: Readonly<Record<string, number | null>>;
  } | null;
  /** The resource policies that the module creates. */
  readonly policies: readonly { readonly kind: 'instance-schedule' | 'snapshot-schedule'; readonly name: string }[];
  /** Every Terraform address, sorted. */
  readonly resources: readonly string[];
}
