import { findingOf, isError, isRejection, LIMITS, plural } from '@tfshape/core';
import type { Note } from '@tfshape/documents';

/** An alias or a shared layer can lead several inputs to one mistake. */
function keyOf({ range, finding: { code, message, path } }: Note): string {
  const isToldByMessage = code === 'missing-attribute' || code === 'condition';
  return `${range.start}:${code}:${isToldByMessage ? message : (path?.at(-1) ?? '')}`;
}

function byPlace(a: Note, b: Note): number {
  return a.range.start - b.range.start;
}

/** Of two that look alike, the one that Terraform refuses stays. */
function withoutRepeats<N extends Note>(notes: readonly N[]): N[] {
  const unique = new Map<string, N>();
  for (const note of notes) {
    const key = keyOf(note);
    const earlier = unique.get(key);
    if (!earlier || isRejection(note.finding) || !isRejection(earlier.finding)) unique.set(key, note);
  }
  return [...unique.values()];
}

/** It is as severe as the worst of those that it stands for, so that leaving them out changes no verdict. */
function countOf(leftOut: readonly Note[], first: Note): Note {
  const errors = leftOut.filter(({ finding }) => isError(finding)).length;
  const finding = findingOf(
    'limit',
    `This file has ${plural(leftOut.length, 'more problem')}, left out because ${LIMITS.diagnostics} are the limit.`,
    'Correct those that are shown, and run again.',
  );
  return { range: first.range, finding: errors > 0 ? finding : { ...finding, severity: 'warning' } };
}

/**
 * The notes of one file that are worth showing: each mistake once, in the order of the text. Past the limit, errors
 * take the places before warnings, and `count` tells of the rest.
 */
export function selectNotes<N extends Note>(notes: readonly N[]): { kept: readonly N[]; count?: Note } {
  if (notes.length < 2) return { kept: notes };
  const ranked = withoutRepeats(notes)
    .sort(byPlace)
    .sort((a, b) => Number(isError(b.finding)) - Number(isError(a.finding)));
  const leftOut = ranked.splice(LIMITS.diagnostics);
  const kept = ranked.sort(byPlace);
  return leftOut[0] ? { kept, count: countOf(leftOut, leftOut[0]) } : { kept };
}
