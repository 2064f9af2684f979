import { compareText, didYouMean, type Path } from '@tfshape/core';
import { childrenOf, type Data, isRecord, scalarText, UNKNOWN } from '@tfshape/hcl';
import type { Part } from '@tfshape/validator/edit';
import { DISK_OPTION_HOMES } from './names.js';
import { moveTo, nestSource, type OldInput } from './old-input.js';

const SOURCE_TYPES: readonly Data[] = ['image', 'snapshot', 'attach', null];

/** One element of the old list. Everything is read from it before anything is edited. */
export class OldDisk {
  readonly key: string;
  readonly isRegional: boolean;
  readonly #input: OldInput;
  readonly #path: Path;
  readonly #name: string | undefined;
  readonly #deviceName: string | undefined;
  readonly #sourceType: Data;
  readonly #hasSource: boolean;
  readonly #options: readonly string[];

  constructor(input: OldInput, index: number) {
    const path = ['attached_disks', index];
    this.#input = input;
    this.#path = path;
    input.names(...path);
    this.#name = scalarText(input.known(...path, 'name'));
    // Beside a name, a device name decides nothing, and may be computed.
    this.#deviceName = this.#name ? undefined : scalarText(input.known(...path, 'device_name'));
    this.key = this.#name || this.#deviceName || `disk-${index}`;
    this.#sourceType = input.known(...path, 'source_type');
    this.#hasSource = this.#sourceType !== null && input.isSet(...path, 'source');
    this.#options = input.names(...path, 'options');
    this.isRegional = input.isSet(...path, 'options', 'replica_zone');
  }

  /** Notes what would replace the disk or its template, whatever is written. */
  review(bootArchitecture: Data): void {
    const input = this.#input;
    const { isTemplate } = input;
    const path = this.#path;
    const created = this.#sourceType !== 'attach';
    const replaced = 'Migrate this input by hand, and expect the plan to replace';
    if (!SOURCE_TYPES.includes(this.#sourceType) || (!created && !this.#hasSource))
      input.decide(
        [...path, 'source_type'],
        'v54 takes image, snapshot or attach here, and attach needs a source.',
        'Correct it first.',
      );
    if (created && (this.#at('size') ?? null) === null)
      input.decide(
        path,
        'This disk has no size, and would now get the default of 10 GB.',
        'Write the size that it has.',
      );
    if (!isTemplate && !this.isRegional && !this.#name && !this.#deviceName)
      input.decide(
        path,
        'Google Cloud chose the device name of this disk, and the module now always sends one.',
        `Migrate this input by hand: key the disk ${this.key}, and pin device_name to the persistent-disk-N that the state shows.`,
      );
    if (isTemplate && created && !this.#name)
      input.decide(path, `This disk had no disk_name, and now gets its key, ${this.key}.`, `${replaced} the template.`);
    if (isTemplate && input.known(...path, 'options', 'mode') === 'READ_ONLY')
      input.decide(
        [...path, 'options', 'mode'],
        "A read-only disk of a template had auto_delete false, and now gets the provider's default of true.",
        `${replaced} the template.`,
      );
    if (
      (isTemplate || (created && !this.isRegional)) &&
      architectureAt(input, [...path, 'options']) !== bootArchitecture
    )
      input.decide(
        path,
        "The architecture of this disk differs from the boot disk's, which now applies to all disks.",
        `${replaced} the ${isTemplate ? 'template' : 'disk, with its data'}.`,
      );
    for (const name of this.#options.filter((option) => option !== 'architecture' && !DISK_OPTION_HOMES.has(option)))
      input.decide(
        [...path, 'options', name],
        `v54 has no disk option ${name}, so it has nowhere to go.`,
        didYouMean(name, DISK_OPTION_HOMES.keys()) ?? 'Remove it.',
      );
  }

  rewrite(disk: Part): void {
    const { isTemplate } = this.#input;
    const created = this.#sourceType !== 'attach';
    const drop = (name: string): void => {
      if (this.#at(name) !== undefined) disk.remove(name);
    };
    if (created) this.#moveSize(disk);
    else drop('size');
    const sourceUnused =
      this.#sourceType === 'image' ? this.isRegional && !isTemplate : this.#sourceType === 'snapshot' && isTemplate;
    if (this.#hasSource && !sourceUnused) nestSource(disk, String(this.#sourceType));
    else drop('source');
    for (const name of this.#options) {
      const home = DISK_OPTION_HOMES.get(name);
      const unused =
        (name === 'type' && !created) || (name === 'auto_delete' && !isTemplate) || this.#at('options', name) === null;
      if (home && !unused) moveTo(disk.child('options'), name, disk, home, 'options');
    }
    // Written options had auto_delete false, where the default for no options at all had true.
    if (isTemplate && isRecord(this.#at('options')) && (this.#at('options', 'auto_delete') ?? null) === null)
      disk.add('auto_delete', false);
    // As `name`, the key would lose the VM's prefix and replace the disk.
    for (const name of ['options', 'source_type', 'name', ...(this.#deviceName ? ['device_name'] : [])]) drop(name);
  }

  #moveSize(disk: Part): void {
    const size = this.#at('size');
    const params = moveTo(disk, 'size', disk, ['initialize_params', 'size'], 'size');
    if (typeof size === 'string' && /^\d{1,15}$/.test(size)) params.replace('size', Number(size));
  }

  #at(...steps: string[]): Data | undefined {
    return this.#input.at(...this.#path, ...steps);
  }
}

/** Two computed architectures are the same if they are written the same. */
export function architectureAt(input: OldInput, parent: Path): Data {
  const value = input.at(...parent, 'architecture') ?? null;
  return value === UNKNOWN ? input.textAt(...parent, 'architecture') : value;
}

export function readDisks(input: OldInput): OldDisk[] {
  const disks = childrenOf(input.known('attached_disks')).map((_, index) => new OldDisk(input, index));
  const keys = new Set<string>();
  for (const [index, { key }] of disks.entries()) {
    if (keys.has(key))
      input.decide(['attached_disks', index], `Two disks would have the key ${key}.`, 'Give them different names.');
    keys.add(key);
  }
  return disks;
}

/** An instance had its zonal disks first, and now has all in the order of their keys. */
function positionsOf(disks: readonly OldDisk[]): ReadonlyMap<OldDisk, string> {
  const byKey = disks.toSorted((a, b) => compareText(a.key, b.key));
  const before = byKey.toSorted((a, b) => Number(a.isRegional) - Number(b.isRegional));
  const width = Math.max(2, String(disks.length).length);
  const changes = before.some((disk, index) => disk !== byKey[index]);
  return new Map(changes ? before.map((disk, index) => [disk, String(index + 1).padStart(width, '0')]) : []);
}

export function rewriteDisks(input: OldInput, disks: readonly OldDisk[]): void {
  if (!input.isSet('attached_disks')) return;
  const list = input.root.child('attached_disks');
  const positions = positionsOf(disks.length > 0 && input.isTemplate ? [] : disks);
  for (const [index, disk] of disks.entries()) {
    const position = positions.get(disk);
    if (position) list.child(index).add('position', position);
    disk.rewrite(list.child(index));
  }
  list.keyBy(disks.map(({ key }) => key));
}
