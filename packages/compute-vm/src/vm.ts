import { compareText } from '@tfshape/core';
import { member } from '@tfshape/hcl';
import type { ComputeVm, ResolvedAttachedDisk, ResolvedComputeVm, ResolvedContext } from '@tfshape/types';
import { ifKnown } from '@tfshape/validator';

/** What the module makes of an input. */
export type Mode = 'instance' | 'template' | 'regional-template' | 'tpu' | 'queued-tpu';

/** A map in `context`. Its name is the prefix of the placeholders that it resolves. */
export type ContextName = Exclude<keyof ResolvedContext, 'tag_vars'>;

export function isPlaceholder(text: string): boolean {
  return /^\$[a-z_]+:/.test(text);
}

/** Whether any key or text within a value starts with a dollar sign. */
function hasDollar(value: unknown): boolean {
  if (typeof value === 'string') return value[0] === '$';
  if (Array.isArray(value)) return value.some(hasDollar);
  for (const key in value as object)
    if (key[0] === '$' || hasDollar((value as Record<string, unknown>)[key])) return true;
  return false;
}

export function regionOf(zone: string): string {
  return zone.split('-').slice(0, 2).join('-');
}

/** An attached disk. As in the module's `coalesce`, an empty string counts as unset. */
export class Disk {
  readonly key: string;
  readonly #vm: Vm;

  constructor(vm: Vm, key: string) {
    this.key = key;
    this.#vm = vm;
  }

  get values(): ResolvedAttachedDisk {
    return member(this.#vm.values.attached_disks, this.key) as ResolvedAttachedDisk;
  }

  get isCreated(): boolean {
    return this.values.source.attach === null;
  }

  get isRegional(): boolean {
    return this.values.initialize_params.replica_zone !== null;
  }

  /** A template describes its disks, and creates none. */
  get hasResource(): boolean {
    return !this.#vm.isTemplate && this.isCreated;
  }

  /** The name of a created disk. */
  get name(): string {
    return this.values.name || (this.#vm.isTemplate ? this.key : `${this.#vm.values.name}-${this.key}`);
  }

  get deviceName(): string {
    return this.values.device_name || this.values.name || this.key;
  }

  get position(): string {
    return this.values.position || this.key;
  }
}

/** What the module derives from an input. Each getter reads only what it needs, since parts may be unknown. */
export class Vm {
  readonly values: ResolvedComputeVm;
  readonly #written: Partial<ComputeVm>;

  constructor(values: ResolvedComputeVm, written: Partial<ComputeVm> = {}) {
    this.values = values;
    this.#written = written;
  }

  get mode(): Mode {
    const { values } = this;
    if (values.create_template) return values.create_template.regional ? 'regional-template' : 'template';
    if (values.tpu_config) return values.tpu_config.queued ? 'queued-tpu' : 'tpu';
    return 'instance';
  }

  get isTemplate(): boolean {
    return this.values.create_template !== null;
  }

  get isTpu(): boolean {
    return !this.isTemplate && this.values.tpu_config !== null;
  }

  get isInstance(): boolean {
    return !this.isTemplate && this.values.tpu_config === null;
  }

  get isSpot(): boolean {
    return this.values.scheduling_config.provisioning_model === 'SPOT';
  }

  /** Whether the VM can end by itself, which is when `termination_action` applies. */
  get canTerminate(): boolean {
    return this.isSpot || this.values.scheduling_config.max_run_duration !== null;
  }

  get createsGroup(): boolean {
    return !this.isTemplate && this.values.group?.membership === null;
  }

  /** A factory usually passes `context` from outside the file, so placeholders can be judged only with it. */
  get hasContext(): boolean {
    return (this.#written.context ?? null) !== null;
  }

  /** Few inputs have one, and this is quicker than looking at each place. */
  get mayHavePlaceholder(): boolean {
    return ifKnown(() => hasDollar(this.#written)) ?? true;
  }

  get zone(): string {
    return this.resolve('locations', this.values.zone);
  }

  /** `independent` is a resource of its own, and `inline` is made with the instance or described in a template. */
  get bootDiskKind(): 'inline' | 'independent' | 'existing' {
    const boot = this.values.boot_disk;
    if (!this.isInstance) return 'inline';
    if (boot.use_independent_disk) return 'independent';
    return boot.source.attach === null ? 'inline' : 'existing';
  }

  /** The name of an instance's created boot disk. */
  get bootDiskName(): string {
    const independent = this.values.boot_disk.use_independent_disk;
    return independent ? independent.name || `${this.values.name}-boot` : this.values.name;
  }

  /** In the order of the input. */
  get disks(): Disk[] {
    return Object.keys(this.values.attached_disks).map((key) => new Disk(this, key));
  }

  get disksInOrder(): Disk[] {
    return this.disks.sort((a, b) => compareText(a.position, b.position));
  }

  get hasDiskResource(): boolean {
    return this.bootDiskKind === 'independent' || this.disks.some((disk) => disk.hasResource);
  }

  /** The value that a placeholder stands for. Any other text, and an unresolved placeholder, stays as it is. */
  resolve(name: ContextName, text: string): string {
    const prefix = `$${name}:`;
    return (text.startsWith(prefix) ? member(this.values.context[name], text.slice(prefix.length)) : null) ?? text;
  }
}
