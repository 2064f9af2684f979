import { listWords, memoizeWeakly, type Path, printPath, suggest } from '@tfshape/core';
import { type Data, dataAt } from '@tfshape/hcl';
import { EACH, type ObjectShape, type Shape, shapeAt, walkShapes } from '@tfshape/model';

/** What the author of an undeclared key probably meant. `meant` may hold `EACH`. */
export interface Guess {
  readonly meant?: Path;
  readonly help: string;
}

const MAX_LISTED = 12;

const pathsByName = memoizeWeakly((root: Shape): ReadonlyMap<string, readonly Path[]> => {
  const index = new Map<string, Path[]>();
  for (const [, path] of walkShapes(root)) {
    const name = path.at(-1);
    if (typeof name === 'string' && name !== EACH) index.set(name, [...(index.get(name) ?? []), path]);
  }
  return index;
});

/** How many first steps of a written path a path of the interface shares. */
function sharedSteps(pattern: Path, path: Path): number {
  const end = pattern.findIndex((step, index) => index >= path.length || (step !== EACH && step !== path[index]));
  return end < 0 ? pattern.length : end;
}

export function matchesPath(pattern: Path, path: Path): boolean {
  return pattern.length === path.length && sharedSteps(pattern, path) === path.length;
}

/** The place of this name that is nearest to `parent`, with the keys that the two have in common. */
function nearest(root: Shape, name: string | undefined, parent: Path): Path | undefined {
  const distance = (path: Path): number => path.length + parent.length - 3 * sharedSteps(path, parent);
  const [best] = (pathsByName(root).get(name ?? '') ?? []).toSorted((a, b) => distance(a) - distance(b));
  return best?.map((step, index) => (index < sharedSteps(best, parent) ? (parent[index] ?? step) : step));
}

/** Looks for a misspelling among the key's siblings, and then for the same name at another level. */
export function guessIntent(root: Shape, written: Data, path: Path): Guess {
  const parent = path.slice(0, -1);
  const key = String(path.at(-1));
  const names = [...(shapeAt(root, parent) as ObjectShape).attributes.keys()];
  const unused = names.filter((name) => dataAt(written, [...parent, name]) === undefined);
  const resembles = (name: string): boolean =>
    key.length > 2 && (name.startsWith(key) || name.endsWith(`_${key}`) || key.startsWith(`${name}_`));
  const moved = nearest(root, key, parent);
  const sibling = suggest(key, unused) ?? suggest(key, names) ?? (moved ? undefined : unused.find(resembles));
  if (sibling !== undefined) return { meant: [...parent, sibling], help: `Did you mean ${sibling}?` };
  const meant = moved ?? nearest(root, suggest(key, pathsByName(root).keys()), parent);
  if (meant)
    return {
      meant,
      help: `Did you mean ${printPath(meant).replaceAll(`["${EACH}"]`, '[*]')}${meant.length === 1 ? ', at the top level' : ''}?`,
    };
  return {
    help: names.length > 0 && names.length <= MAX_LISTED ? `It takes ${listWords(names, 'and')}.` : 'Remove it.',
  };
}
