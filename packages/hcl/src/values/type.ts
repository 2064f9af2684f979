import { type Data, isList, isNumeric, isRecord } from './data.js';

/** `any` is both the constraint that accepts everything and the type of a bare null or an unknown. */
export type Type = PrimitiveType | CollectionType | TupleType | ObjectType;

interface Measured {
  /** The number of types in this one, so that a value that doubles itself can be stopped. */
  readonly size: number;
  readonly hasAny: boolean;
}

export interface PrimitiveType extends Measured {
  readonly kind: 'string' | 'number' | 'bool' | 'any';
}

export interface CollectionType extends Measured {
  readonly kind: 'list' | 'set' | 'map';
  readonly element: Type;
}

export interface TupleType extends Measured {
  readonly kind: 'tuple';
  readonly elements: readonly Type[];
}

export interface ObjectType extends Measured {
  readonly kind: 'object';
  readonly attributes: ReadonlyMap<string, Type>;
  /** The optional attributes of a constraint with their defaults, null for those without one. */
  readonly optional: ReadonlyMap<string, Data>;
}

export const STRING: Type = { kind: 'string', size: 1, hasAny: false };
export const NUMBER: Type = { kind: 'number', size: 1, hasAny: false };
export const BOOL: Type = { kind: 'bool', size: 1, hasAny: false };
export const ANY: Type = { kind: 'any', size: 1, hasAny: true };

export const PRIMITIVES: Readonly<Record<PrimitiveType['kind'], Type>> = {
  string: STRING,
  number: NUMBER,
  bool: BOOL,
  any: ANY,
};

const NO_DEFAULTS: ReadonlyMap<string, Data> = new Map();

function measure(parts: Iterable<Type>): Measured {
  let size = 1;
  let hasAny = false;
  for (const part of parts) {
    size += part.size;
    hasAny ||= part.hasAny;
  }
  return { size, hasAny };
}

export function collectionType(kind: CollectionType['kind'], element: Type): CollectionType {
  return { kind, element, size: element.size + 1, hasAny: element.hasAny };
}

export function listOf(element: Type): CollectionType {
  return collectionType('list', element);
}

export function tupleType(elements: readonly Type[]): TupleType {
  const { size, hasAny } = measure(elements);
  return { kind: 'tuple', elements, size, hasAny };
}

export function objectType(
  attributes: ReadonlyMap<string, Type>,
  optional: ReadonlyMap<string, Data> = NO_DEFAULTS,
): ObjectType {
  const { size, hasAny } = measure(attributes.values());
  return { kind: 'object', attributes, optional, size, hasAny };
}

export function isCollection(type: Type): type is CollectionType {
  const { kind } = type;
  return kind === 'map' || kind === 'list' || kind === 'set';
}

export function isScalar({ kind }: Type): boolean {
  return kind === 'string' || kind === 'number' || kind === 'bool';
}

export function isSequence({ kind }: Pick<Type, 'kind'>): boolean {
  return kind === 'list' || kind === 'set' || kind === 'tuple';
}

/** The type of the member at an index or key. */
export function childType(type: Type, step: string | number): Type | undefined {
  if (type.kind === 'object') return type.attributes.get(`${step}`);
  if (type.kind === 'tuple') return type.elements[Number(step)];
  return isCollection(type) ? type.element : undefined;
}

export function childTypes(type: Type): readonly Type[] {
  if (isCollection(type)) return [type.element];
  if (type.kind === 'tuple') return type.elements;
  return type.kind === 'object' ? [...type.attributes.values()] : [];
}

/** The type that data has when it is written out: lists are tuples, and records are objects. */
export function impliedType(data: Data): Type {
  if (typeof data === 'string') return STRING;
  if (typeof data === 'boolean') return BOOL;
  if (isNumeric(data)) return NUMBER;
  if (isList(data)) return tupleType(data.map(impliedType));
  if (!isRecord(data)) return ANY;
  const attributes = new Map<string, Type>();
  for (const key in data) attributes.set(key, impliedType(data[key] as Data));
  return objectType(attributes);
}

/** Optional attributes and defaults belong to constraints, and do not tell two types apart. */
export function typeEquals(a: Type, b: Type | undefined): boolean {
  if (a === b) return true;
  if (a.kind !== b?.kind || a.size !== b.size) return false;
  if (isCollection(a)) return typeEquals(a.element, childType(b, 0));
  if (a.kind === 'tuple') return a.elements.every((type, index) => typeEquals(type, childType(b, index)));
  return a.kind !== 'object' || [...a.attributes].every(([name, type]) => typeEquals(type, childType(b, name)));
}

/** `a string`, `a list of numbers`, `an object`. */
export function describeType(type: Type): string {
  if (type.kind === 'any') return 'any value';
  if (type.kind === 'bool') return 'true or false';
  if (type.kind === 'tuple') return `a list of exactly ${type.elements.length}`;
  if (type.kind === 'object') return 'an object';
  return `a ${type.kind}${isCollection(type) && type.element.kind !== 'any' ? ` of ${type.element.kind}s` : ''}`;
}
