import {
  groupBy,
  lazy,
  listWords,
  memoize,
  memoizeWeakly,
  nearNames,
  type Path,
  type Remedy,
  relatedNames,
  renamerOf,
  suggest,
} from '@tfshape/core';
import { Conversion, type Data, dataAt, UNKNOWN } from '@tfshape/hcl';
import {
  isPath,
  matchingSteps,
  type PathPattern,
  patternsIn,
  printPathPattern,
  type Shape,
  shapeAt,
  typeOf,
} from '@tfshape/model';

/** What the author of an undeclared key probably meant. */
export interface Guess {
  readonly intended?: PathPattern | undefined;
  readonly help: string;
  /** A move is from the root of the input. */
  readonly remedy?: Remedy | undefined;
}

const MAX_LISTED = 12;
const MAX_SUGGESTED = 3;

const namesIn = memoizeWeakly((shape: Shape): readonly string[] =>
  shape.kind === 'object' ? [...shape.attributes.keys()] : [],
);

/** Files are copied from one another, with their mistakes. */
const renamersIn = memoizeWeakly((shape: Shape) => memoize((key: string) => renamerOf(key, namesIn(shape))));

const placesByName = memoizeWeakly((root: Shape): ReadonlyMap<string, readonly PathPattern[]> => {
  const named = [...patternsIn(root)].filter((pattern) => typeof pattern.at(-1) === 'string');
  return groupBy(named, (pattern) => pattern.at(-1) as string);
});

/** The place of this name that is nearest to `parent`, with the keys that the two have in common. */
function nearestPlace(root: Shape, name: string | undefined, parent: Path): PathPattern | undefined {
  const distance = (place: PathPattern): number => place.length - 3 * matchingSteps(place, parent);
  const best = placesByName(root)
    .get(name ?? '')
    ?.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const shared = best ? matchingSteps(best, parent) : 0;
  return best && [...parent.slice(0, shared), ...best.slice(shared)];
}

function describePlace(place: PathPattern): string {
  return printPathPattern(place) + (place.length === 1 ? ', at the top level' : '');
}

function askAbout(names: readonly string[]): string {
  return `Did you mean ${listWords(names.slice(0, MAX_SUGGESTED), 'or')}?`;
}

/** Whether the value is of the right kind, whatever mistakes it has inside. */
function fits(value: Data | undefined, shape: Shape | undefined): boolean {
  const conversion = new Conversion();
  if (shape && value !== undefined) conversion.coerce(value, typeOf(shape));
  return !conversion.issues.some(({ kind, path }) => kind === 'mismatch' && path.length === 0);
}

/**
 * Looks among the key's siblings first, then for its name at another level, and last for a sibling that may be its
 * new name. `holder` is the mapping that has the key, which `input` lacks if an expression stands between them.
 */
export function guessIntendedKey(root: Shape, input: Data, path: Path, holder: Data | undefined): Guess {
  const parent = path.slice(0, -1);
  const key = String(path.at(-1));
  const shape = shapeAt(root, parent);
  const names = shape ? namesIn(shape) : [];
  // Where variables may also come from the environment, the input has every one that no file sets as an unknown.
  const isFilledIn = lazy(() =>
    namesIn(root).every((name) => dataAt(parent.length === 0 ? holder : input, [name]) !== undefined),
  );
  const isWritten = (value: Data | undefined, depth: number): boolean =>
    value !== undefined && !(depth === 1 && value === UNKNOWN && isFilledIn());
  const isSet = (name: string): boolean => isWritten(dataAt(holder, [name]), path.length);
  const unset = (): string[] => names.filter((name) => !isSet(name));
  const elsewhere = nearestPlace(root, key, parent);
  const isFree = (place: PathPattern): boolean => !isPath(place) || !isWritten(dataAt(input, place), place.length);

  const rename = shape && renamersIn(shape)(key)(isSet);
  // A sibling that is set, and differs by a whole word, explains less than the same name elsewhere.
  if (rename && (!isSet(rename.to) || suggest(key, [rename.to]))) {
    const intended = [...parent, rename.to];
    // `tag` is no sure slip for `tags` where the mapping around this one takes a `tag`.
    const rival = elsewhere && isFree(elsewhere) && isOneLevelOff(elsewhere, parent) ? elsewhere : undefined;
    const isCertain = rename.isCertain && !rival && fits(dataAt(holder, [key]), shapeAt(root, intended));
    const alike = rename.isCertain || isSet(rename.to) ? [rename.to] : nearNames(key, unset());
    const help = askAbout([...alike, ...(rival ? [describePlace(rival)] : [])]);
    return { intended, help, remedy: { kind: 'rename', to: rename.to, isCertain } };
  }

  const moveTo = (place: PathPattern): Guess => ({
    intended: place,
    help: askAbout([describePlace(place)]),
    remedy: isPath(place) && isFree(place) ? { kind: 'move', to: place } : undefined,
  });
  const renameTo = ([to = '', ...others]: readonly string[]): Guess => ({
    intended: [...parent, to],
    help: askAbout([to, ...others]),
    remedy: { kind: 'rename', to, isCertain: false },
  });
  const near = rename ? nearNames(key, unset()) : [];
  if (near.length > 0) return renameTo(near);
  if (elsewhere && isWithin(elsewhere, parent)) return moveTo(elsewhere);
  const related = relatedNames(key, unset());
  if (elsewhere && related.length === 0) return moveTo(elsewhere);
  const misspeltElsewhere = nearestPlace(root, suggest(key, placesByName(root).keys()), parent);
  if (misspeltElsewhere && (related.length === 0 || isWithin(misspeltElsewhere, parent)))
    return moveTo(misspeltElsewhere);
  if (related.length > 0 && related.length <= MAX_SUGGESTED) return renameTo(related);
  if (rename) return { help: askAbout([rename.to]) };
  if (names.length > 0 && names.length <= MAX_LISTED) return { help: `It takes ${listWords(names, 'and')}.` };
  if (related.length > 0) return { help: `Similar names are ${listWords(related.slice(0, MAX_LISTED), 'and')}.` };
  return { help: 'No name here is like it. Check the version of the module, or remove the key.' };
}

/** Whether a place is below `parent` or in a mapping around it, as wrong indentation would explain. */
function isWithin(place: PathPattern, parent: Path): boolean {
  return matchingSteps(place, parent) >= Math.min(parent.length, place.length - 1);
}

function isOneLevelOff(place: PathPattern, parent: Path): boolean {
  return isWithin(place, parent) && Math.abs(place.length - 1 - parent.length) === 1;
}
