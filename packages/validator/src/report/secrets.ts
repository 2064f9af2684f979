import { memoize, type Path, type Range, suggest } from '@tfshape/core';
import type { Document } from '@tfshape/documents';
import { dereference, type Outline } from '@tfshape/documents';
import { type Data, isList, isRecord, mapChildren, printDataInline } from '@tfshape/hcl';
import {
  childShape,
  containsSensitive,
  EACH,
  type ObjectShape,
  REDACTED,
  redact,
  type Shape,
  shapeAt,
  walkShapes,
} from '@tfshape/model';

const MAX_SHOWN = 60;

/** The names in an interface that matter for secrecy. */
export interface SecretNames {
  /** Attributes that are sensitive, or are collections of sensitive values. */
  readonly secret: ReadonlySet<string>;
  /** Attributes with a secret among their own attributes. The empty name is the root. */
  readonly holders: ReadonlySet<string>;
  readonly known: ReadonlySet<string>;
}

export function secretNamesOf(root: ObjectShape, more: readonly string[] = []): SecretNames {
  const names = { secret: new Set(more), holders: new Set<string>(), known: new Set<string>() };
  for (const [shape, path] of walkShapes(root)) {
    const named = path.filter((step) => typeof step === 'string' && step !== EACH) as string[];
    names.known.add(named.at(-1) ?? '');
    if (!shape.sensitive) continue;
    names.secret.add(named.at(-1) ?? '');
    names.holders.add(named.at(-2) ?? '');
  }
  return names;
}

/**
 * Keeps sensitive values out of reports. It goes by names as well as by paths, because a secret
 * under a misspelt or misplaced key is still a secret.
 */
export class Secrets {
  readonly #names: SecretNames;
  readonly #root: Shape | undefined;
  readonly #isSecretName: (name: string) => boolean;

  constructor(names: SecretNames, root?: Shape) {
    this.#names = names;
    this.#root = root;
    this.#isSecretName = memoize(
      (name: string) => names.secret.has(name) || (!names.known.has(name) && suggest(name, names.secret) !== undefined),
    );
  }

  hides(path: Path): boolean {
    if (this.#names.secret.size === 0) return false;
    if (!this.#root) return path.some((step) => this.#isSecretName(String(step)));
    const shape = shapeAt(this.#root, path);
    return (
      (shape !== undefined && containsSensitive(shape)) ||
      path.some((_, index) => shapeAt(this.#root, path.slice(0, index))?.sensitive)
    );
  }

  /** A copy with a placeholder for each sensitive part. */
  redact(data: Data): Data {
    if (this.#root) return redact(data, this.#root);
    return mapChildren(data, (child, step) => (this.#isSecretName(String(step)) ? REDACTED : this.redact(child)));
  }

  /** A value in a few words, for a message. */
  show(data: Data | undefined, path: Path): string {
    if (data === null || data === undefined) return 'null';
    if (isList(data) || isRecord(data)) return isList(data) ? 'a list' : 'a mapping';
    if (this.hides(path)) return 'a sensitive value';
    const text = printDataInline(data);
    return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  }

  /** The path without the keys of sensitive maps, and without a secret that ran into its key. */
  safePath(path: Path): Path {
    if (this.#names.secret.size === 0) return path;
    let shape = this.#root;
    let inside = false;
    return path.map((step) => {
      inside ||= Boolean(shape?.sensitive);
      const isData = inside && typeof step === 'string' && shape?.kind !== 'object';
      shape = shape && childShape(shape, step);
      return isData ? EACH : (this.#runOn(String(step)) ?? step);
    });
  }

  /** The document's text with every secret overwritten, or `undefined` if they cannot be found. */
  maskedText({ source: { text }, outline }: Document): string | undefined {
    if (this.#names.secret.size === 0) return text;
    const root = outline();
    if (!root) return this.#names.holders.has('') || this.#mentionsSecret(text) ? undefined : text;
    const ranges: Range[] = [];
    this.#collect(root, this.#names.holders.has(''), text, ranges);
    let masked = '';
    for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
      // A comment after a secret may hold the previous one.
      const trailer = /[ \t,]*(?:#|\/\/|\/\*)[^\r\n]*/y;
      trailer.lastIndex = end;
      const from = Math.max(start, masked.length);
      masked +=
        text.slice(masked.length, from) +
        text.slice(from, trailer.test(text) ? trailer.lastIndex : end).replace(/[^\r\n]/g, '*');
    }
    return masked + text.slice(masked.length);
  }

  #mentionsSecret(text: string): boolean {
    const words = new Set(text.match(/[\p{L}_][\w-]*/gu));
    return [...words].some((word) => this.#isSecretName(word) || this.#names.holders.has(word));
  }

  /** The name in a key such as `password:hunter2`, where a space is missing. */
  #runOn(key: string): string | undefined {
    const name = /^[\w-]+(?=[:= ])/.exec(key)?.[0];
    return name !== undefined && this.#isSecretName(name) ? name : undefined;
  }

  #collect(node: Outline, inHolder: boolean, text: string, ranges: Range[]): void {
    if (node.kind === 'sequence') for (const item of node.items) this.#collect(item, inHolder, text, ranges);
    if (inHolder && (node.kind === 'scalar' || node.kind === 'alias')) this.#mask(node, ranges);
    // A computed value may hold secrets under their own names.
    const isComputed = node.kind === 'scalar' && typeof node.value !== 'string' && node.typed === undefined;
    if (isComputed && this.#mentionsSecret(text.slice(node.start, node.end))) ranges.push(node);
    if (node.kind !== 'mapping') return;
    for (const { name, key, value } of node.entries) {
      if (this.#runOn(name)) ranges.push(key);
      const isStray = inHolder && !this.#names.known.has(name) && dereference(value).kind === 'scalar';
      if (this.#isSecretName(name) || isStray) this.#mask(value, ranges);
      else
        this.#collect(value, this.#names.holders.has(name) || (inHolder && !this.#names.known.has(name)), text, ranges);
    }
  }

  /** An alias brings in text from elsewhere, which is then as secret as the alias. */
  #mask(node: Outline, ranges: Range[]): void {
    ranges.push(node);
    if (node.kind === 'alias') this.#mask(node.target, ranges);
    if (node.kind === 'sequence') for (const item of node.items) this.#mask(item, ranges);
    if (node.kind === 'mapping') for (const { value } of node.entries) this.#mask(value, ranges);
  }
}
