import { compareText } from '@tfshape/core';
import { containsUnknown, type Data, isList, isNumeric, isRecord, sortedEntries, UNKNOWN } from './data.js';
import { printNumber } from './number.js';
import { ANY, childType, type Type } from './type.js';

/** The text by which Terraform orders compound set elements, which is why 100 precedes 10. */
export function setKey(data: Data, type: Type): string {
  if (data === null) return '~';
  if (data === UNKNOWN) return '?';
  if (typeof data === 'boolean') return data ? 'T' : 'F';
  if (isNumeric(data)) return printNumber(data);
  const keyOf = (child: Data, step: string | number): string => `${setKey(child, childType(type, step) ?? ANY)};`;
  if (isList(data)) return type.kind === 'tuple' ? `<${data.map(keyOf).join('')}>` : `[${data.map(keyOf).join('')}]`;
  if (!isRecord(data)) return JSON.stringify(data);
  const entries = sortedEntries(data);
  if (type.kind === 'object') return `<${entries.map(([key, child]) => keyOf(child, key)).join('')}>`;
  return `{${entries.map(([key, child]) => `${JSON.stringify(key)}:${keyOf(child, key)}`).join('')}}`;
}

function compare([aKey, a]: [string, Data], [bKey, b]: [string, Data]): number {
  if (a === null || b === null) return a === null ? 1 : -1;
  if (typeof a === 'string' && typeof b === 'string') return compareText(a, b);
  return isNumeric(a) && isNumeric(b) ? Number(a) - Number(b) : compareText(aKey, bKey);
}

/** Elements without repeats, in Terraform's order. Unknowns may be repeats, so they stay as given. */
export function toSetOrder(elements: readonly Data[], element: Type): readonly Data[] {
  if (containsUnknown(elements)) return elements;
  const unique = new Map(elements.map((data): [string, Data] => [setKey(data, element), data]));
  return [...unique].sort(compare).map(([, data]) => data);
}
