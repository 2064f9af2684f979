import { type Finding, findingOf, isError, isRejection, LIMITS, plural } from '@tfshape/core';
import type { Note } from '@tfshape/documents';

/** A finding that may stand for further ones, which were not worked out. */
export interface CountedFinding extends Finding {
  readonly others?: number;
}

/** Findings do not come in the order of the text, so more are held than can be shown. */
const MAX_HELD = 5 * LIMITS.diagnostics;

/**
 * Describes only as many mistakes as could be shown, since a description costs far more than its mistake does.
 * `describe` gets the first of each kind, so that no verdict changes, and a last finding counts the rest.
 */
export function describeFirst<Mistake extends { readonly kind: string }, F extends Finding>(
  mistakes: readonly Mistake[],
  describe: (mistakes: readonly Mistake[]) => F[],
): F[] {
  if (mistakes.length <= MAX_HELD) return describe(mistakes);
  const counts = new Map<string, number>();
  const firstLeftOut: Mistake[] = [];
  const first = mistakes.filter((mistake) => {
    const count = (counts.get(mistake.kind) ?? 0) + 1;
    counts.set(mistake.kind, count);
    if (count === MAX_HELD + 1) firstLeftOut.push(mistake);
    return count <= MAX_HELD;
  });
  const rest = firstLeftOut.flatMap((mistake) =>
    describe([mistake]).map((finding) => ({ ...finding, others: (counts.get(mistake.kind) ?? 0) - MAX_HELD - 1 })),
  );
  return [...describe(first), ...rest];
}

/** An alias or a shared layer can lead several inputs to one mistake. */
function keyOf({ range, finding: { code, message, path } }: Note): string {
  const isToldByMessage = code === 'missing-attribute' || code === 'condition';
  return `${range.start}:${code}:${isToldByMessage ? message : path?.at(-1)}`;
}

function byPlace(a: Note, b: Note): number {
  return a.range.start - b.range.start;
}

/** The notes of one file that are worth showing. Past the limit it keeps little more than a count. */
export class Selection<N extends Note> {
  readonly #held = new Map<string, N>();
  readonly #heldBySeverity = { error: 0, warning: 0 };
  readonly #passedOver = new Set<string>();
  #undescribed = 0;

  add(note: N): void {
    const finding: CountedFinding = note.finding;
    const key = keyOf(note);
    const earlier = this.#held.get(key);
    this.#undescribed += finding.others ?? 0;
    if (earlier) {
      // Of two that look alike, the one that Terraform refuses stays.
      if (isRejection(finding) || !isRejection(earlier.finding)) this.#held.set(key, note);
    } else if (this.#heldBySeverity[finding.severity]++ < MAX_HELD) this.#held.set(key, note);
    else this.#passedOver.add(key);
  }

  /**
   * Each mistake once, in the order of the text. Past the limit, errors take the places before warnings, and `count`
   * tells of the rest. It is as severe as the worst of them, so that leaving them out changes no verdict.
   */
  result(): { readonly kept: readonly N[]; readonly count?: Note } {
    const ranked = [...this.#held.values()].sort(byPlace);
    if (ranked.length <= LIMITS.diagnostics && this.#undescribed === 0) return { kept: ranked };
    ranked.sort((a, b) => Number(isError(b.finding)) - Number(isError(a.finding)));
    const leftOut = ranked.splice(LIMITS.diagnostics);
    const kept = ranked.sort(byPlace);
    const total = leftOut.length + this.#passedOver.size + this.#undescribed;
    const next = leftOut[0] ?? kept.at(-1);
    if (total === 0 || !next) return { kept };
    const finding = findingOf(
      'limit',
      `This file has ${plural(total, 'more problem')}, left out because ${LIMITS.diagnostics} are the limit.`,
      'Correct those that are shown, and run again.',
    );
    return { kept, count: { range: next.range, finding: { ...finding, severity: next.finding.severity } } };
  }
}
