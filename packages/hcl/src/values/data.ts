import { compareText, type Path } from '@tfshape/core';
import { type Numeric, WideNumber } from './number.js';

/** Stands for a value that only Terraform can know, or one that follows from a reported mistake. */
export const UNKNOWN: unique symbol = Symbol('unknown');

/** The content of a value: JSON, plus wide numbers and unknowns. A `Type` says what kind it is. */
export type Data = null | boolean | string | Numeric | typeof UNKNOWN | readonly Data[] | DataRecord;

export interface DataRecord {
  readonly [key: string]: Data;
}

const OPEN = Symbol('open');

/** Marks a record as one that may have further keys, which only Terraform can know. A resource is one. */
export function leaveOpen(record: DataRecord): DataRecord {
  return Object.assign(record, { [OPEN]: true });
}

export function isOpen(data: Data | undefined): boolean {
  return typeof data === 'object' && data !== null && OPEN in data;
}

export function isList(data: unknown): data is readonly Data[] {
  return Array.isArray(data);
}

export function isRecord(data: unknown): data is DataRecord {
  return typeof data === 'object' && data !== null && !Array.isArray(data) && !(data instanceof WideNumber);
}

export function isNumeric(data: unknown): data is Numeric {
  return typeof data === 'number' || data instanceof WideNumber;
}

/** Reads a key without falling through to `Object.prototype`: `constructor` is an ordinary key. */
export function member<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Writes a key without touching the prototype: `__proto__` is an ordinary key. */
export function setMember<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Entries in the order in which Terraform visits them. */
export function sortedEntries<T>(record: Readonly<Record<string, T>>): [string, T][] {
  return Object.entries(record).sort(([a], [b]) => compareText(a, b));
}

/** The members of a list or a record with their indexes or keys. A scalar has none. */
export function childrenOf(data: Data | undefined): [string | number, Data][] {
  if (isList(data)) return [...data.entries()];
  return isRecord(data) ? Object.entries(data) : [];
}

export function mapChildren(data: Data, change: (child: Data, step: string | number) => Data): Data {
  if (isList(data)) return data.map(change);
  if (!isRecord(data)) return data;
  const changed: Record<string, Data> = {};
  for (const key in data) setMember(changed, key, change(data[key] as Data, key));
  return isOpen(data) ? leaveOpen(changed) : changed;
}

/** `undefined` when the path leads nowhere. Every part of an unknown is unknown. */
export function dataAt(data: Data | undefined, path: Path): Data | undefined {
  let current = data;
  for (const step of path) {
    if (current === UNKNOWN) break;
    if (isList(current)) current = current[Number(step)];
    else current = isRecord(current) ? member(current, String(step)) : undefined;
  }
  return current;
}

/** From this many members on, an answer about a collection is worth keeping: a loop may ask in each of its turns. */
export const MANY_MEMBERS = 64;

const unknownsInLarge = new WeakMap<object, boolean>();

export function containsUnknown(data: Data | undefined): boolean {
  if (typeof data !== 'object' || data === null) return data === UNKNOWN;
  const kept = unknownsInLarge.get(data);
  if (kept !== undefined) return kept;
  const members = isList(data) ? data : Object.values(data);
  const contains = isOpen(data) || members.some(containsUnknown);
  if (members.length >= MANY_MEMBERS) unknownsInLarge.set(data, contains);
  return contains;
}

export function containsOpen(data: Data): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return isOpen(data) || (isList(data) ? data : Object.values(data)).some(containsOpen);
}

export function dataEquals(a: Data | undefined, b: Data | undefined): boolean {
  if (a === b) return true;
  if (a instanceof WideNumber) return b instanceof WideNumber && a.digits === b.digits;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => dataEquals(item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => dataEquals(a[key], member(b, key)));
}

/** A deep copy in which wide numbers are rounded to doubles, for code that expects plain JSON. */
export function toPlain(data: Data): Data {
  return data instanceof WideNumber ? Number(data) : mapChildren(data, toPlain);
}

/** Terraform normalises every string and key to NFC. */
export function normalize(text: string): string {
  return /[\u0300-\uFFFF]/.test(text) ? text.normalize() : text;
}
