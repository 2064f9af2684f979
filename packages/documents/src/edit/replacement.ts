import type { Range } from '@tfshape/core';

export interface Replacement extends Range {
  readonly text: string;
}

/** In the order of the text. An insertion comes before a replacement that starts at its offset. */
export function inOrder<R extends Range>(ranges: readonly R[]): R[] {
  return ranges.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

export function anyOverlap(ranges: readonly Range[]): boolean {
  return inOrder(ranges).some(({ start }, index, all) => start < (all[index - 1]?.end ?? 0));
}

/** Applies replacements that do not overlap. */
export function replaceRanges(text: string, replacements: readonly Replacement[]): string {
  const ordered = inOrder(replacements);
  const pieces = ordered.map((edit, index) => text.slice(ordered[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join('') + text.slice(ordered.at(-1)?.end ?? 0);
}
