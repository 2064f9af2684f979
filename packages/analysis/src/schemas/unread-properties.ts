import { nearNames, type Path, toPointer } from '@tfshape/core';
import { EACH, type SchemaObject } from '@tfshape/model';
import type { Readers } from '../findings/readers.js';
import { membersOf, Pool, type Reading } from './readings.js';
import { Description } from './subschemas.js';

/** A key that a schema allows, and that no code reads. */
export interface UnreadProperty {
  /** Its entry in the schema. */
  readonly path: Path;
  /** Where a file would have it. */
  readonly place: Path;
  /** A name that the code reads there instead. */
  readonly near: string | undefined;
}

/** By convention these are remarks, or belong to another tool. */
const REMARK = /^(?:x-|[._$])/;

/** Walks a schema beside the readers of its files. It ends where they do, so a recursive schema is no trouble. */
class Comparison {
  readonly #pool: Pool;
  readonly #unread = new Map<string, UnreadProperty>();
  /** A `$ref` brings one entry to several places, and a reader at any of them will do. */
  readonly #read = new Set<string>();
  readonly #takenWhole = new Set<SchemaObject>();

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  get unread(): UnreadProperty[] {
    return [...this.#unread].flatMap(([pointer, property]) => (this.#read.has(pointer) ? [] : property));
  }

  compare(description: Description, readers: Readers, place: Path): void {
    if (description.parts.length === 0) return;
    const hasReaders = readers.sites.length + readers.acceptances.length > 0;
    if (readers.isCovered || readers.isUsedWhole || !hasReaders) return void this.#takeWhole(description);
    const { names, elements, isIterated } = membersOf(readers);
    const takesAnyKey = names.size === 0 || isIterated || readers.isTable;
    const declared = description.names;
    for (const name of declared) {
      const own = readers.named(name);
      const isRead = takesAnyKey || names.has(name) || own.hasUse(true) || REMARK.test(name);
      if (isRead) this.#noteRead(description, name);
      else this.#noteUnread(description, [...place, name], names);
      const inner = takesAnyKey ? this.#pool.join(own, elements) : own;
      if (isRead) this.compare(description.at(name), inner, [...place, name]);
    }
    this.compare(description.elements(), elements, [...place, EACH]);
  }

  #takeWhole(description: Description): void {
    if (description.parts.every(({ schema }) => this.#takenWhole.has(schema))) return;
    for (const { schema } of description.parts) this.#takenWhole.add(schema);
    for (const name of description.names) {
      this.#noteRead(description, name);
      this.#takeWhole(description.at(name));
    }
    this.#takeWhole(description.elements());
  }

  #noteRead(description: Description, name: string): void {
    for (const { path } of description.propertiesNamed(name)) this.#read.add(toPointer(path));
  }

  #noteUnread(description: Description, place: Path, readNames: ReadonlySet<string>): void {
    const name = String(place.at(-1));
    const entries = description.propertiesNamed(name);
    const [first] = entries;
    if (!first || entries.some(({ schema }) => schema.deprecated === true)) return;
    const declared = new Set(description.names);
    const [near] = nearNames(
      name,
      [...readNames].filter((other) => !declared.has(other)),
    );
    const pointer = toPointer(first.path);
    if (!this.#unread.has(pointer)) this.#unread.set(pointer, { path: first.path, place, near });
  }
}

export function findUnreadProperties(schema: SchemaObject, readings: readonly Reading[]): UnreadProperty[] {
  const pool = new Pool(readings);
  const comparison = new Comparison(pool);
  comparison.compare(new Description(schema), pool.readers, []);
  return comparison.unread;
}
