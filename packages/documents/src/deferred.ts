import type { Range } from '@tfshape/core';
import { type Entry, type Mapping, mappingOf, type Outline } from './outline.js';

/** Outlines a YAML text that holds one value. */
export type Outliner = (text: string) => Outline | undefined;

function shifted<Node extends Outline>(node: Node, by: number): Node;
function shifted(node: Outline, by: number): Outline {
  const range = { start: node.start + by, end: node.end + by };
  if (node.kind === 'sequence') return { ...node, ...range, items: node.items.map((item) => shifted(item, by)) };
  if (node.kind !== 'mapping') return { ...node, ...range };
  const entries = node.entries.map(({ name, key, value }) => ({
    name,
    key: shifted(key, by),
    value: shifted(value, by),
  }));
  return mappingOf(entries, range);
}

/**
 * A small mapping in a large YAML file that has no anchors. An outline takes many times the memory of its text and
 * little of it is ever looked at, so this keeps only its range, and reads that text again when asked for its parts.
 */
export class DeferredMapping implements Mapping {
  readonly kind = 'mapping';
  readonly start: number;
  readonly end: number;
  readonly #text: string;
  readonly #outline: Outliner;
  #read: Mapping | undefined;

  constructor({ start, end }: Range, text: string, outline: Outliner) {
    this.start = start;
    this.end = end;
    this.#text = text;
    this.#outline = outline;
  }

  get entries(): readonly Entry[] {
    return this.#mapping().entries;
  }

  get members(): ReadonlyMap<string, Entry> {
    return this.#mapping().members;
  }

  #mapping(): Mapping {
    if (this.#read) return this.#read;
    const [text, { start, end }] = [this.#text, this];
    // The first key of a block must keep its column, for the others to line up with it.
    let margin = 0;
    if (text[start] !== '{') while (margin < start && !'\r\n'.includes(text.charAt(start - margin - 1))) margin++;
    const root = this.#outline(`${' '.repeat(margin)}${text.slice(start, end)}\n`);
    this.#read = root?.kind === 'mapping' ? shifted(root, start - margin) : mappingOf([], this);
    return this.#read;
  }
}
