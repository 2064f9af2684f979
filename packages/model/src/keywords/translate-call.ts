import { type Data, type Expression, type ExpressionOf, isList, regexMatches, ungroup } from '@tfshape/hcl';
import { isAmong } from './comparisons.js';
import { and, type Formula, inexact, not, or, passes } from './formula.js';
import { escapePattern, toRe2Pattern, toSchemaPattern } from './pattern.js';
import {
  addCounts,
  always,
  bind,
  bindPresent,
  booleans,
  type Cases,
  constant,
  expectOneFamily,
  familyOf,
  gives,
  guarded,
  hasKey,
  memberOf,
  succeeds,
  type Term,
  type Translator,
  whenNull,
} from './terms.js';
import { everyItem, everyMember, namedItems } from './translate-list.js';

type Translation = (scope: Translator, ...args: Expression[]) => Cases;

function matches(term: Term, pattern: string | undefined): Formula {
  if (pattern === undefined || familyOf(term) !== 'string') inexact();
  const re2 = toRe2Pattern(pattern) ?? inexact();
  const holds = (data: unknown): boolean => regexMatches(re2, String(data));
  if (term.kind === 'constant') return holds(term.data);
  return term.kind === 'path' ? passes(term.path, { keywords: { pattern }, passes: holds }) : inexact();
}

function affix(wrap: (escaped: string) => string): Translation {
  return (scope, text, part) =>
    bindPresent(scope.translate(text as Expression), (term) =>
      booleans(matches(term, wrap(escapePattern(scope.text(part))))),
    );
}

/** Null or, for a string, empty: what `coalesce` and `compact` pass over. */
function isBlank(term: Term): Formula {
  return or(whenNull(term), familyOf(term) === 'string' && isAmong(term, ['']));
}

function holdsWhere(cases: Cases, test: (term: Term) => Formula): Formula {
  return or(...cases.map(({ when, term }) => and(when, test(term))));
}

function quantifier(decisive: boolean): Translation {
  return (scope, list) => {
    const every = (...values: (boolean | null)[]): Formula =>
      everyItem(list, scope, (item) => or(...values.map((value) => gives(item, value))));
    const undecided = decisive ? every(false, null) : every(true);
    const decided = and(every(true, false, null), not(undecided));
    return decisive ? booleans(decided, undecided) : booleans(undecided, decided);
  };
}

function lengthOf(scope: Translator, list: Expression): Cases {
  const items = namedItems(list, scope);
  if (items) {
    const built = and(...items.map(({ included, reached, value }) => and(reached, or(not(included), succeeds(value)))));
    return guarded(built, always({ kind: 'count', of: items.map(({ included }) => included) }));
  }
  if (ungroup(list).kind === 'for') {
    return guarded(
      everyItem(list, scope, succeeds),
      always({ kind: 'emptiness', empty: everyItem(list, scope, () => false) }),
    );
  }
  return bindPresent(scope.translate(list), (term) => {
    if (term.kind === 'counted') return always({ ...term, kind: 'count' });
    if (term.kind === 'maybeEmpty') return always({ ...term, kind: 'emptiness' });
    if (term.kind === 'constant')
      return term.data === '' || typeof term.data === 'object'
        ? constant(Object.keys(term.data ?? '').length)
        : inexact();
    const measurable =
      (term.kind === 'path' || term.kind === 'keys') && (term.shape.kind === 'string' || 'element' in term.shape);
    return measurable ? always({ ...term, kind: 'size' }) : inexact();
  });
}

function fixedList(scope: Translator, node: Expression): readonly Data[] {
  const data = scope.fixed(node);
  return isList(data) ? data : inexact();
}

function contains(scope: Translator, list: Expression, wanted: Expression): Cases {
  return bindPresent(scope.translate(list), (collection) =>
    bindPresent(scope.translate(wanted), (term) => {
      if (collection.kind === 'constant' && isList(collection.data)) return booleans(isAmong(term, collection.data));
      if (term.kind !== 'constant') inexact();
      if (collection.kind === 'keys')
        return typeof term.data === 'string' ? booleans(hasKey(collection.path, term.data)) : inexact();
      if (familyOf(collection) !== 'list') inexact();
      return booleans(
        not(everyMember(list, scope, (_, value) => holdsWhere(value, (element) => not(isAmong(element, [term.data]))))),
      );
    }),
  );
}

/** Each is listed with the number of arguments that it takes. Zero is any number. */
const TRANSLATIONS: ReadonlyMap<string, readonly [number, Translation]> = new Map<
  string,
  readonly [number, Translation]
>([
  ['alltrue', [1, quantifier(false)]],
  ['anytrue', [1, quantifier(true)]],
  ['can', [1, (scope, arg) => booleans(succeeds(scope.translate(arg)))]],
  [
    'coalesce',
    [
      0,
      (scope, ...args) => {
        const all = args.map((arg) => scope.translate(arg));
        expectOneFamily(...all);
        const first = (rest: Cases, cases: Cases): Cases =>
          bind(cases, (term) => [...guarded(not(isBlank(term)), always(term)), ...guarded(isBlank(term), rest)]);
        return guarded(and(...all.map(succeeds)), all.reduceRight(first, []));
      },
    ],
  ],
  [
    'compact',
    [
      1,
      (scope, list) => {
        const items = (ungroup(list).kind === 'tuple' && namedItems(list, scope)) || inexact();
        const isKept = (term: Term): Formula =>
          ['string', 'number', 'bool', undefined].includes(familyOf(term)) ? not(isBlank(term)) : inexact();
        return guarded(
          and(...items.map(({ value }) => succeeds(value))),
          always({ kind: 'counted', of: items.map(({ value }) => holdsWhere(value, isKept)) }),
        );
      },
    ],
  ],
  ['contains', [2, contains]],
  ['endswith', [2, affix((text) => `${text}$`)]],
  [
    'keys',
    [
      1,
      (scope, map) =>
        bindPresent(scope.translate(map), (term) => {
          if (familyOf(term) !== 'map') inexact();
          return term.kind === 'path' ? always({ ...term, kind: 'keys' }) : constant([]);
        }),
    ],
  ],
  ['length', [1, lengthOf]],
  [
    'lookup',
    [
      3,
      (scope, map, key, fallback) =>
        bindPresent(scope.translate(map), (term) => {
          const found = memberOf(term, scope.text(key));
          const otherwise = constant(scope.fixed(fallback));
          if (familyOf(term) === 'map') expectOneFamily(found, otherwise);
          return [...found, ...guarded(not(succeeds(found)), otherwise)];
        }),
    ],
  ],
  [
    'regex',
    [
      2,
      (scope, pattern, text) =>
        bindPresent(scope.translate(text), (term) =>
          guarded(matches(term, toSchemaPattern(scope.text(pattern))), always({ kind: 'opaque' })),
        ),
    ],
  ],
  [
    'regexall',
    [
      2,
      (scope, pattern, text) =>
        bindPresent(scope.translate(text), (term) =>
          always({ kind: 'maybeEmpty', empty: not(matches(term, toSchemaPattern(scope.text(pattern)))) }),
        ),
    ],
  ],
  [
    'setsubtract',
    [
      2,
      (scope, set, removed) => {
        const values = fixedList(scope, removed);
        if (values.some((value) => typeof value !== 'string')) inexact();
        const isRemoved = (term: Term): Formula => (familyOf(term) === 'string' ? isAmong(term, values) : inexact());
        const empty = everyMember(set, scope, (_, value) => holdsWhere(value, isRemoved));
        return guarded(
          everyMember(set, scope, () => true),
          always({ kind: 'maybeEmpty', empty }),
        );
      },
    ],
  ],
  ['startswith', [2, affix((text) => `^${text}`)]],
  ['strcontains', [2, affix((text) => text)]],
  [
    'sum',
    [
      1,
      (scope, list) => {
        const items = namedItems(list, scope) ?? inexact();
        if (items.length === 0 || items.some(({ included }) => included !== true)) inexact();
        return guarded(and(...items.map(({ reached }) => reached)), addCounts(items.map(({ value }) => value)));
      },
    ],
  ],
  [
    'try',
    [
      0,
      (scope, ...args) =>
        args
          .map((arg) => scope.translate(arg))
          .reduceRight((rest, cases) => bind([...cases, ...guarded(not(succeeds(cases)), rest)], always), []),
    ],
  ],
]);

export function translateCall({ name, args }: ExpressionOf<'call'>, scope: Translator): Cases {
  const [arity, translation] = TRANSLATIONS.get(name) ?? inexact();
  return arity === 0 || arity === args.length ? translation(scope, ...args) : inexact();
}
