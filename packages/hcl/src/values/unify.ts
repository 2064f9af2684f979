import {
  ANY,
  type CollectionType,
  childType,
  childTypes,
  collectionType,
  isCollection,
  isSequence,
  type ObjectType,
  objectType,
  type TupleType,
  type Type,
  tupleType,
  typeEquals,
} from './type.js';

/** When one type must stand for several, the earliest kind that all convert to wins. */
const PREFERENCE: readonly Type['kind'][] = [
  'string',
  'number',
  'bool',
  'list',
  'tuple',
  'set',
  'map',
  'object',
  'any',
];

function allDefined<T>(items: readonly (T | undefined)[]): items is T[] {
  return !items.includes(undefined);
}

/**
 * The one type that values of all these types convert to, as for the branches of a conditional
 * or the elements of a `list(any)`. `undefined` when there is none.
 */
export function unify(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (!first || types.every((type) => typeEquals(first, type))) return first;
  const kinds = new Set(types.map((type) => type.kind));
  const withAny = kinds.delete('any');
  const only = (...allowed: Type['kind'][]): boolean => [...kinds].every((kind) => allowed.includes(kind));

  if (kinds.size === 1 && !only('string', 'number', 'bool')) {
    if (withAny) return ANY;
    if (first.kind === 'object') return unifyObjects(types as ObjectType[]);
    if (first.kind === 'tuple') return unifyTuples(types as TupleType[]);
    return unifyAs((first as CollectionType).kind, types);
  }
  if (kinds.has('object') && kinds.has('tuple')) return undefined;
  const collection = only('map', 'object') ? 'map' : only('list', 'tuple') ? 'list' : undefined;
  return (collection && !withAny ? unifyAs(collection, types) : undefined) ?? preferred(types);
}

function preferred(types: readonly Type[]): Type | undefined {
  for (const kind of PREFERENCE) {
    const ofKind = types.filter((type) => type.kind === kind);
    const candidate = ofKind.length > 1 ? unify(ofKind) : ofKind[0];
    if (candidate && types.every((type) => convertedType(type, candidate))) return candidate;
  }
  return undefined;
}

function unifyAs(kind: CollectionType['kind'], types: readonly Type[]): Type | undefined {
  const element = unify(types.flatMap(childTypes));
  const unified = element && collectionType(kind, element);
  return unified && types.every((type) => convertedType(type, unified)) ? unified : undefined;
}

function unifyObjects(types: readonly ObjectType[]): Type | undefined {
  const names = [...(types[0]?.attributes.keys() ?? [])];
  const alike = types.every(
    ({ attributes }) => attributes.size === names.length && names.every((name) => attributes.has(name)),
  );
  if (!alike) return unifyAs('map', types);
  const unified = names.map((name) => unify(types.map((type) => childType(type, name) as Type)));
  if (!allDefined(unified)) return undefined;
  return objectType(new Map(names.map((name, index) => [name, unified[index] as Type])));
}

function unifyTuples(types: readonly TupleType[]): Type | undefined {
  const positions = types[0]?.elements ?? [];
  if (types.some((type) => type.elements.length !== positions.length)) return unifyAs('list', types);
  const unified = positions.map((_, index) => unify(types.map((type) => childType(type, index) as Type)));
  return allDefined(unified) ? tupleType(unified) : undefined;
}

/**
 * The type that a value of type `from` has once it is converted to the constraint `to`, with each
 * `any` filled in. `undefined` when no such value converts. A string still may not be a number.
 */
export function convertedType(from: Type, to: Type): Type | undefined {
  if (to.kind === 'any') return from;
  if (from.kind === 'any' || from === to) return to;
  switch (to.kind) {
    case 'string':
      return from.kind === 'string' || from.kind === 'number' || from.kind === 'bool' ? to : undefined;
    case 'number':
    case 'bool':
      return from.kind === to.kind || from.kind === 'string' ? to : undefined;
    case 'tuple': {
      if (from.kind !== 'tuple' || from.elements.length !== to.elements.length) return undefined;
      const elements = from.elements.map((type, index) => convertedType(type, to.elements[index] as Type));
      return allDefined(elements) ? tupleType(elements) : undefined;
    }
    case 'object':
      return from.kind === 'object' || from.kind === 'map' ? convertedObject(from, to) : undefined;
    default:
      return convertedCollection(from, to as CollectionType);
  }
}

function convertedObject(from: Type, to: ObjectType): Type | undefined {
  const attributes = new Map<string, Type>();
  for (const [name, wanted] of to.attributes) {
    const given = childType(from, name);
    const mayBeAbsent = to.optional.has(name) && (!given || from.kind === 'map');
    const converted = (given && convertedType(given, wanted)) ?? (mayBeAbsent ? wanted : undefined);
    if (!converted) return undefined;
    attributes.set(name, converted);
  }
  return to.hasAny ? objectType(attributes) : to;
}

function convertedCollection(from: Type, to: CollectionType): Type | undefined {
  if (to.kind === 'map' ? from.kind !== 'map' && from.kind !== 'object' : !isSequence(from)) return undefined;
  const elements = childTypes(from).map((type) => convertedType(type, to.element));
  if (!allDefined(elements)) return undefined;
  if (!to.hasAny || elements.length === 0) return to;
  const element = isCollection(from) ? elements[0] : commonElement(elements, to.kind);
  return element && collectionType(to.kind, element);
}

/** The elements of a collection must end up with one type. Only a map lets bare nulls differ. */
function commonElement(elements: readonly Type[], kind: CollectionType['kind']): Type | undefined {
  const unified = unify(elements);
  if (!unified?.hasAny) return unified;
  const converted = elements.map((type) => convertedType(type, unified));
  const typed = kind === 'map' ? converted.filter((type) => type?.kind !== 'any') : converted;
  if (typed.length === 0) return ANY;
  const [first] = typed;
  return first && typed.every((type) => typeEquals(first, type)) ? first : undefined;
}
