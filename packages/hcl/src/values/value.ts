import { compareText } from '@tfshape/core';
import { convertData } from './convert.js';
import {
  containsOpen,
  containsUnknown,
  type Data,
  type DataRecord,
  dataEquals,
  isList,
  setMember,
  UNKNOWN,
} from './data.js';
import { convertedOf, type Origin } from './origin.js';
import { partOf } from './origin-parts.js';
import {
  ANY,
  BOOL,
  childType,
  describeType,
  impliedType,
  listOf,
  NUMBER,
  objectType,
  STRING,
  type Type,
  tupleType,
  typeEquals,
} from './type.js';
import { convertedType } from './unify.js';

/** Data with its Terraform type, which tells a list from a tuple or a set, and a map from an object. */
export interface Value {
  readonly type: Type;
  readonly data: Data;
  /** Only an evaluator that has an observer gives values their origins. */
  readonly origin?: Origin | undefined;
}

export const UNKNOWN_VALUE: Value = { type: ANY, data: UNKNOWN };
const TRUE: Value = { type: BOOL, data: true };
const FALSE: Value = { type: BOOL, data: false };

export function literalValue(data: Data): Value {
  return { type: impliedType(data), data };
}

/** The value of data that has already been converted to `constraint`. */
export function typedValue(data: Data, constraint: Type): Value {
  if (!constraint.hasAny) return { type: constraint, data };
  const implied = impliedType(data);
  return { type: convertedType(implied, constraint) ?? implied, data };
}

/** `null`, `a string`, `a list`: what a value is, without what it holds. */
export function describeValue({ type, data }: Value): string {
  if (data === null) return 'null';
  if (type.kind === 'tuple') return 'a list';
  return type.kind === 'object' ? 'a mapping' : describeType(type);
}

export function boolValue(data: boolean): Value {
  return data ? TRUE : FALSE;
}

export function numberValue(data: number): Value {
  return { type: NUMBER, data };
}

export function stringValue(data: string): Value {
  return { type: STRING, data };
}

export function stringList(data: readonly string[]): Value {
  return { type: listOf(STRING), data };
}

export function tupleValue(items: readonly Value[]): Value {
  return { type: tupleType(items.map((item) => item.type)), data: items.map((item) => item.data) };
}

export function objectValue(members: ReadonlyMap<string, Value>): Value {
  const types = new Map<string, Type>();
  const data: Record<string, Data> = {};
  members.forEach((value, key) => {
    types.set(key, value.type);
    setMember(data, key, value.data);
  });
  return { type: objectType(types), data };
}

/** Maps the members of a known, non-null compound value in Terraform's order, with their keys or indexes. */
export function mapMembers<T>({ type, data, origin }: Value, change: (member: Value, step: string | number) => T): T[] {
  const at = (child: Data, step: string | number): T =>
    change({ type: memberType(type, step, child), data: child, origin: origin && partOf(origin, step) }, step);
  if (isList(data)) return data.map(at);
  return Object.keys(data as DataRecord)
    .sort(compareText)
    .map((key) => at((data as DataRecord)[key] as Data, key));
}

export function membersOf(value: Value): [string | number, Value][] {
  return mapMembers(value, (member, step) => [step, member]);
}

/** The type of a member. Where its parent says only `any`, as beside an unknown, the data tells. */
export function memberType(parent: Type, step: string | number, data: Data): Type {
  const type = childType(parent, step);
  return type && type.kind !== 'any' ? type : impliedType(data);
}

export function elementsOf(value: Value): Value[] {
  return mapMembers(value, (element) => element);
}

/** `undefined` when Terraform would refuse the conversion. */
export function convert(value: Value, constraint: Type): Value | undefined {
  if (constraint.kind === 'any' || value.type === constraint) return value;
  const type = convertedType(value.type, constraint);
  // An unknown part has type `any`, which can fail a unification that its real type would pass.
  const { origin } = value;
  if (!type) return constraint.hasAny && containsUnknown(value.data) ? { type: ANY, data: UNKNOWN, origin } : undefined;
  // The type of an open record lists only its known keys, and converting to it would close the record.
  const data =
    type.size > 2 && containsOpen(value.data)
      ? value.data
      : convertData(value.data, constraint.hasAny ? type : constraint);
  if (data === undefined) return undefined;
  const isReordered = type.kind === 'set' && value.type.kind !== 'set';
  return { type, data, origin: origin && isReordered ? convertedOf(origin, type, value.data) : origin };
}

/** Terraform's `==`: it never converts, and any two nulls are equal. `undefined` when unknown. */
export function valueEquals(a: Value, b: Value): boolean | undefined {
  if (a.data === UNKNOWN || b.data === UNKNOWN) return undefined;
  if (a.data === null || b.data === null) return a.data === b.data;
  if (containsUnknown(a.data) || containsUnknown(b.data)) return undefined;
  return typeEquals(a.type, b.type) && dataEquals(a.data, b.data);
}
