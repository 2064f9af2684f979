import { capitalize, type Finding, findingOf, LIMITS, type Source } from '@tfshape/core';
import {
  attempt,
  containsUnknown,
  type Data,
  dataEquals,
  scalarText,
  setMember,
  stop,
  stopAtLimit,
} from '@tfshape/hcl';
import { type Document, type Format, type Note, unreadableDocument } from './document.js';
import { contributionsOf, type Entry, type Mapping, type Outline, type Scalar } from './outline.js';

/** How many values there are, and how long their keys and strings are together. */
interface Extent {
  size: number;
  characters: number;
}

/** Its measures count what aliases bring in. */
interface Composed extends Readonly<Extent> {
  readonly data: Data;
  readonly height: number;
}

export const ALIAS_LIMIT_MESSAGE = `Aliases add more than ${LIMITS.aliasExpansion} values or ${LIMITS.aliasCharacters} characters, which is the limit.`;

export function exceedsAliasLimit({ size, characters }: Extent): boolean {
  return size > LIMITS.aliasExpansion || characters > LIMITS.aliasCharacters;
}

/** The text that a scalar has as a string, if that is not what was typed. `TRUE` counts as `true`. */
export function retypedText({ typed, value }: Pick<Scalar, 'typed' | 'value'>): string | undefined {
  const text = typed === undefined ? undefined : scalarText(value);
  return text === typed || (typeof value === 'boolean' && text === typed?.toLowerCase()) ? undefined : text;
}

/** A key is named as it is written or not at all, since masking must find one that belongs to a sensitive map. */
function describeKey({ name }: Entry): string {
  return /^[\p{L}\p{N}_./:@ -]{1,80}$/u.test(name) ? `the key ${name}` : 'this key';
}

class Composer {
  readonly notes: Note[] = [];
  hasRetyped = false;
  hasUnknown = false;
  readonly #source: Source;
  readonly #format: Format;
  readonly #path: (string | number)[] = [];
  readonly #anchored = new Map<Outline, Composed>();
  readonly #aliased: Extent = { size: 0, characters: 0 };

  constructor(source: Source, format: Format) {
    this.#source = source;
    this.#format = format;
  }

  compose(node: Outline): Composed {
    const composed = this.#build(node);
    if (node.anchor !== undefined) this.#anchored.set(node, composed);
    return composed;
  }

  #build(node: Outline): Composed {
    if (node.kind === 'scalar') {
      this.hasRetyped ||= retypedText(node) !== undefined;
      this.hasUnknown ||= containsUnknown(node.value);
      return { data: node.value, size: 1, characters: node.end - node.start, height: 0 };
    }
    if (node.kind === 'alias') {
      const target = this.#anchored.get(node.target) ?? stop(node, 'Terraform does not know the anchors of keys.');
      this.#aliased.size += target.size;
      this.#aliased.characters += target.characters;
      if (exceedsAliasLimit(this.#aliased)) stopAtLimit(node, ALIAS_LIMIT_MESSAGE);
      if (target.height + this.#path.length > LIMITS.nesting) stopAtLimit(node);
      return target;
    }
    const children =
      node.kind === 'sequence'
        ? node.items.map((item, index) => this.#child(index, item))
        : node.entries.map((entry) => this.#child(entry.name, entry.value));
    const keys = node.kind === 'mapping' ? node.entries.reduce((total, { name }) => total + name.length, 0) : 0;
    return {
      characters: children.reduce((total, { characters }) => total + characters, keys),
      data: node.kind === 'sequence' ? children.map(({ data }) => data) : this.#record(node, children),
      size: children.reduce((total, { size }) => total + size, 1),
      height: children.reduce((highest, { height }) => Math.max(highest, height), 0) + 1,
    };
  }

  #child(step: string | number, node: Outline): Composed {
    this.#path.push(step);
    const composed = this.compose(node);
    this.#path.pop();
    return composed;
  }

  #record(node: Mapping, children: readonly Composed[]): Data {
    const record: Record<string, Data> = {};
    const written = new Map<string, Entry>();
    for (const [index, entry] of node.entries.entries()) {
      const { data } = children[index] as Composed;
      if (!entry.merges) {
        this.#checkKey(entry, written.get(entry.name));
        written.set(entry.name, entry);
        setMember(record, entry.name, data);
        continue;
      }
      for (const { name } of contributionsOf(entry)) {
        const lost = written.get(name);
        const merged = (data as Record<string, Data>)[name] as Data;
        if (lost && !dataEquals(record[name], merged)) {
          const message = `The << on line ${this.#lineOf(entry)} comes later, so Terraform overwrites ${describeKey(lost)}.`;
          this.#note(lost, findingOf('merge-overwrites', message, 'Move the << above the keys that should win.'));
        }
        written.delete(name);
        setMember(record, name, merged);
      }
    }
    return record;
  }

  #checkKey(entry: Entry, earlier: Entry | undefined): void {
    const retyped = retypedText(entry.key);
    if (retyped !== undefined) {
      const finding = findingOf(
        'changed-text',
        `Terraform reads this key as "${retyped}".`,
        'Put the key in double quotes.',
      );
      this.#note(entry, { ...finding, remedy: { kind: 'quote' } });
    } else if (earlier) {
      const refused = this.#format === 'tfvars-json';
      const message = `${capitalize(describeKey(entry))} is already set on line ${this.#lineOf(earlier)}${refused ? '' : ', and Terraform drops that value'}.`;
      const finding = findingOf('duplicate-key', message, 'Keep one of the two.');
      this.#note(entry, refused ? { ...finding, effect: 'rejected' } : finding);
    }
  }

  #lineOf({ key }: Entry): number {
    return this.#source.position(key.start).line;
  }

  #note({ key, name }: Entry, finding: Finding): void {
    this.notes.push({ range: key, finding: { ...finding, path: [...this.#path, name] } });
  }
}

/** Builds the value that an outline stands for, noting keys that are lost or changed on the way. */
export function composeDocument(
  source: Source,
  format: Format,
  outline: Outline,
  notes: readonly Note[] = [],
): Document {
  const composer = new Composer(source, format);
  const { result, problem } = attempt(() => composer.compose(outline));
  if (problem) return unreadableDocument(source, format, [problem]);
  const { hasRetyped, hasUnknown } = composer;
  return {
    source,
    format,
    data: result.data,
    notes: [...notes, ...composer.notes],
    hasRetyped,
    hasUnknown,
    outline: () => outline,
  };
}
