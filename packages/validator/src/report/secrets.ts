import { memoizeWeakly, type Path } from '@tfshape/core';
import type { Document } from '@tfshape/documents';
import { type Data, isList, isRecord, mapChildren, printDataInline, scalarText } from '@tfshape/hcl';
import {
  childShape,
  containsSensitive,
  EACH,
  REDACTED,
  redact,
  redactWords,
  type Shape,
  shapeAt,
  withEphemeralAsSensitive,
} from '@tfshape/model';
import { type MarkedCode, markedCode } from './marked-code.js';
import { leadingName, type NameSets, SecretNames } from './secret-names.js';
import { blotRanges, SecretText } from './secret-text.js';

export { secretNamesOf } from './secret-names.js';

type FoundSecrets = Pick<SecretText, 'ranges' | 'pieces' | 'shared'>;

const MAX_SHOWN = 60;
const NONE: ReadonlySet<string> = new Set();
const NOTHING_FOUND = { found: { ranges: [], pieces: new Set<number>(), shared: [] } };

function abbreviate(data: Data): string {
  const text = printDataInline(data);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Only YAML has aliases, and looking for them costs a second reading. */
function mayHaveAliases({ format, source }: Document): boolean {
  return format === 'yaml' && source.text.includes('&') && source.text.includes('*');
}

/**
 * Keeps sensitive values out of reports: every value, path and line of a file that is printed passes through here.
 * It goes by names as well as by paths, because a secret under a misspelt or misplaced key is still a secret.
 */
export class Secrets {
  readonly #names: SecretNames;
  readonly #root: Shape | undefined;
  /** `found` is `undefined` for a document that cannot be read. Most have no secret, and are spared the making of an outline. */
  readonly #scan = memoizeWeakly((document: Document): { readonly found: FoundSecrets | undefined } => {
    const { source, data, isPlain } = document;
    if (isPlain && !this.#names.mayHoldSecret(data, source.text)) return NOTHING_FOUND;
    const root = document.outline();
    return { found: root && new SecretText(source.text, root, this.#names) };
  });
  readonly #marked = memoizeWeakly(markedCode);
  readonly #shared = memoizeWeakly((document: Document): ReadonlySet<string> => {
    const shared = this.#scan(document).found?.shared ?? [];
    // Each way in which a message may spell one.
    return new Set(shared.flatMap(({ value, typed }) => [scalarText(value) ?? '', typed ?? '', abbreviate(value)]));
  });

  /** Without `root`, the names alone decide: `new Secrets({ secret: new Set(['password']) })`. */
  constructor(names: NameSets, root?: Shape) {
    this.#names = new SecretNames(names);
    this.#root = root && withEphemeralAsSensitive(root);
  }

  hides(path: Path): boolean {
    if (this.#names.isEmpty) return false;
    if (!this.#root) return path.some((step) => this.#names.isSecret(String(step)));
    const shape = shapeAt(this.#root, path);
    return (
      (shape !== undefined && containsSensitive(shape)) ||
      path.some((_, index) => shapeAt(this.#root, path.slice(0, index))?.sensitive)
    );
  }

  /** A copy with a placeholder for each sensitive part, and for each value that `documents` share with one. */
  redact(data: Data, documents: readonly Document[] = []): Data {
    if (this.#names.isEmpty) return data;
    const shared = documents.map((document) => this.#sharedIn(document)).filter(({ size }) => size > 0);
    const withoutShared = (part: Data): Data => {
      if (isList(part) || isRecord(part)) return mapChildren(part, withoutShared);
      const text = scalarText(part);
      return text && shared.some((texts) => texts.has(text)) ? REDACTED : part;
    };
    const redacted = this.#root ? redact(data, this.#root) : this.#redactByName(data);
    return shared.length > 0 ? withoutShared(redacted) : redacted;
  }

  /** A value in a few words, for a message. */
  show(data: Data | undefined, path: Path): string {
    if (data === null || data === undefined) return 'null';
    if (isList(data) || isRecord(data)) return isList(data) ? 'a list' : 'a mapping';
    const isSecret = this.hides(path) || (typeof data === 'string' && this.#names.assignsSecret(data));
    return isSecret ? 'a sensitive value' : abbreviate(data);
  }

  /** The path without the keys of sensitive maps, and without a secret that ran into its key. */
  safePath(path: Path): Path {
    if (this.#names.isEmpty) return path;
    let shape = this.#root;
    let inside = false;
    return path.map((step) => {
      inside ||= Boolean(shape?.sensitive);
      const parent = shape;
      shape = shape && childShape(shape, step);
      if (typeof step === 'number') return step;
      if (!inside) return this.#names.runOn(step) ?? step;
      if (parent?.kind !== 'object') return EACH;
      return shape ? step : (leadingName(step) ?? step);
    });
  }

  /** What takes from words about the value at `path` in a document the secrets that their writer could not know of. */
  censorFor(document: Document, path: Path): (words: string) => string {
    const safe = this.safePath(path);
    const secrets = path.filter((step, index) => step !== safe[index]).map(String);
    for (const text of this.#markedIn(document).texts) secrets.push(text, abbreviate(text));
    for (const text of this.#sharedIn(document)) secrets.push(text);
    return (words) => (secrets.length === 0 ? words : redactWords(words, secrets));
  }

  /** Whether the key at this offset is really a piece of a secret, which YAML has cut off. */
  isPiece(document: Document, offset: number): boolean {
    return !this.#names.isEmpty && Boolean(this.#scan(document).found?.pieces.has(offset));
  }

  /** The document's text with every secret overwritten, or `undefined` if they cannot be found. */
  maskedText(document: Document): string | undefined {
    const text = blotRanges(document.source.text, this.#markedIn(document).ranges);
    if (this.#names.isEmpty) return text;
    const { found } = this.#scan(document);
    if (found) return blotRanges(text, found.ranges);
    return this.#names.isHolder('') || this.#names.mentionsSecret(document.source.text) ? undefined : text;
  }

  #sharedIn(document: Document): ReadonlySet<string> {
    return this.#names.isEmpty || !mayHaveAliases(document) ? NONE : this.#shared(document);
  }

  #markedIn({ format, source }: Document): MarkedCode {
    return format === 'module-call' ? this.#marked(source) : { ranges: [], texts: [] };
  }

  #redactByName(data: Data): Data {
    if (!isRecord(data)) return mapChildren(data, (child) => this.#redactByName(child));
    let followsSecret = false;
    const entries = Object.entries(data).flatMap(([key, value]): [string, Data][] => {
      // What a comma cuts off a secret becomes a key with no value.
      if (followsSecret && value === null && !this.#names.isKnown(key)) return [];
      const name = this.#names.runOn(key) ?? key;
      followsSecret = this.#names.isSecret(name);
      return [[name, followsSecret ? REDACTED : this.#redactByName(value)]];
    });
    return Object.fromEntries(entries);
  }
}
