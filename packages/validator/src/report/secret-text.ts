import type { Range } from '@tfshape/core';
import { dereference, type Entry, isBlank, type Mapping, type Outline, type Scalar } from '@tfshape/documents';
import type { SecretNames } from './secret-names.js';

/** A comment after a secret may hold the previous one. */
const TRAILING_COMMENT = /[ \t,]*(?:#|\/\/|\/\*)[^\r\n]*/y;
const SEPARATOR = /[ \t]*[:=]?[ \t]*/y;

function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** Asterisks, with the lines and columns of the text. */
export function blot(text: string): string {
  return text.replace(/[^\r\n]/g, '*');
}

/** `text` with asterisks over the ranges, which may overlap. */
export function blotRanges(text: string, ranges: readonly Range[]): string {
  if (ranges.length === 0) return text;
  const parts: string[] = [];
  let done = 0;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    parts.push(text.slice(done, from), blot(text.slice(from, end)));
    done = end;
  }
  return parts.join('') + text.slice(done);
}

/** Where the secrets are in the text of one document, however YAML has read them. */
export class SecretText {
  readonly ranges: Range[] = [];
  /** The offsets of keys that are no names, but the rest of a secret that a comma or a brace has cut. */
  readonly pieces = new Set<number>();
  /** Secrets that an anchor shares with other places, where nothing marks them as sensitive. */
  readonly shared: Scalar[] = [];
  readonly #text: string;
  readonly #names: SecretNames;
  readonly #visited = new Set<Outline>();

  constructor(text: string, root: Outline, names: SecretNames) {
    this.#text = text;
    this.#names = names;
    this.#search(root, names.isHolder(''));
    for (const range of names.commentedOut(text)) this.ranges.push(range);
  }

  #cover(start: number, end: number): void {
    this.ranges.push({ start, end: endOfMatch(TRAILING_COMMENT, this.#text, end) });
  }

  #search(node: Outline, inHolder: boolean): void {
    if (node.kind === 'sequence') for (const item of node.items) this.#search(item, inHolder);
    else if (node.kind === 'mapping') this.#searchMapping(node, inHolder);
    else if (inHolder) this.#hide(node);
    else if (node.kind === 'scalar' && this.#embedsSecret(node)) this.#cover(node.start, node.end);
  }

  /** A computed value may hold secrets under their own names, and so may text that swallowed the next line. */
  #embedsSecret({ value, typed, start, end }: Scalar): boolean {
    if (typeof value === 'string' && typed !== undefined) return this.#names.assignsSecret(typed);
    return typed === undefined && typeof value !== 'string' && this.#names.mentionsSecret(this.#text.slice(start, end));
  }

  #searchMapping({ entries }: Mapping, inHolder: boolean): void {
    const names = this.#names;
    let secret: Entry | undefined;
    for (const entry of entries) {
      const { name, key, value } = entry;
      const isUndeclared = inHolder && !names.isKnown(name);
      if (secret && this.#continues(secret, entry)) {
        this.pieces.add(key.start);
        this.#cover(secret.value.end, value.end);
        secret = entry;
        continue;
      }
      const runsOn = names.runOn(name) !== undefined;
      if (runsOn) this.#cover(key.start, key.end);
      secret = runsOn || names.isSecret(name) ? entry : undefined;
      if (secret) this.#hideValue(entry);
      else if (isUndeclared && dereference(value).kind === 'scalar') this.#hideValue(entry, false);
      else this.#search(value, isUndeclared || names.isHolder(name));
    }
  }

  /** Between braces, a comma ends unquoted text, and what follows it is read as a key. */
  #continues(previous: Entry, entry: Entry): boolean {
    const gap = this.#text.slice(previous.value.end, entry.key.start);
    const isQuoted = /["']/.test(this.#text.charAt(previous.value.start));
    if (isQuoted || previous.value.kind !== 'scalar' || !/^\s*,\s*$/.test(gap) || !this.#isUnquoted(entry))
      return false;
    return this.#hasNoColon(entry) || (gap === ',' && !this.#names.resemblesKnown(entry.name));
  }

  #isUnquoted({ key }: Entry): boolean {
    return key.typed !== undefined;
  }

  #hasNoColon({ key, value }: Entry): boolean {
    return isBlank(value) && value.start === key.end;
  }

  /** YAML takes the start of a secret such as `&abc` for an anchor, so all that follows the key is covered. */
  #hideValue({ key, value }: Entry, isCertain: boolean = true): void {
    this.#cover(Math.min(endOfMatch(SEPARATOR, this.#text, key.end), value.start), value.end);
    if (isCertain) this.#follow(value, false);
    else if (value.kind === 'alias') this.#cover(value.target.start, value.target.end);
  }

  #hide(node: Outline): void {
    this.#cover(node.start, node.end);
    if (node.kind === 'alias') this.#cover(node.target.start, node.target.end);
  }

  /** Looks into a secret. An alias brings in text from elsewhere, which is then as secret as the alias. */
  #follow(node: Outline, inAnchor: boolean): void {
    if (node.anchor !== undefined) {
      if (this.#visited.has(node)) return;
      this.#visited.add(node);
      this.#cover(node.start, node.end);
    }
    const isShared = inAnchor || node.anchor !== undefined;
    if (node.kind === 'alias') this.#follow(node.target, true);
    else if (node.kind === 'sequence') for (const item of node.items) this.#follow(item, isShared);
    else if (node.kind === 'mapping') this.#followMapping(node, isShared);
    else if (isShared && node.value !== null && typeof node.value !== 'boolean') this.shared.push(node);
  }

  #followMapping({ entries }: Mapping, isShared: boolean): void {
    for (const [index, entry] of entries.entries()) {
      const previous = entries[index - 1];
      if (this.#hasNoColon(entry) || (previous && this.#continues(previous, entry))) this.pieces.add(entry.key.start);
      this.#follow(entry.value, isShared);
    }
  }
}
