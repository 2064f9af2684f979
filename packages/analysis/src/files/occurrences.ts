import { groupBy, lazy, memoize } from '@tfshape/core';

const WORD = /[\p{L}\p{N}_]+/gu;

/** Finds many short texts in one long one, without a pass over it for each. */
export class Occurrences {
  readonly #text: string;
  readonly #byWord = lazy(() => groupBy(this.#text.matchAll(WORD), ([word]) => word));
  readonly #found = memoize((needle: string) => this.#search(needle));

  constructor(text: string) {
    this.#text = text;
  }

  /** The ascending offsets at which `needle` stands as whole words. One with no word is never found. */
  of(needle: string): readonly number[] {
    return this.#found(needle);
  }

  #search(needle: string): number[] {
    const words = Array.from(needle.matchAll(WORD), ({ 0: word, index }) => ({
      index,
      places: this.#byWord().get(word) ?? [],
    }));
    const [rarest] = words.sort((a, b) => a.places.length - b.places.length);
    const isWhole = (start: number): boolean =>
      start >= 0 &&
      this.#text.startsWith(needle, start) &&
      !this.#isInWord(start) &&
      !this.#isInWord(start + needle.length);
    return rarest ? rarest.places.map(({ index }) => index - rarest.index).filter(isWhole) : [];
  }

  #isInWord(offset: number): boolean {
    return offset > 0 && /^[\p{L}\p{N}_]{2}/u.test(this.#text.slice(offset - 1, offset + 1));
  }
}
