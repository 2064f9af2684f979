import type { Path } from '@tfshape/core';
import { type Data, dataEquals, printDataInline } from '@tfshape/hcl';
import {
  allowedValues,
  allowsNull,
  BOUNDS,
  type Bound,
  isNotNull,
  listedValues,
  PLAIN_TEXT,
  sameKeywords,
} from '../keywords/facts.js';
import { presenceRule } from '../keywords/presence.js';
import { describeConstraint, describeKeywords } from '../keywords/words.js';
import { isSchemaObject, type JsonSchema, type SchemaObject } from '../schema/json-schema.js';
import type { Constraint, Shape } from '../shape.js';
import type { Change } from './change.js';

type Difference = Pick<Change, 'bump' | 'message'>;

/** Keywords that say something only of the attributes that they name, and only when those are set. */
const BY_ATTRIBUTE = ['properties', 'dependencies', 'dependentRequired', 'dependentSchemas'];

function boundOf(keywords: SchemaObject): (Bound & { readonly limit: number }) | undefined {
  const isGuarded = isSchemaObject(keywords.if) && sameKeywords(keywords.if, PLAIN_TEXT);
  const [[keyword = '', limit] = [], ...others] = Object.entries(isGuarded ? (keywords.then ?? {}) : keywords);
  const bound = BOUNDS.get(keyword);
  return bound && others.length === 0 ? { ...bound, limit: Number(limit) } : undefined;
}

/** Whether every value that passes `strict` is known to pass `loose`. No such value has an attribute that `isNew`. */
function implies(strict: SchemaObject, loose: SchemaObject, isNew: (name: string) => boolean): boolean {
  if (sameKeywords(strict, loose)) return true;
  const [a, b] = [boundOf(strict), boundOf(loose)];
  if (a && b) {
    if (a.measures !== b.measures || a.operator[0] !== b.operator[0]) return false;
    if (a.limit === b.limit) return a.operator.length <= b.operator.length;
    return a.limit > b.limit === a.operator.startsWith('>');
  }
  const [ruleA, ruleB] = [presenceRule(strict), presenceRule(loose)];
  if (
    !ruleA ||
    !ruleB ||
    ruleA.members.toSorted().join() !==
      ruleB.members
        .filter((name) => !isNew(name))
        .sort()
        .join()
  )
    return false;
  const allowed = new Set(ruleB.allowed.map((set) => set.toSorted().join()));
  return ruleA.allowed.every((set) => allowed.has(set.toSorted().join()));
}

/** What a schema says of every object that lacks the new attributes. `undefined` when that depends on the object. */
function holdsWithout(schema: JsonSchema | undefined, isNew: (name: string) => boolean): boolean | undefined {
  if (!isSchemaObject(schema)) return schema ?? true;
  const of = (part: JsonSchema | undefined): boolean | undefined => holdsWithout(part, isNew);
  const negate = (answer: boolean | undefined): boolean | undefined => (answer === undefined ? undefined : !answer);
  const all = (answers: (boolean | undefined)[]): boolean | undefined =>
    answers.includes(false) ? false : answers.every(Boolean) || undefined;
  return all(
    Object.entries(schema).map(([keyword, value]) => {
      if (keyword === 'required') return schema.required?.some(isNew) ? false : undefined;
      if (keyword === 'not') return negate(of(schema.not));
      if (keyword === 'allOf') return all(schema.allOf?.map(of) ?? []);
      if (keyword === 'anyOf') return negate(all(schema.anyOf?.map(of).map(negate) ?? []));
      if (keyword === 'then' || keyword === 'else') return true;
      if (keyword === 'if')
        return (of(schema.if) === false ? of(schema.else) : all([of(schema.then), of(schema.else)])) || undefined;
      return (BY_ATTRIBUTE.includes(keyword) && Object.keys(value ?? {}).every(isNew)) || undefined;
    }),
  );
}

function compareValues(before: Shape, after: Shape): Difference[] {
  const [old, now] = [allowedValues(before), allowedValues(after)];
  if (!old && !now) return [];
  if (!now) return [{ bump: 'minor', message: 'Is no longer limited to a list of values.' }];
  if (!old) return [{ bump: 'major', message: `New constraint: ${describeKeywords({ enum: now }, '')}` }];
  const missing = (from: Data[], among: Data[]): string =>
    from
      .filter((value) => !among.some((other) => dataEquals(value, other)))
      .map(printDataInline)
      .join(', ');
  const [removed, added] = [missing(old, now), missing(now, old)];
  return [
    ...(removed ? [{ bump: 'major', message: `No longer allows ${removed}.` } as const] : []),
    ...(added ? [{ bump: 'minor', message: `Now allows ${added}.` } as const] : []),
  ];
}

function otherConstraints({ constraints }: Shape): Constraint[] {
  return constraints.filter(({ keywords }) => !listedValues(keywords) && !isNotNull(keywords));
}

/** Changes to the constraints of one value. A new one that no old one implies may refuse an old input. */
export function diffConstraints(before: Shape, after: Shape, path: Path): Change[] {
  const [old, now] = [otherConstraints(before), otherConstraints(after)];
  const isNew = (name: string): boolean => before.kind === 'object' && !before.open && !before.attributes.has(name);
  const unmatched = (from: Constraint[], among: Constraint[]): Constraint[] =>
    from.filter(({ keywords }) => !among.some((other) => implies(other.keywords, keywords, isNew)));
  const reworded = now.filter((constraint) =>
    old.some((other) => sameKeywords(other.keywords, constraint.keywords) && other.message !== constraint.message),
  );
  const differences: Difference[] = [
    ...compareValues(before, after),
    ...unmatched(now, old).map(
      (constraint): Difference => ({
        bump: holdsWithout(constraint.keywords, isNew) ? 'minor' : 'major',
        message: `New constraint: ${describeConstraint(constraint, '')}`,
      }),
    ),
    ...unmatched(old, now).map(
      (constraint) => ({ bump: 'minor', message: `Constraint lifted: ${describeConstraint(constraint, '')}` }) as const,
    ),
  ];
  // The inputs as a whole are never null.
  if ((path.length > 0 || after.kind !== 'object') && allowsNull(before) !== allowsNull(after)) {
    differences.push(
      allowsNull(after)
        ? { bump: 'minor', message: 'Now allows null.' }
        : { bump: 'major', message: 'No longer allows null.' },
    );
  }
  return [
    ...differences.map((difference): Change => ({ path, aspect: 'constraint', ...difference })),
    ...reworded.map(
      (): Change => ({ path, aspect: 'wording', bump: 'patch', message: 'The message of a constraint changed.' }),
    ),
  ];
}
