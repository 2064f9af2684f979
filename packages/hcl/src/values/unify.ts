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
  type Type,
  tupleType,
  typeEquals,
} from './type.js';

// The steps and their order are those of go-cty's `convert` package, in the unsafe mode that Terraform uses.

type Kind = Type['kind'];

/** Types convert only within their family. In each, an earlier kind is the more general. */
const FAMILIES: readonly (readonly Kind[])[] = [
  ['string', 'number', 'bool'],
  ['list', 'tuple', 'set'],
  ['map', 'object'],
];

function familyOf(kind: Kind): readonly Kind[] | undefined {
  return FAMILIES.find((family) => family.includes(kind));
}

function allDefined<T>(items: readonly (T | undefined)[]): items is T[] {
  return !items.includes(undefined);
}

/**
 * The one type that values of all these types convert to, as for the branches of a conditional
 * or the elements of a `list(any)`. `undefined` when there is none. A given value may still fail
 * to convert: an empty `map(any)` unifies with every object, and lacks its attributes.
 */
export function unify(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (!first || types.every((type) => typeEquals(first, type))) return first;
  const kinds = new Set(types.map((type) => type.kind));
  const withAny = kinds.delete('any');
  const areExactly = (...wanted: Kind[]): boolean =>
    kinds.size === wanted.length && wanted.every((kind) => kinds.has(kind));

  if (areExactly('object')) return withAny ? ANY : unifyObjects(types);
  if (areExactly('tuple')) return withAny ? ANY : unifyTuples(types);
  for (const kind of ['list', 'set', 'map'] as const) if (areExactly(kind)) return withAny ? ANY : unifyAs(kind, types);
  if (areExactly('map', 'object') && !withAny) return unifyInTwoSteps('map', types) ?? mostGeneral(types);
  if (areExactly('list', 'tuple') && !withAny) return unifyInTwoSteps('list', types) ?? mostGeneral(types);
  if (kinds.has('object') && kinds.has('tuple')) return undefined;
  if (new Set([...kinds].map(familyOf)).size > 1) return withAny ? ANY : undefined;
  return mostGeneral(types);
}

/** Objects often hold a map, and tuples a list. They become one among themselves, and then join the others. */
function unifyInTwoSteps(kind: 'list' | 'map', types: readonly Type[]): Type | undefined {
  const structures = types.filter((type) => type.kind !== kind);
  const collection = unifyAs(kind, structures);
  return collection && unify(types.map((type) => (type.kind === kind ? type : collection)));
}

function unifyAs(kind: CollectionType['kind'], types: readonly Type[]): Type | undefined {
  const element = unify(types.flatMap(childTypes));
  const unified = element && collectionType(kind, element);
  return unified && allConvert(types, unified) ? unified : undefined;
}

function unifyObjects(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (!first || !types.every((type) => areAlike(first, type))) return unifyAs('map', types);
  const steps = stepsOf(first);
  const members = unifyMembers(types, steps);
  const unified = members && objectType(new Map(members.map((type, index) => [String(steps[index]), type])));
  return !unified || allConvert(types, unified) ? unified : unifyAs('map', types);
}

function unifyTuples(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (!first || !types.every((type) => areAlike(first, type))) return unifyAs('list', types);
  const members = unifyMembers(types, stepsOf(first));
  const unified = members && tupleType(members);
  return !unified || allConvert(types, unified) ? unified : unifyAs('list', types);
}

function unifyMembers(types: readonly Type[], steps: readonly (string | number)[]): Type[] | undefined {
  const members = steps.map((step) => unify(types.map((type) => childType(type, step) ?? ANY)));
  return allDefined(members) ? members : undefined;
}

/** The attribute names of an object, the indexes of a tuple, or one step that stands for every element. */
function stepsOf(type: Type): (string | number)[] {
  return type.kind === 'object' ? [...type.attributes.keys()] : [...childTypes(type).keys()];
}

/** Whether two types of one kind have their members at the same steps. */
function areAlike(a: Type, b: Type): boolean {
  const steps = stepsOf(a);
  return steps.length === childTypes(b).length && steps.every((step) => childType(b, step));
}

/** The last resort makes no new type: it takes one of those given, to which all the others convert. */
function mostGeneral(types: readonly Type[]): Type | undefined {
  let best: Type | undefined;
  let previous: Type | undefined;
  for (const candidate of types) {
    if (typeEquals(candidate, previous)) continue;
    previous = candidate;
    if ((!best || compareGenerality(candidate, best) < 0) && allConvert(types, candidate)) best = candidate;
  }
  return best;
}

/** Negative when `a` is the more general, positive when `b` is, and zero when neither is. */
function compareGenerality(a: Type, b: Type): number {
  if (a.kind === 'any' || b.kind === 'any') return Number(a.kind === 'any') - Number(b.kind === 'any');
  const family = familyOf(a.kind);
  if (!family?.includes(b.kind)) return 0;
  if (family.includes('string')) return Number(b.kind === 'string') - Number(a.kind === 'string');
  if (a.kind !== b.kind) return family.indexOf(a.kind) - family.indexOf(b.kind);
  if (!areAlike(a, b)) return 0;
  const orders = stepsOf(a).map((step) => compareGenerality(childType(a, step) ?? ANY, childType(b, step) ?? ANY));
  return Number(orders.some((order) => order > 0)) - Number(orders.some((order) => order < 0));
}

function allConvert(types: readonly Type[], to: Type): boolean {
  return types.every((type) => converts(type, to));
}

/** Whether the types alone allow a conversion. It asks less than `convertedType`, which also fills in each `any`. */
function converts(from: Type, to: Type): boolean {
  if (to.kind === 'any' || from.kind === 'any' || from === to) return true;
  if (familyOf(from.kind) !== familyOf(to.kind)) return false;
  if (to.kind === 'object' || to.kind === 'tuple') {
    if (to.kind === 'tuple' && (from.kind !== 'tuple' || !areAlike(from, to))) return false;
    return stepsOf(to).every((step) => {
      const member = childType(from, step);
      return member !== undefined && converts(member, childType(to, step) ?? ANY);
    });
  }
  if (!isCollection(to)) return to.kind === from.kind || to.kind === 'string' || from.kind === 'string';
  const members = childTypes(from);
  if (to.element.kind !== 'any' || isCollection(from) || members.length === 0) return allConvert(members, to.element);
  return elementFor(members, to.kind) !== undefined;
}

/** What `any` stands for when a tuple or an object with these members becomes a collection. */
function elementFor(members: readonly Type[], kind: CollectionType['kind']): Type | undefined {
  const unified = unify(members);
  const isUndecided = unified?.kind === 'any' && members.some((member) => member.kind !== 'any');
  return isUndecided && kind !== 'map' ? undefined : unified;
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
  const elements = convertAll(childTypes(from), to.element);
  if (!elements) return undefined;
  if (!to.hasAny || elements.length === 0) return to;
  const element = isCollection(from) ? elements[0] : commonElement(elements, to.kind);
  return element && collectionType(to.kind, element);
}

/** The elements of a collection must end up with one type. Only a map lets bare nulls differ. */
function commonElement(elements: readonly Type[], kind: CollectionType['kind']): Type | undefined {
  const unified = elementFor(elements, kind);
  if (!unified?.hasAny) return unified;
  let converted = convertAll(elements, unified);
  // What filled each `any` may differ, so lists, and maps of maps or lists, unify a second time.
  if (converted && (kind === 'list' || (kind === 'map' && (isCollection(unified) || unified.kind === 'object')))) {
    const again = unify(converted);
    converted = again && convertAll(converted, again);
  }
  if (!converted) return undefined;
  const typed = kind === 'map' ? converted.filter((type) => type.kind !== 'any') : converted;
  const [first = ANY] = typed;
  return typed.every((type) => typeEquals(first, type)) ? first : undefined;
}

function convertAll(types: readonly Type[], to: Type): Type[] | undefined {
  const converted = types.map((type) => convertedType(type, to));
  return allDefined(converted) ? converted : undefined;
}
