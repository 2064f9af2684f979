import { childrenOf, type Expression, type ExpressionOf, isList, isRecord, ungroup } from '@tfshape/hcl';
import { EACH, type Shape } from '../shape.js';
import { and, each, type Formula, inexact, isPresent, KEY, or } from './formula.js';
import {
  always,
  type Cases,
  constant,
  gives,
  guarded,
  memberOf,
  succeeds,
  type Term,
  type Translator,
} from './terms.js';

/** One element of a list whose elements can all be named. */
export interface Item {
  readonly included: Formula;
  /** Getting this far does not fail. */
  readonly reached: Formula;
  readonly value: Cases;
}

const KEY_SHAPE: Shape = { kind: 'string', constraints: [] };
const OPAQUE = always({ kind: 'opaque' });

type Turn = readonly [key: Cases, value: Cases];

/** The turns of a loop over a constant or an object, whose members are known ahead. */
function namedTurns(term: Term): Turn[] | undefined {
  if (term.kind === 'constant' && (isList(term.data) || isRecord(term.data))) {
    // A constant may be a set, whose keys are not its indexes.
    return childrenOf(term.data).map(([step, data]) => [
      typeof step === 'string' ? constant(step) : OPAQUE,
      constant(data),
    ]);
  }
  if (term.kind !== 'path' || term.shape.kind !== 'object') return undefined;
  return [...term.shape.attributes.keys()].map((name) => [constant(name), memberOf(term, name)]);
}

/** The one turn that stands for every member of a collection. */
function genericTurn(term: Term): Turn {
  if ((term.kind !== 'path' && term.kind !== 'keys') || !('element' in term.shape)) inexact();
  const key = always({ kind: 'path', path: [...term.path, KEY], shape: KEY_SHAPE });
  const value = always({ kind: 'path', path: [...term.path, EACH], shape: term.shape.element });
  if (term.kind === 'keys') return [OPAQUE, key];
  return [term.shape.kind === 'map' ? key : term.shape.kind === 'set' ? value : OPAQUE, value];
}

/** `values(x)` holds what `x` does, under other keys. */
function collectionOf(node: Expression, scope: Translator): { cases: Cases; keyed: boolean } {
  const form = ungroup(node);
  const [inner, ...extra] = form.kind === 'call' && form.name === 'values' ? form.args : [];
  return inner && extra.length === 0
    ? { cases: scope.translate(inner), keyed: false }
    : { cases: scope.translate(node), keyed: true };
}

/** When a collection is evaluated without failure, and `holds` is true of each of its members. */
export function everyMember(
  collection: Expression,
  scope: Translator,
  holds: (key: Cases, value: Cases) => Formula,
): Formula {
  const form = ungroup(collection);
  if (form.kind === 'tuple') {
    const items = form.items.map((item) => scope.translate(item));
    return and(...items.map((value, index) => and(succeeds(value), holds(constant(index), value))));
  }
  const { cases, keyed } = collectionOf(form, scope);
  const holdsFor = ([key, value]: Turn): Formula => holds(keyed ? key : OPAQUE, value);
  return or(
    ...cases.map(({ when, term }) => {
      if (term.kind === 'constant' && term.data === null) return false;
      const turns = namedTurns(term);
      const present = 'path' in term ? isPresent(term.path) : true;
      return and(
        when,
        present,
        turns ? and(...turns.map(holdsFor)) : 'path' in term ? each(term.path, holdsFor(genericTurn(term))) : inexact(),
      );
    }),
  );
}

function filterOf(loop: ExpressionOf<'for'>, scope: Translator): { kept: Formula; skipped: Formula } {
  const filter = loop.filter ? scope.translate(loop.filter) : constant(true);
  return { kept: gives(filter, true), skipped: gives(filter, false) };
}

/** When a list is built without failure, and `holds` is true of each item. `deep` is inside `flatten`. */
export function everyItem(
  list: Expression,
  scope: Translator,
  holds: (item: Cases) => Formula,
  deep: boolean = false,
): Formula {
  const form = ungroup(list);
  const item = (node: Expression, inner: Translator): Formula => {
    const nested = ungroup(node);
    const buildsList =
      nested.kind === 'for' ||
      nested.kind === 'tuple' ||
      (nested.kind === 'call' && ['flatten', 'concat'].includes(nested.name));
    if (deep && nested.kind === 'conditional') {
      const test = inner.translate(nested.condition);
      return or(
        and(gives(test, true), item(nested.whenTrue, inner)),
        and(gives(test, false), item(nested.whenFalse, inner)),
      );
    }
    return deep && buildsList ? everyItem(nested, inner, holds, true) : holds(inner.translate(node));
  };
  if (form.kind === 'tuple') return and(...form.items.map((node) => item(node, scope)));
  if (
    form.kind === 'call' &&
    !form.expandLast &&
    (form.name === 'concat' || (form.name === 'flatten' && form.args.length === 1))
  ) {
    return and(...form.args.map((arg) => everyItem(arg, scope, holds, deep || form.name === 'flatten')));
  }
  if (form.kind !== 'for' || form.key) return deep ? inexact() : everyMember(form, scope, (_, value) => holds(value));
  return everyMember(form.collection, scope, (key, value) => {
    const inner = scope.enter(form, key, value);
    const { kept, skipped } = filterOf(form, inner);
    return or(skipped, and(kept, item(form.value, inner)));
  });
}

/** The items of a list that is written out, or built from one or from an object's attributes. */
export function namedItems(list: Expression, scope: Translator): Item[] | undefined {
  const form = ungroup(list);
  if (form.kind === 'tuple')
    return form.items.map((node) => ({ included: true, reached: true, value: scope.translate(node) }));
  if (form.kind !== 'for' || form.key) return undefined;
  const source = ungroup(form.collection);
  const reached = everyMember(source, scope, () => true);
  let turns: Turn[] | undefined;
  if (source.kind === 'tuple') {
    turns = source.items.map((node, index) => [constant(index), scope.translate(node)]);
  } else {
    const { cases, keyed } = collectionOf(source, scope);
    const [only, ...others] = cases;
    turns =
      only && others.length === 0
        ? namedTurns(only.term)?.map(([key, value]) => [keyed ? key : OPAQUE, value])
        : undefined;
  }
  return turns?.map(([key, value]) => {
    const inner = scope.enter(form, key, value);
    const { kept, skipped } = filterOf(form, inner);
    return {
      included: kept,
      reached: and(reached, or(kept, skipped)),
      value: guarded(kept, inner.translate(form.value)),
    };
  });
}
