import type { Path, Range, Source } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';

/** Where each part of a value stands in its file, whatever the format. */
export type Outline = Scalar | Mapping | Sequence | Alias;

interface Placed extends Range {
  /** The name of its YAML anchor. The range begins after the anchor. */
  anchor?: string | undefined;
}

/** A value with no parts in the text. An expression that computes a list is one too. */
export interface Scalar extends Placed {
  readonly kind: 'scalar';
  readonly value: Data;
  /** The text as typed, when it has no quotes and so may be read as something else. */
  readonly typed?: string | undefined;
}

export interface Entry {
  readonly name: string;
  readonly key: Scalar;
  readonly value: Outline;
  /** YAML's `<<`. */
  readonly merges?: boolean;
}

export interface Mapping extends Placed {
  readonly kind: 'mapping';
  /** As written, with repeats and merges. */
  readonly entries: readonly Entry[];
  /** What counts in the end. */
  readonly members: ReadonlyMap<string, Entry>;
}

export interface Sequence extends Placed {
  readonly kind: 'sequence';
  readonly items: readonly Outline[];
}

export interface Alias extends Placed {
  readonly kind: 'alias';
  readonly target: Outline;
}

export function dereference(node: Outline): Exclude<Outline, Alias> {
  return node.kind === 'alias' ? dereference(node.target) : node;
}

/** The entries that one written entry contributes: itself, or those that it merges. */
export function contributionsOf(entry: Entry): Iterable<Entry> {
  const merged = entry.merges && dereference(entry.value);
  return merged && merged.kind === 'mapping' ? merged.members.values() : [entry];
}

/** A large file has many mappings and few are ever searched, so the members are indexed on first use. */
class WrittenMapping implements Mapping {
  readonly kind = 'mapping';
  readonly start: number;
  readonly end: number;
  readonly entries: readonly Entry[];
  #members: Map<string, Entry> | undefined;

  constructor(entries: readonly Entry[], { start, end }: Range) {
    this.start = start;
    this.end = end;
    this.entries = entries;
  }

  get members(): ReadonlyMap<string, Entry> {
    if (this.#members) return this.#members;
    this.#members = new Map();
    for (const entry of this.entries)
      for (const member of contributionsOf(entry)) this.#members.set(member.name, member);
    return this.#members;
  }
}

/** Later entries win, merged ones included. */
export function mappingOf(entries: readonly Entry[], range: Range): Mapping {
  return new WrittenMapping(entries, range);
}

export function isBlank(node: Outline): boolean {
  return node.kind === 'scalar' && node.start === node.end;
}

/** Whether a value exists only to define anchors that are used elsewhere in the file. */
export function holdsOnlyAnchors(node: Outline, { text }: Source): boolean {
  const children =
    node.kind === 'mapping' ? node.entries.map(({ value }) => value) : node.kind === 'sequence' ? node.items : [];
  const definitions = node.anchor === undefined ? children : [node];
  return (
    definitions.length > 0 && definitions.every(({ anchor }) => anchor !== undefined && text.includes(`*${anchor}`))
  );
}

export interface Place {
  readonly node: Outline;
  readonly key: Range | undefined;
  /** False when the path leads further than the text, to a default or to something missing. */
  readonly exact: boolean;
}

/** The deepest written part on the way to `path`. */
export function placeOf(root: Outline, path: Path, rootKey?: Range): Place {
  let node = root;
  let key = rootKey;
  for (const step of path) {
    const parent = dereference(node);
    const entry = parent.kind === 'mapping' ? parent.members.get(String(step)) : undefined;
    const child = parent.kind === 'sequence' ? parent.items[Number(step)] : entry?.value;
    if (!child) return { node, key, exact: false };
    node = child;
    key = entry?.key;
  }
  return { node, key, exact: true };
}

/** What to underline. A value with parts is too big for that, so its key or its first key stands in. */
export function rangeOf({ node, key, exact }: Place, part: 'key' | 'value'): Range {
  const isSmall = node.kind !== 'mapping' && node.kind !== 'sequence' && !isBlank(node);
  if (key && (part === 'key' || !isSmall || (!exact && node.kind !== 'scalar'))) return key;
  return (node.kind === 'mapping' && node.entries[0]?.key) || node;
}
