import { lazy, type Range, type Source } from '@tfshape/core';
import type { Shape } from '../shape.js';

/** Code that was commented out, and directions to tools, describe nothing. */
const NOT_PROSE = /^(?:[\w-]+\s*=|[\])}]|tflint-|tfdoc:|tfshape[:-]|tfsec:|checkov:|TODO\b|FIXME\b)/;

/** Terraform can mark only a whole variable. This comment marks one attribute, for tfshape. */
export const SENSITIVE_MARK = 'tfshape:sensitive';

export type Remarks = Pick<Shape, 'description' | 'sensitive'>;

/** The comments of a file, found by the code that they stand beside. */
export class Comments {
  readonly #source: Source;
  readonly #endingOnLine: () => ReadonlyMap<number, Range>;

  constructor(source: Source, ranges: readonly Range[]) {
    this.#source = source;
    this.#endingOnLine = lazy(() => new Map(ranges.map((range) => [source.position(range.end).line, range])));
  }

  /** The comments directly above an item that begins its line, and the one that ends that line. */
  describe(item: Range): Remarks {
    if (!this.#beginsLine(item)) return {};
    const { line } = this.#source.position(item.start);
    const found = [this.#endingOnLine().get(line)];
    for (let above = this.#endingOnLine().get(line - 1); above && this.#beginsLine(above); ) {
      found.unshift(above);
      above = this.#endingOnLine().get(this.#source.position(above.start).line - 1);
    }
    if (found.length === 1 && !found[0]) return { description: undefined, sensitive: undefined };
    const lines = found.flatMap((range) => (range ? this.#source.slice(range).replace(/\*\/$/, '').split('\n') : []));
    const texts = lines.map((text) => text.replace(/^\s*(?:#+|\/\/+|\/?\*+)?/, '').trim());
    const prose = texts.filter((text) => text && !NOT_PROSE.test(text));
    return { description: prose.join(' ') || undefined, sensitive: texts.includes(SENSITIVE_MARK) || undefined };
  }

  #beginsLine({ start }: Range): boolean {
    const { text } = this.#source;
    let offset = start - 1;
    while (text[offset] === ' ' || text[offset] === '\t') offset--;
    return offset < 0 || text[offset] === '\n';
  }
}
