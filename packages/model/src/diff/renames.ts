import { childShapes, type Shape } from '../shape.js';

/** What is known of a variable, attribute or output that only one side has. */
export interface Named {
  readonly name: string;
  readonly description: string | undefined;
  readonly shape?: Shape;
}

/** Past this many pairs, comparing each with each takes too long, and none is taken for a rename. */
const MAX_PAIRS = 250_000;
const LIKE_NAME = 0.6;
const LIKE_DESCRIPTION = 0.8;
/** A description of fewer words, such as "Name.", is shared by things that have nothing to do with each other. */
const TELLING_WORDS = 3;

function wordsOf(text: string = ''): Set<string> {
  const words = text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return new Set(words.filter(Boolean).map((word) => word.replace(/(?<=..)(?:s|(?<=enable|disable)d)$/, '')));
}

/** From 0 to 1: the share of their members that two sets have in common. */
function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

function isWithin(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  return [...a].every((word) => b.has(word));
}

/** `refined` when one side only spells out what the other leaves open, as an object does for `any` or a map. */
function compareTypes(before: Shape | undefined, after: Shape | undefined): 'same' | 'refined' | 'other' {
  if (!before || !after) return 'same';
  if (before.kind !== after.kind) {
    const kinds = [before.kind, after.kind].sort().join();
    return kinds.includes('any') || kinds === 'map,object' || kinds === 'list,set' ? 'refined' : 'other';
  }
  if ('element' in before && 'element' in after) return compareTypes(before.element, after.element);
  const [old, now] = [before, after].map((shape) => new Set(childShapes(shape).map(([step]) => String(step))));
  return !old || !now || old.size + now.size === 0 || overlap(old, now) >= 0.5 ? 'same' : 'other';
}

interface Candidate extends Named {
  readonly nameWords: ReadonlySet<string>;
  readonly descriptionWords: ReadonlySet<string>;
}

/** Higher for a likelier rename, and 0 for none. */
function likeness(before: Candidate, after: Candidate): number {
  const types = compareTypes(before.shape, after.shape);
  if (types === 'other') return 0;
  const name = overlap(before.nameWords, after.nameWords);
  const isTelling = Math.min(before.descriptionWords.size, after.descriptionWords.size) >= TELLING_WORDS;
  const description = isTelling ? overlap(before.descriptionWords, after.descriptionWords) : 0;
  // A word more or less keeps the meaning. Another word, as in min_size and max_size, needs the description's support.
  const onlyAddsWords = isWithin(before.nameWords, after.nameWords) || isWithin(after.nameWords, before.nameWords);
  const hasLikeName = onlyAddsWords && (name >= LIKE_NAME || description >= LIKE_NAME);
  const hasLikeDescription = description === 1 || (description >= LIKE_DESCRIPTION && name > 0 && types === 'same');
  return hasLikeName || hasLikeDescription ? name + description + Number(types === 'same') / 10 : 0;
}

/** The new name for each old one. A pair counts only if each is the other's single best match among those left. */
export function findRenames(removed: readonly Named[], added: readonly Named[]): Map<string, string> {
  const renames = new Map<string, string>();
  if (removed.length * added.length > MAX_PAIRS) return renames;
  const prepare = (item: Named): Candidate => ({
    ...item,
    nameWords: wordsOf(item.name),
    descriptionWords: wordsOf(item.description),
  });
  const targets = added.map(prepare);
  const pairs = removed
    .map(prepare)
    .flatMap((from) => targets.map((to) => ({ from, to, score: likeness(from, to) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const settled = new Set<Candidate>();
  for (const pair of pairs) {
    const { from, to, score } = pair;
    if (settled.has(from) || settled.has(to)) continue;
    const rival = pairs.find(
      (other) =>
        other !== pair &&
        other.score === score &&
        (other.from === from ? !settled.has(other.to) : other.to === to && !settled.has(other.from)),
    );
    if (!rival) renames.set(from.name, to.name);
    settled.add(from).add(to);
    if (rival) settled.add(rival.from).add(rival.to);
  }
  return renames;
}

/** The entries of `side` that `other` lacks. */
export function onlyIn<T>(side: ReadonlyMap<string, T>, other: ReadonlyMap<string, unknown>): [string, T][] {
  return [...side].filter(([name]) => !other.has(name));
}
