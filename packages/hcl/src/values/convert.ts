import { memoizeWeakly, type Path } from '@tfshape/core';
import {
  containsUnknown,
  type Data,
  type DataRecord,
  isList,
  isNumeric,
  isOpen,
  isRecord,
  mapChildren,
  setMember,
  UNKNOWN,
} from './data.js';
import { parseNumber, printNumber } from './number.js';
import { toSetOrder } from './set.js';
import { childType, impliedType, isCollection, type ObjectType, STRING, type Type } from './type.js';
import { convertedType } from './unify.js';

/** Something that conversion met. All but `dropped` make Terraform refuse the value. */
export type ConversionIssue =
  | { readonly kind: 'mismatch'; readonly path: Path; readonly expected: Type; readonly found: Data }
  /** `path` ends in the name of a required attribute that is absent. */
  | { readonly kind: 'missing'; readonly path: Path }
  /** `path` ends in a key that the object type does not declare. */
  | { readonly kind: 'dropped'; readonly path: Path; readonly parent: ObjectType }
  /** The elements of a collection of `any` have no common type. */
  | { readonly kind: 'inconsistent'; readonly path: Path };

const requiredOf = memoizeWeakly((type: ObjectType): readonly string[] =>
  [...type.attributes.keys()].filter((name) => !type.optional.has(name)),
);

const defaultsOf = memoizeWeakly(
  (type: ObjectType): DataRecord =>
    Object.fromEntries(
      [...type.attributes].map(([name, attribute]) => [
        name,
        new Conversion().complete(type.optional.get(name) ?? null, attribute),
      ]),
    ),
);

/** What Terraform makes of a scalar where it wants a string, or `undefined` for other data. */
export function scalarText(data: Data | undefined): string | undefined {
  if (typeof data === 'string') return data;
  if (typeof data === 'boolean') return String(data);
  return isNumeric(data) ? printNumber(data) : undefined;
}

function toNumber(data: Data): Data | undefined {
  if (typeof data !== 'string') return isNumeric(data) ? data : undefined;
  return /^[-+]?[Ii]nf$/.test(data) ? (data.startsWith('-') ? -Infinity : Infinity) : parseNumber(data);
}

function toBool(data: Data): boolean | undefined {
  if (data === true || data === 'true' || data === '1') return true;
  return data === false || data === 'false' || data === '0' ? false : undefined;
}

/**
 * Terraform's conversion, in two steps so that callers can see a value before its defaults.
 * A part that cannot convert is recorded in `issues` and becomes unknown, so the rest goes on.
 */
export class Conversion {
  readonly issues: ConversionIssue[] = [];
  readonly #path: (string | number)[];

  constructor(path: Path = []) {
    this.#path = [...path];
  }

  /** Converts scalars and drops undeclared attributes. Unchanged parts are shared with `data`. */
  coerce(data: Data, type: Type): Data {
    if (data === null || data === UNKNOWN) return data;
    const coerced = this.#coerceKnown(data, type);
    if (coerced !== undefined) return coerced;
    this.issues.push({ kind: 'mismatch', path: [...this.#path], expected: type, found: data });
    return UNKNOWN;
  }

  /** Takes coerced data, fills in defaults, unifies collections of `any`, and orders sets. */
  complete(data: Data, type: Type): Data {
    if (typeof data !== 'object' || data === null || type.size === 1) return data;
    if (type.kind === 'object') return this.#fill({ ...defaultsOf(type) }, data as DataRecord, type);
    const hasParts = !isCollection(type) || type.element.size > 1;
    const filled = hasParts
      ? mapChildren(data, (child, step) => this.#completeAt(step, child, childType(type, step) as Type))
      : data;
    if (!isCollection(type)) return filled;
    if (type.hasAny) return this.#unifyElements(filled, type);
    return type.kind === 'set' ? toSetOrder(filled as Data[], type.element) : filled;
  }

  /** `complete` for a module's variables. V8 copies their many defaults ten times faster in code that sees no others. */
  completeVariables(data: DataRecord, type: ObjectType): Record<string, Data> {
    return this.#fill({ ...defaultsOf(type) }, data, type);
  }

  #coerceKnown(data: Data, type: Type): Data | undefined {
    switch (type.kind) {
      case 'any':
        return data;
      case 'string':
        return scalarText(data);
      case 'number':
        return toNumber(data);
      case 'bool':
        return toBool(data);
      case 'map':
      case 'object':
        return isRecord(data) ? this.#coerceRecord(data, type) : undefined;
      default:
        if (!isList(data) || (type.kind === 'tuple' && data.length !== type.elements.length)) return undefined;
        return data.map((item, index) => this.#coerceAt(index, item, childType(type, index) as Type));
    }
  }

  #coerceRecord(data: DataRecord, type: Type): Data {
    let copy: Record<string, Data> | undefined;
    for (const key in data) {
      const wanted = childType(type, key);
      const given = data[key] as Data;
      if (typeof given === 'string' && wanted === STRING) continue;
      const coerced = wanted && this.#coerceAt(key, given, wanted);
      if (coerced === given) continue;
      copy ??= { ...data };
      if (coerced !== undefined) {
        setMember(copy, key, coerced);
      } else {
        delete copy[key];
        this.issues.push({ kind: 'dropped', path: [...this.#path, key], parent: type as ObjectType });
      }
    }
    if (type.kind !== 'object') return copy ?? data;
    if (isOpen(data)) {
      const unknowns = [...type.attributes.keys()].map((name): [string, Data] => [name, UNKNOWN]);
      return Object.fromEntries([...unknowns, ...Object.entries(copy ?? data)]);
    }
    if (type.optional.size === type.attributes.size) return copy ?? data;
    for (const name of requiredOf(type)) {
      if (Object.hasOwn(data, name)) continue;
      copy ??= { ...data };
      setMember(copy, name, UNKNOWN);
      this.issues.push({ kind: 'missing', path: [...this.#path, name] });
    }
    return copy ?? data;
  }

  #fill(filled: Record<string, Data>, data: DataRecord, type: ObjectType): Record<string, Data> {
    for (const key in data) {
      const given = data[key] as Data;
      // A written null takes the default of an optional attribute, just as an omission does.
      if (given === null) continue;
      // It has every attribute already, so even `__proto__` is its own.
      filled[key] = typeof given === 'object' ? this.#completeAt(key, given, type.attributes.get(key) as Type) : given;
    }
    return filled;
  }

  #unifyElements(data: Data, type: Type): Data {
    if (containsUnknown(data)) return data;
    const concrete = convertedType(impliedType(data), type);
    if (!concrete || !isCollection(concrete)) {
      this.issues.push({ kind: 'inconsistent', path: [...this.#path] });
      return UNKNOWN;
    }
    const unified = this.coerce(data, concrete);
    return type.kind === 'set' ? toSetOrder(unified as Data[], concrete.element) : unified;
  }

  #coerceAt(step: string | number, data: Data, type: Type): Data {
    this.#path.push(step);
    const coerced = this.coerce(data, type);
    this.#path.pop();
    return coerced;
  }

  #completeAt(step: string | number, data: Data, type: Type): Data {
    this.#path.push(step);
    const completed = this.complete(data, type);
    this.#path.pop();
    return completed;
  }
}

/** Both steps at once. `undefined` when Terraform would refuse the data. */
export function convertData(data: Data, type: Type): Data | undefined {
  const conversion = new Conversion();
  const converted = conversion.complete(conversion.coerce(data, type), type);
  return conversion.issues.every((issue) => issue.kind === 'dropped') ? converted : undefined;
}
