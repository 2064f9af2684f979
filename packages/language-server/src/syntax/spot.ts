import type { Path, Range } from '@tfshape/core';

/** A key, or a value without parts, and its place among the others. */
export interface Spot {
  readonly part: 'key' | 'value';
  readonly range: Range;
  /** From the root of the file. That of a key ends in the key. A block's type and labels are steps too. */
  readonly path: Path;
  /** For a key, the other keys of its mapping. */
  readonly siblings: readonly string[];
}

/** Finds what is at an offset, however broken the text around it is. */
export type SpotFinder = (text: string, offset: number) => Spot | undefined;

/** A cursor just after a word is still on it. */
export function touches({ start, end }: Range, offset: number): boolean {
  return start <= offset && offset <= end;
}
