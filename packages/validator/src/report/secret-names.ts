import { memoize, type Range, suggest } from '@tfshape/core';
import { type Data, isList, isRecord } from '@tfshape/hcl';
import { EACH, escapePattern, type ObjectShape, walkShapes, withEphemeralAsSensitive } from '@tfshape/model';

/** The names in an interface that matter for secrecy. */
export interface NameSets {
  /** Attributes that are sensitive, or are collections of sensitive values. */
  readonly secret: ReadonlySet<string>;
  /** Attributes with a secret among their own attributes. The empty name is the root. */
  readonly holders?: ReadonlySet<string>;
  /** Every attribute. Any other name that is near a secret one is taken for a misspelling of it. */
  readonly known?: ReadonlySet<string>;
}

export function secretNamesOf(root: ObjectShape, more: readonly string[] = []): NameSets {
  const names = { secret: new Set(more), holders: new Set<string>(), known: new Set<string>() };
  for (const [shape, path] of walkShapes(withEphemeralAsSensitive(root))) {
    const named = path.filter((step) => typeof step === 'string' && step !== EACH).map(String);
    names.known.add(named.at(-1) ?? '');
    if (!shape.sensitive) continue;
    names.secret.add(named.at(-1) ?? '');
    names.holders.add(named.at(-2) ?? '');
  }
  return names;
}

const WORD = /[\p{L}_][\w-]*/gu;
const ASSIGNED_NAME = /(?<![\w-])([\w-]+)["']? *[:=] */g;

/** Tells from names alone what may be secret. */
export class SecretNames {
  readonly isEmpty: boolean;
  readonly isSecret: (name: string) => boolean;
  readonly #sets: Required<NameSets>;
  readonly #anySecret: RegExp;
  readonly #isTelling = memoize(
    (key: string) => this.isSecret(key) || this.isHolder(key) || this.runOn(key) !== undefined,
  );

  constructor({ secret, holders = new Set(), known = new Set() }: NameSets) {
    this.#sets = { secret, holders, known };
    this.isEmpty = secret.size === 0;
    this.isSecret = memoize((name) => secret.has(name) || (!known.has(name) && suggest(name, secret) !== undefined));
    this.#anySecret = new RegExp([...secret].map(escapePattern).join('|'));
  }

  isHolder(name: string): boolean {
    return this.#sets.holders.has(name);
  }

  isKnown(name: string): boolean {
    return this.#sets.known.has(name);
  }

  resemblesKnown(name: string): boolean {
    return this.isKnown(name) || suggest(name, this.#sets.known) !== undefined;
  }

  /** The name in a key such as `password:hunter2`, where a space is missing. */
  runOn(key: string): string | undefined {
    const name = leadingName(key);
    return name !== undefined && this.isSecret(name) ? name : undefined;
  }

  /** False only if no search of a plain document with this data and text would find a secret. */
  mayHoldSecret(data: Data | undefined, text: string): boolean {
    const hasTellingKey = (part: Data | undefined): boolean => {
      if (isList(part)) return part.some(hasTellingKey);
      if (isRecord(part)) for (const key in part) if (this.#isTelling(key) || hasTellingKey(part[key])) return true;
      return false;
    };
    return this.isHolder('') || this.#anySecret.test(text) || hasTellingKey(data);
  }

  mentionsSecret(text: string): boolean {
    return [...new Set(text.match(WORD))].some((word) => this.isSecret(word) || this.isHolder(word));
  }

  /** Whether text such as `web password:hunter2` gives a value to a secret name. */
  assignsSecret(text: string): boolean {
    if (!this.#anySecret.test(text)) return false;
    return this.#sets.secret.has(leadingName(text) ?? ' ') || this.#assignedValueIn(text) !== undefined;
  }

  /** The values that comments give to secret names. */
  commentedOut(text: string): Range[] {
    if (!this.#anySecret.test(text)) return [];
    return [...text.matchAll(/(?:#|\/\/)[^\r\n]*/g)].flatMap(({ 0: comment, index }) => {
      const start = this.#assignedValueIn(comment);
      return start === undefined ? [] : [{ start: index + start, end: index + comment.length }];
    });
  }

  #assignedValueIn(text: string): number | undefined {
    for (const { 0: found, 1: name = '', index } of text.matchAll(ASSIGNED_NAME))
      if (this.#sets.secret.has(name)) return index + found.length;
    return undefined;
  }
}

/** The name before the first colon, equals sign or space. */
export function leadingName(text: string): string | undefined {
  return /^[\w-]+(?=[:= ])/.exec(text)?.[0];
}
