import { distance } from 'fastest-levenshtein';

/** Case and separators are the cheapest mistakes: `machineType` is `machine_type`. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

function sortedLetters(name: string): string {
  return [...name].sort().join('');
}

/** The candidate that `written` is most likely a misspelling of, if any is close enough. */
export function suggest(written: string, candidates: Iterable<string>): string | undefined {
  const folded = fold(written);
  let best: string | undefined;
  let bestCost = Math.min(3, Math.max(1, Math.floor(folded.length / 3))) + 1;
  for (const candidate of candidates) {
    const other = fold(candidate);
    if (Math.abs(other.length - folded.length) >= bestCost) continue;
    const edits = distance(folded, other);
    const swapped = edits === 2 && sortedLetters(folded) === sortedLetters(other);
    const cost = swapped ? 1 : edits;
    if (cost < bestCost && cost < other.length) [best, bestCost] = [candidate, cost];
  }
  return best;
}

export function didYouMean(written: string, candidates: Iterable<string>): string | undefined {
  const suggestion = suggest(written, candidates);
  return suggestion === undefined ? undefined : `Did you mean ${suggestion}?`;
}
