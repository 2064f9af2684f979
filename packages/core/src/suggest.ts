import { distance } from 'fastest-levenshtein';
import type { Remedy } from './diagnostic.js';

/** Case and separators are the cheapest mistakes: `machineType` is `machine_type`. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

function sortedLetters(name: string): string {
  return [...name].sort().join('');
}

/** Two letters that change places count as one edit. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && sortedLetters(a) === sortedLetters(b) ? 1 : edits;
}

/** The candidate that `written` is most likely a misspelling of, if any is close enough. */
export function suggest(written: string, candidates: Iterable<string>): string | undefined {
  const folded = fold(written);
  let best: string | undefined;
  let bestCost = Math.min(3, Math.max(1, Math.floor(folded.length / 3))) + 1;
  for (const candidate of candidates) {
    const other = fold(candidate);
    if (Math.abs(other.length - folded.length) >= bestCost) continue;
    const cost = editsBetween(folded, other);
    if (cost < bestCost && cost < other.length) [best, bestCost] = [candidate, cost];
  }
  return best;
}

export function didYouMean(written: string, candidates: Iterable<string>): string | undefined {
  const suggestion = suggest(written, candidates);
  return suggestion === undefined ? undefined : `Did you mean ${suggestion}?`;
}

/** The ways in which one name can miss another. A lower one is the likelier explanation. */
const MISS = { style: 0, slip: 1, reordered: 2, twoSlips: 3, oneWord: 4, none: 5 } as const;

/** No name is this long, and comparing takes the product of two lengths. */
const MAX_NAME_LENGTH = 200;

const MAX_EDITS = 3;
const SNAKE_CASE = /^[a-z\d]+(?:_[a-z\d]+)*$/;

function wordsOf(name: string): string[] {
  if (SNAKE_CASE.test(name)) return name.split('_');
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1_$2')
    .toLowerCase()
    .split(/[-_ ]+/)
    .filter(Boolean);
}

function isPluralOf(many: string, one: string): boolean {
  return many === `${one}s` || many === `${one}es` || many === one.replace(/y$/, 'ies');
}

/** What is left of two names without the words that both start with or end with. */
function differingWords(a: readonly string[], b: readonly string[]): [string[], string[]] {
  const [left, right] = [[...a], [...b]];
  while (left.length > 0 && left[0] === right[0]) for (const words of [left, right]) words.shift();
  while (left.length > 0 && left.at(-1) === right.at(-1)) for (const words of [left, right]) words.pop();
  return [left, right];
}

function missOf(written: readonly string[], name: readonly string[]): number {
  const [whole, other] = [written.join(''), name.join('')];
  if (whole === other) return MISS.style;
  const isFar = Math.abs(whole.length - other.length) > MAX_EDITS || distance(whole, other) > MAX_EDITS;
  if (isFar && !written.some((word) => name.includes(word))) return MISS.none;
  const shortest = Math.min(whole.length, other.length);
  const [left, right] = differingWords(written, name);
  if (left.length + right.length === 1 && shortest > 2) return MISS.oneWord;
  if (left.length > 1 && left.toSorted().join() === right.toSorted().join()) return MISS.reordered;
  const [a, b] = [left.join(''), right.join('')];
  // `ipv4` is no slip for `ipv6`, nor `zone_1` for `zone_2`.
  if (a.replace(/\d+/g, '0') === b.replace(/\d+/g, '0') && sortedLetters(a) !== sortedLetters(b)) return MISS.none;
  if (shortest > 1 && (isPluralOf(a, b) || isPluralOf(b, a))) return MISS.slip;
  const edits = editsBetween(a, b);
  if (edits === 1) return Math.max(whole.length, other.length) > 2 ? MISS.slip : MISS.none;
  // Opposites differ at the start (`ingress`, `egress`) or are short (`min`, `max`).
  const allowed = Math.min(MAX_EDITS, Math.floor(Math.max(a.length, b.length) / 3));
  return edits <= allowed && a[0] === b[0] ? MISS.twoSlips : MISS.none;
}

/**
 * The candidates that `written` is a near miss of: by spelling, case, separators, a plural, the order of its words,
 * or one word more or less. Only the likeliest kind of miss is returned, closest first, so several names mean doubt.
 */
export function nearNames(written: string, candidates: Iterable<string>): string[] {
  if (written.length > MAX_NAME_LENGTH) return [];
  let best: number = MISS.oneWord;
  let names = new Set<string>();
  const words = wordsOf(written);
  for (const name of candidates) {
    const miss = name === written || name.length > MAX_NAME_LENGTH ? MISS.none : missOf(words, wordsOf(name));
    if (miss < best) [best, names] = [miss, new Set()];
    if (miss === best) names.add(name);
  }
  return [...names].sort((a, b) => distance(written, a) - distance(written, b));
}

/** One letter of a short word can carry the meaning: `size_mb` is not `size_gb`, nor `host_id` `host_ip`. */
function changesShortWord(written: string, name: string): boolean {
  const [a = '', b = ''] = differingWords(wordsOf(written), wordsOf(name)).map((words) => words.join(''));
  return Math.max(a.length, b.length) <= (a.length === b.length ? 3 : 2) && sortedLetters(a) !== sortedLetters(b);
}

/** `isSet` says whether the mapping has a name already. */
type Renamer = (isSet: (name: string) => boolean) => Extract<Remedy, { kind: 'rename' }> | undefined;

/**
 * Finds the remedy for a key that is a near miss of one of `candidates`, in any number of mappings.
 * A word more or less is never certain, since `timeout` need not be in the unit of `timeout_ms`.
 */
export function renamerOf(written: string, candidates: Iterable<string>): Renamer {
  const names = nearNames(written, candidates);
  const [nearest] = names;
  if (nearest === undefined) return () => undefined;
  const isClear =
    names.length === 1 &&
    missOf(wordsOf(written), wordsOf(nearest)) < MISS.oneWord &&
    !changesShortWord(written, nearest);
  return (isSet) => {
    const free = names.find((name) => !isSet(name));
    return { kind: 'rename', to: free ?? nearest, isCertain: isClear && free !== undefined };
  };
}

/** The same for one mapping. */
export function renameRemedy(
  written: string,
  candidates: Iterable<string>,
  isSet: (name: string) => boolean,
): ReturnType<Renamer> {
  return renamerOf(written, candidates)(isSet);
}

/**
 * The candidates that share the most words with `written`, as an attribute often does with its former name:
 * `cluster_version` and `kubernetes_version`. The last word says what a thing is, so it counts double.
 */
export function relatedNames(written: string, candidates: Iterable<string>): string[] {
  const stemsOf = (name: string): string[] => wordsOf(name).map((word) => word.replace(/(?:ies|y|e?s|ed?)$/, ''));
  const words = stemsOf(written.slice(0, MAX_NAME_LENGTH));
  let best = 0.5;
  let names: string[] = [];
  for (const name of candidates) {
    const others = stemsOf(name);
    const shared = others.filter((word) => words.includes(word)).length + Number(words.at(-1) === others.at(-1));
    const isPart = written.length > 2 && (name.startsWith(written) || written.startsWith(`${name}_`));
    const score = Math.max((2 * shared) / (words.length + others.length + 2), isPart ? 0.5 : 0);
    if (score > best) [best, names] = [score, []];
    if (score === best) names.push(name);
  }
  return names;
}
