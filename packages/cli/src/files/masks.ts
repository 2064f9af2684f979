import { type Range, Source } from '@tfshape/core';
import { type Outline, readDocument } from '@tfshape/documents';
import { attributeNamed, type Block, parseHcl } from '@tfshape/hcl';
import {
  containsSensitive,
  type ModuleInterface,
  redactWords,
  sensitiveDefaults,
  shapeAt,
  walkShapes,
  withEphemeralAsSensitive,
} from '@tfshape/model';
import { blot, blotRanges, callsIn, valuesIn } from '@tfshape/validator/internal';
import { generatorOf } from './generators.js';

/** A text with asterisks over its secrets, line for line. `undefined` if they cannot be found. */
export type Mask = (text: string) => string | undefined;

const MARK = /\b(?:sensitive|ephemeral)"?\s*[:=]\s*"?true|tfshape:sensitive/;

/** A shorter secret would blot out ordinary words, and so give itself away. */
const MIN_WORD_LENGTH = 4;

/** Several masks of one text as one, which hides what any of them does. */
export function overlay(masked: readonly (string | undefined)[]): string | undefined {
  if (masked.includes(undefined)) return undefined;
  return masked[0]?.replace(/[^*]/g, (char, index: number) =>
    masked.every((text) => text?.[index] === char) ? char : '*',
  );
}

/** The value of each `default` keyword in a schema. */
function defaultsIn(node: Outline): Range[] {
  if (node.kind === 'sequence') return node.items.flatMap(defaultsIn);
  if (node.kind !== 'mapping') return [];
  return node.entries.flatMap(({ name, value }) => (name === 'default' ? [value] : defaultsIn(value)));
}

/**
 * Finds the secrets in a generated file. The file on disk may come from an earlier state of the module, so its own
 * marks count as well as the module's.
 */
class GeneratedSecrets {
  readonly #module: ModuleInterface | undefined;
  /** Attributes that are sensitive, hold something that is, or lie inside something that is. */
  readonly #names = new Set<string>();
  readonly #words: readonly string[];

  constructor(module: ModuleInterface | undefined) {
    this.#module = module && withEphemeralAsSensitive(module);
    this.#words = module ? sensitiveDefaults(module).flatMap(({ texts }) => texts) : [];
    for (const [shape, path] of this.#module ? walkShapes(this.#module) : []) {
      const isInside = path.some((_, length) => shapeAt(this.#module, path.slice(0, length))?.sensitive);
      if (isInside || containsSensitive(shape)) this.#names.add(String(path.at(-1)));
    }
  }

  mask(text: string): string | undefined {
    const ranges = this.#rangesIn(text);
    if (!ranges) return this.#names.size > 0 || MARK.test(text) ? undefined : text;
    // A description may quote a default.
    const quoted = ranges.flatMap(({ start, end }) => [
      ...text.slice(start, end).matchAll(/"((?:[^"\\\n]|\\.)*)"(?!:)/g),
    ]);
    const words = [...this.#words, ...quoted.map(([, word = '']) => word)];
    return redactWords(
      blotRanges(text, ranges),
      new Set(words.filter(({ length }) => length >= MIN_WORD_LENGTH)),
      blot,
    );
  }

  #rangesIn(text: string): Range[] | undefined {
    if (text.trimStart().startsWith('{')) return this.#inSchema(text);
    const generator = generatorOf(text);
    if (generator === 'tfshape types') return this.#inTypes(text);
    if (generator === 'tfshape docs' || /^\||<!--/m.test(text)) return this.#inTables(text);
    const { body, problems } = parseHcl(text);
    return problems.length > 0 ? undefined : body.blocks.flatMap((block) => this.#inBlock(block, text));
  }

  #inSchema(text: string): Range[] | undefined {
    const root = readDocument(new Source('schema.json', text)).outline();
    const variables = root?.kind === 'mapping' ? root.members.get('properties')?.value : undefined;
    if (variables?.kind !== 'mapping') return undefined;
    return variables.entries
      .filter(({ name, value }) => this.#names.has(name) || MARK.test(text.slice(value.start, value.end)))
      .flatMap(({ value }) => defaultsIn(value));
  }

  #inBlock({ type, labels: [label = ''], body }: Block, text: string): Range[] {
    if (type === 'module') {
      // Nothing says any more whether a variable that has been removed was sensitive.
      const doubtful = body.attributes.filter(
        ({ name }) => this.#names.has(name) || !this.#module?.attributes.has(name),
      );
      return doubtful.flatMap(({ value }) => callsIn(value, 'try')[0]?.slice(1) ?? []);
    }
    if (type !== 'variable' || !(this.#names.has(label) || MARK.test(text.slice(body.start, body.end)))) return [];
    const nested = valuesIn(body).flatMap((value) => callsIn(value, 'optional').flatMap((args) => args.slice(1)));
    const own = attributeNamed(body, 'default')?.value;
    return own ? [own, ...nested] : nested;
  }

  #inTypes(text: string): Range[] {
    return [...text.matchAll(/@default (.*?)\s*\*\/\s*"?([^\s"?:]+)/dgs)].flatMap(({ 2: name = '', indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      return this.#names.has(name) ? [{ start, end }] : [];
    });
  }

  /** Types and defaults stand as code in the row that starts with the name. */
  #inTables(text: string): Range[] {
    return [...text.matchAll(/^\|([^|\n]*)\|.*/gm)].flatMap(({ 0: row, 1: cell = '', index }) => {
      const words =
        cell
          .replaceAll('\\', '')
          .replaceAll('&#95;', '_')
          .match(/[\w-]+/g) ?? [];
      if (!words.some((word) => this.#names.has(word))) return [];
      const offset = index + cell.length + 1;
      const codes = [...row.slice(cell.length + 1).matchAll(/<(code|pre)\b.*?<\/\1>|`[^`]*`/g)];
      return codes.map((code) => ({ start: offset + code.index, end: offset + code.index + code[0].length }));
    });
  }
}

/** The mask for a file that a generator made from this interface, or from an earlier state of it. */
export function maskGenerated(module: ModuleInterface | undefined): Mask {
  const secrets = new GeneratedSecrets(module);
  return (text) => secrets.mask(text);
}

/**
 * The parts of a `.tf` file to hide when only the blocks that `isShown` picks are understood. Whatever else the file
 * sets could be a secret: a default, a local value, a provider's credentials or another module's argument.
 */
export function rangesBeyond(text: string, isShown: (block: Block) => boolean): Range[] {
  const { body, comments } = parseHcl(text);
  const shown = body.blocks.filter(isShown);
  const isOutside = (comment: Range): boolean =>
    !shown.some(({ start, end }) => start <= comment.start && comment.start < end);
  const others = body.blocks.filter((block) => !shown.includes(block));
  return [...comments.filter(isOutside), ...others.flatMap((block) => valuesIn(block.body))];
}
