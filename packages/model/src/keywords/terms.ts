import type { Path } from '@tfshape/core';
import { type Data, dataAt, type Expression, type ExpressionOf, isList, isRecord } from '@tfshape/hcl';
import { childShape, EACH, type Shape } from '../shape.js';
import { and, type Formula, inexact, isNull, isOneOf, isPresent, KEY, not, or, passes } from './formula.js';

/** What an expression gives, in terms of the variables. */
export type Term =
  | { readonly kind: 'constant'; readonly data: Data }
  | { readonly kind: 'path'; readonly path: Path; readonly shape: Shape }
  /** `length` of the value at a path. */
  | { readonly kind: 'size'; readonly path: Path; readonly shape: Shape }
  /** `keys` of the map at a path. */
  | { readonly kind: 'keys'; readonly path: Path; readonly shape: Shape }
  /** How many of these formulas hold. `counted` is a list of that length. */
  | { readonly kind: 'count' | 'counted'; readonly of: readonly Formula[] }
  /** A list of which only emptiness is known. `emptiness` is its length. */
  | { readonly kind: 'maybeEmpty' | 'emptiness'; readonly empty: Formula }
  /** Not null, and otherwise unknown. */
  | { readonly kind: 'opaque' };

export interface Case {
  readonly when: Formula;
  readonly term: Term;
}

/** The cases of an expression exclude each other. Where none applies, the expression fails. */
export type Cases = readonly Case[];

/** Translates expressions, knowing what the names in them stand for. */
export interface Translator {
  translate(node: Expression): Cases;
  /** The value of an expression that does not depend on the input. */
  fixed(node: Expression | undefined): Data;
  text(node: Expression | undefined): string;
  /** The translator for one turn of a loop. */
  enter(loop: ExpressionOf<'for'>, key: Cases, value: Cases): Translator;
}

const MAX_CASES = 64;

export function always(term: Term): Cases {
  return [{ when: true, term }];
}

export function constant(data: Data): Cases {
  return always({ kind: 'constant', data });
}

export function guarded(guard: Formula, cases: Cases): Cases {
  return cases.map(({ when, term }) => ({ when: and(guard, when), term })).filter(({ when }) => when !== false);
}

/** Goes on from each case. Cases that end in one constant are joined. */
export function bind(cases: Cases, next: (term: Term) => Cases): Cases {
  const joined = new Map<unknown, Case>();
  for (const item of cases.flatMap(({ when, term }) => guarded(when, next(term)))) {
    const slot = item.term.kind === 'constant' ? item.term.data : item;
    joined.set(slot, { when: or(joined.get(slot)?.when ?? false, item.when), term: item.term });
  }
  return joined.size > MAX_CASES ? inexact() : [...joined.values()];
}

export function succeeds(cases: Cases): Formula {
  return or(...cases.map(({ when }) => when));
}

export function booleans(whenTrue: Formula, whenFalse: Formula = not(whenTrue)): Cases {
  return [...guarded(whenTrue, constant(true)), ...guarded(whenFalse, constant(false))];
}

export function whenNull(term: Term): Formula {
  return term.kind === 'path' ? isNull(term.path) : term.kind === 'constant' && term.data === null;
}

/** Goes on from each case that is not null, as a function's argument must be. */
export function bindPresent(cases: Cases, next: (term: Term) => Cases): Cases {
  return bind(cases, (term) => (whenNull(term) === true ? [] : guarded(not(whenNull(term)), next(term))));
}

/** When an expression of type bool gives this value. */
export function gives(cases: Cases, value: boolean | null): Formula {
  const holds = (term: Term): Formula => {
    if (term.kind === 'constant' && (term.data === null || typeof term.data === 'boolean')) return term.data === value;
    if (term.kind !== 'path' || term.shape.kind !== 'bool') return inexact();
    const isTrue = isOneOf(term.path, [true]);
    return value === null ? isNull(term.path) : and(isPresent(term.path), value ? isTrue : not(isTrue));
  };
  return or(...cases.map(({ when, term }) => and(when, holds(term))));
}

/** The kind of a term's type, as far as unification cares. A bare null has none. */
export function familyOf(term: Term): string | undefined {
  if (term.kind === 'path') return term.shape.kind === 'set' ? 'list' : term.shape.kind;
  if (term.kind !== 'constant')
    return term.kind === 'size' || term.kind === 'count' || term.kind === 'emptiness' ? 'number' : 'any';
  const { data } = term;
  if (isList(data) || isRecord(data)) return Object.keys(data).length > 0 ? 'any' : isList(data) ? 'list' : 'map';
  return data === null ? undefined : typeof data === 'boolean' ? 'bool' : typeof data;
}

/** Terraform converts the results of a conditional or of `coalesce` to one type. That must change none. */
export function expectOneFamily(...groups: Cases[]): void {
  const terms = groups
    .flat()
    .map(({ term }) => term)
    .filter((term) => familyOf(term) !== undefined);
  const families = new Set(terms.map(familyOf));
  if (families.size > 1 || (terms.length > 1 && ['any', 'object', 'tuple'].some((family) => families.has(family))))
    inexact();
}

export function hasKey(path: Path, key: string): Formula {
  return passes(path, { keywords: { required: [key] }, passes: (data) => dataAt(data, [key]) !== undefined });
}

/** An attribute or key of a term that is not null. */
export function memberOf(term: Term, name: string): Cases {
  if (term.kind === 'constant' && !isList(term.data)) {
    const data = isRecord(term.data) ? dataAt(term.data, [name]) : undefined;
    return data === undefined ? [] : constant(data);
  }
  if (
    term.kind !== 'path' ||
    (term.shape.kind !== 'object' && term.shape.kind !== 'map') ||
    name === EACH ||
    name === KEY
  )
    inexact();
  const shape: Shape | undefined = childShape(term.shape, name);
  return shape
    ? guarded(
        term.shape.kind === 'object' || hasKey(term.path, name),
        always({ kind: 'path', path: [...term.path, name], shape }),
      )
    : [];
}

/** The sum of counts, and of expressions that give 0 or 1. */
export function addCounts(addends: readonly Cases[]): Cases {
  const counted = addends.flatMap((cases): Formula[] => {
    const [only] = cases;
    if (only?.term.kind === 'count' && cases.length === 1) return [...only.term.of];
    const isOne = ({ term }: Cases[number]): boolean =>
      term.kind === 'constant' && (term.data === 0 || term.data === 1) ? term.data === 1 : inexact();
    return [or(...cases.filter(isOne).map(({ when }) => when))];
  });
  return guarded(and(...addends.map(succeeds)), always({ kind: 'count', of: counted }));
}
