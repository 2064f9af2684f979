import { type Path, printPath } from '@tfshape/core';
import { type Data, type DataRecord, dataAt, isRecord, UNKNOWN } from '@tfshape/hcl';
import type { Part } from '@tfshape/validator/edit';
import { isFlag } from './names.js';

/** Something that a person has to settle before the input can be migrated. */
export interface Decision {
  readonly path: Path;
  readonly message: string;
  readonly help: string;
}

/** Thrown when the rewrite cannot go on without a decision. */
export class Undecided {
  readonly decision: Decision;

  constructor(decision: Decision) {
    this.decision = decision;
  }
}

/** An input for v54: its values as they were written, and the part of the text to edit. */
export class OldInput {
  readonly root: Part;
  readonly decisions: Decision[] = [];
  /** The variables that reach the module from other files, unless this one sets them. */
  readonly shared: DataRecord;
  readonly #data: Data;

  constructor(root: Part, shared: DataRecord) {
    this.root = root;
    this.shared = shared;
    this.#data = root.data;
  }

  /** `undefined` when nothing is written there. */
  at(...path: Path): Data | undefined {
    return dataAt(this.#data, path);
  }

  /** A computed value counts as set, unless its expression can give null. */
  isSet(...path: Path): boolean {
    const value = this.at(...path);
    if (value === UNKNOWN && /\bnull\b/.test(this.textAt(...path))) this.known(...path);
    return value !== undefined && value !== null;
  }

  /** A value that keys or pins depend on. */
  known(...path: Path): Data {
    const value = this.at(...path) ?? null;
    if (value !== UNKNOWN) return value;
    throw new Undecided({
      path,
      message: `${printPath(path)} is computed, and the new form depends on its value.`,
      help: 'Write it out, or migrate this input by hand.',
    });
  }

  /** The names in the mapping at a path. Null has none. */
  names(...path: Path): string[] {
    const value = this.known(...path);
    if (value === null || isRecord(value)) return Object.keys(value ?? {});
    throw this.#malformed(path, 'a mapping');
  }

  flag(...path: Path): boolean {
    const value = this.known(...path);
    if (value === null || isFlag(value)) return String(value) === 'true';
    throw this.#malformed(path, 'true or false');
  }

  /** The text of a value that no edit has moved yet. */
  textAt(...path: Path): string {
    return path.reduce((part, step) => part.child(step), this.root).text;
  }

  /** The value of a variable that decides what the others mean, from this file or else from a shared one. */
  effective(name: string): Data {
    return this.at(name) === undefined ? (this.shared[name] ?? null) : this.known(name);
  }

  get isTemplate(): boolean {
    return this.effective('create_template') !== null;
  }

  decide(path: Path, message: string, help: string): void {
    this.decisions.push({ path, message, help });
  }

  #malformed(path: Path, expected: string): Undecided {
    return new Undecided({ path, message: `v54 takes ${expected} for ${printPath(path)}.`, help: 'Correct it first.' });
  }
}

/** Moves an entry to a path below `target`. What has to be made for it stands before `before`. */
export function moveTo(from: Part, name: string, target: Part, path: Path, before?: string): Part {
  const steps = path.map(String);
  const parent = steps
    .slice(0, -1)
    .reduce((part, step, depth) => part.ensure(step, depth === 0 ? before : undefined), target);
  from.move(name, parent, steps.at(-1), steps.length === 1 ? before : undefined);
  return parent;
}

/** Turns `source: x` into `source: {kind: x}`. */
export function nestSource(disk: Part, kind: string): void {
  disk.rename('source', kind);
  moveTo(disk, kind, disk, ['source', kind], kind);
}
