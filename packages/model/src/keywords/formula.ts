import { type Path, startsWithPath } from '@tfshape/core';
import { childrenOf, type Data, dataAt, dataEquals, UNKNOWN } from '@tfshape/hcl';
import type { SchemaObject } from '../schema/json-schema.js';
import { EACH } from '../shape.js';

/** The step of a path that stands for every key of a map. */
export const KEY = '*key';

/** A test of one value that is not null, with the keywords that say it and its opposite. */
export interface Test {
  readonly keywords: SchemaObject;
  readonly opposite?: SchemaObject;
  passes(data: Data): boolean;
}

type Body =
  | { readonly kind: 'null'; readonly path: Path }
  | { readonly kind: 'test'; readonly path: Path; readonly test: Test }
  | { readonly kind: 'each'; readonly path: Path; readonly body: Formula }
  | { readonly kind: 'one'; readonly parts: readonly Formula[] };

/** Equal formulas have equal keys. Only atoms are negated. */
export type Atom = Body & { readonly key: string; readonly negated: boolean };

type AtomOfPath = Extract<Atom, { readonly path: Path }>;

interface Junction {
  readonly kind: 'and' | 'or';
  readonly parts: readonly Formula[];
  readonly key: string;
}

/** A statement about resolved variables. A path starts with a variable's name; under null, all is null. */
export type Formula = boolean | Atom | Junction;

const MAX_KEY_LENGTH = 50_000;

/** Thrown where a condition has no exact translation. */
export const INEXACT: unique symbol = Symbol('inexact');

export function inexact(): never {
  throw INEXACT;
}

function keyOf(formula: Formula): string {
  return typeof formula === 'boolean' ? String(formula) : formula.key;
}

export function isNull(path: Path): Formula {
  return { kind: 'null', path, key: `null(${JSON.stringify(path)})`, negated: false };
}

export function isPresent(path: Path): Formula {
  return not(isNull(path));
}

export function passes(path: Path, test: Test): Formula {
  return { kind: 'test', path, test, key: JSON.stringify([path, test.keywords]), negated: false };
}

export function isOneOf(path: Path, values: readonly Data[]): Formula {
  const unique = [...new Set(values)];
  return (
    unique.length > 0 &&
    passes(path, { keywords: { enum: unique }, passes: (data) => unique.some((value) => dataEquals(value, data)) })
  );
}

export function each(path: Path, body: Formula): Formula {
  return (
    body === true || { kind: 'each', path, body, key: `each(${JSON.stringify(path)},${keyOf(body)})`, negated: false }
  );
}

export function exactlyOne(all: readonly Formula[]): Formula {
  const parts = all.filter((part) => part !== false);
  const certain = parts.indexOf(true);
  if (certain >= 0) return and(...parts.toSpliced(certain, 1).map(not));
  return parts.length < 2 ? or(...parts) : { kind: 'one', parts, key: `one(${parts.map(keyOf)})`, negated: false };
}

export function not(formula: Formula): Formula {
  if (typeof formula === 'boolean') return !formula;
  if (!('negated' in formula)) return junction(formula.kind === 'and' ? 'or' : 'and', formula.parts.map(not));
  return { ...formula, negated: !formula.negated, key: formula.negated ? formula.key.slice(1) : `!${formula.key}` };
}

export function and(...parts: Formula[]): Formula {
  return junction('and', parts);
}

export function or(...parts: Formula[]): Formula {
  return junction('or', parts);
}

export function partsOf(formula: Formula, kind: Junction['kind']): readonly Formula[] {
  return typeof formula !== 'boolean' && formula.kind === kind ? formula.parts : [formula];
}

/** Joins `x == "a" || x == "b"` into one list of values, and likewise its opposite. */
function mergeEnums(kind: Junction['kind'], parts: readonly Formula[]): Formula[] {
  const merged = new Map<string, Formula>();
  for (const part of parts) {
    const isEnum =
      typeof part !== 'boolean' && part.kind === 'test' && part.test.keywords.enum && part.negated === (kind === 'and');
    const slot = isEnum ? `enum${JSON.stringify(part.path)}` : keyOf(part);
    const earlier = merged.get(slot) as (Atom & { test: Test }) | undefined;
    const union =
      isEnum &&
      earlier &&
      isOneOf(part.path, [...(earlier.test.keywords.enum ?? []), ...(part.test.keywords.enum ?? [])]);
    merged.set(slot, union ? (kind === 'and' ? not(union) : union) : part);
  }
  return [...merged.values()];
}

function junction(kind: Junction['kind'], given: readonly Formula[]): Formula {
  const neutral = kind === 'and';
  const flat = given.flatMap((part) => partsOf(part, kind)).filter((part) => part !== neutral);
  const keys = new Set(flat.map(keyOf));
  if (flat.some((part) => part === !neutral || keys.has(`!${keyOf(part)}`))) return !neutral;
  const parts = mergeEnums(kind, flat);
  if (parts.length < 2) return parts[0] ?? neutral;
  if (kind === 'or') {
    // Taking out what all alternatives share lets each part of the result sit on its own attribute.
    const alternatives = parts.map((part) => partsOf(part, 'and'));
    const shared =
      alternatives[0]?.filter((part) =>
        alternatives.every((others) => others.some((other) => keyOf(other) === keyOf(part))),
      ) ?? [];
    const rest = (conjuncts: readonly Formula[]): Formula =>
      and(...conjuncts.filter((part) => !shared.map(keyOf).includes(keyOf(part))));
    if (shared.length > 0) return and(...shared, or(...alternatives.map(rest)));
  }
  const key = `${kind}(${parts.map(keyOf)})`;
  return key.length > MAX_KEY_LENGTH ? inexact() : { kind, parts, key };
}

function rebuild(formula: Formula, change: (atom: AtomOfPath) => Formula): Formula {
  if (typeof formula === 'boolean') return formula;
  if (!('negated' in formula))
    return junction(
      formula.kind,
      formula.parts.map((part) => rebuild(part, change)),
    );
  const positive =
    formula.kind === 'one'
      ? exactlyOne(formula.parts.map((part) => rebuild(part, change)))
      : change((formula.negated ? not(formula) : formula) as AtomOfPath);
  return formula.negated ? not(positive) : positive;
}

/** What remains of a formula when the value at `path` is not null. */
export function assumePresent(formula: Formula, path: Path): Formula {
  const { key } = isNull(path) as Atom;
  return rebuild(formula, (atom) =>
    atom.kind === 'each' ? each(atom.path, assumePresent(atom.body, path)) : atom.key !== key && atom,
  );
}

/** What remains of a formula when the value at `path` is `data`. */
export function assumeValue(formula: Formula, path: Path, data: Data): Formula {
  return rebuild(formula, (atom) => {
    if (!startsWithPath(atom.path, path)) return atom;
    const value = dataAt(data, atom.path.slice(path.length)) ?? null;
    if (value === UNKNOWN) inexact();
    if (atom.kind !== 'each') return atom.kind === 'null' ? value === null : value !== null && atom.test.passes(value);
    const holdsFor = ([key, child]: [string | number, Data]): Formula =>
      assumeValue(assumeValue(atom.body, [...atom.path, EACH], child), [...atom.path, KEY], key);
    return and(...childrenOf(value).map(holdsFor));
  });
}

export function pathsOf(formula: Formula): Path[] {
  if (typeof formula === 'boolean') return [];
  if ('parts' in formula) return formula.parts.flatMap(pathsOf);
  return formula.kind === 'each' ? [formula.path, ...pathsOf(formula.body)] : [formula.path];
}
