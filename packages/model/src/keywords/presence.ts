import { isRecord, member } from '@tfshape/hcl';
import {
  forEachSubschema,
  isSchemaObject,
  type JsonSchema,
  type SchemaObject,
  typesOf,
} from '../schema/json-schema.js';

/** A value of which nothing is known but that it is not null. */
const PRESENT = 'present';
const MAX_MEMBERS = 10;

type Sketch = null | typeof PRESENT | Readonly<Record<string, typeof PRESENT>>;
/** `undefined` when the sketch does not say enough. */
type Truth = boolean | undefined;

function all(truths: readonly Truth[]): Truth {
  return truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
}

function negate(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

function decideKeyword(schema: SchemaObject, keyword: string, value: Sketch): Truth {
  const each = (branches: readonly JsonSchema[] = []): Truth[] => branches.map((branch) => decide(branch, value));
  switch (keyword) {
    case 'type':
      return typesOf(schema)?.some((type) => (type === 'null') === (value === null));
    case 'enum':
    case 'const': {
      const allowed = schema.enum ?? [schema.const];
      return value === null ? allowed.includes(null) : allowed.some((item) => item !== null) && undefined;
    }
    case 'not':
      return negate(decide(schema.not ?? true, value));
    case 'allOf':
      return all(each(schema.allOf));
    case 'anyOf':
      return negate(all(each(schema.anyOf).map(negate)));
    case 'oneOf':
      return each(schema.oneOf).includes(undefined) ? undefined : each(schema.oneOf).filter(Boolean).length === 1;
    case 'if': {
      const test = decide(schema.if ?? true, value);
      return test === undefined ? undefined : decide((test ? schema.then : schema.else) ?? true, value);
    }
    case 'then':
    case 'else':
      return true;
    default:
      // Every other keyword speaks of one kind of value, and lets null pass.
      if (value === null) return true;
      if (!isRecord(value)) return undefined;
      if (keyword === 'required') return schema.required?.every((name) => Object.hasOwn(value, name));
      if (keyword !== 'properties') return undefined;
      return all(Object.keys(value).map((name) => decide(member(schema.properties ?? {}, name) ?? true, PRESENT)));
  }
}

function decide(schema: JsonSchema, value: Sketch): Truth {
  return isSchemaObject(schema)
    ? all(Object.keys(schema).map((keyword) => decideKeyword(schema, keyword, value)))
    : schema;
}

export function acceptsNull(schema: JsonSchema): boolean {
  return decide(schema, null) === true;
}

/** Whether every value but null passes (true), or none does (false). */
export function acceptsPresent(schema: JsonSchema): boolean | undefined {
  return decide(schema, PRESENT);
}

/** The keys of the value that a schema names, also within its `not`, `anyOf` and the like. */
function namedMembers(schema: SchemaObject, names: Set<string> = new Set()): Set<string> {
  for (const name of [...(schema.required ?? []), ...Object.keys(schema.properties ?? {})]) names.add(name);
  forEachSubschema(schema, (subschema, [keyword]) => keyword !== 'properties' && namedMembers(subschema, names));
  return names;
}

/** A constraint on nothing but which attributes of an object are set, that is, not null. */
export interface PresenceRule {
  readonly members: readonly string[];
  /** Each combination that may be set. */
  readonly allowed: readonly (readonly string[])[];
  readonly quantity: 'exactly one' | 'at most one' | 'at least one' | undefined;
}

/** Tries every combination, so it recognises the rule however it is spelt. */
export function presenceRule(schema: SchemaObject): PresenceRule | undefined {
  const members = [...namedMembers(schema)];
  if (members.length < 2 || members.length > MAX_MEMBERS) return undefined;
  const combinations = Array.from({ length: 2 ** members.length }, (_, bits) =>
    members.filter((_, index) => bits & (1 << index)),
  );
  const truths = combinations.map((set) => decide(schema, Object.fromEntries(set.map((name) => [name, PRESENT]))));
  if (truths.includes(undefined)) return undefined;
  const allows = (test: (count: number) => boolean): boolean =>
    combinations.every((set, index) => truths[index] === test(set.length));
  const tests = [
    ['exactly one', (n: number) => n === 1],
    ['at most one', (n: number) => n <= 1],
    ['at least one', (n: number) => n >= 1],
  ] as const;
  return {
    members,
    allowed: combinations.filter((_, index) => truths[index]),
    quantity: tests.find(([, test]) => allows(test))?.[0],
  };
}
