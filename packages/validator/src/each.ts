import { type Path, parsePointer } from '@tfshape/core';
import { childrenOf, type Data, dataAt, isList, isRecord } from '@tfshape/hcl';

/** The paths of the inputs in the map or list at the pointer `each`. `undefined` if neither is there. */
export function inputPathsAt(data: Data | undefined, each: string): Path[] | undefined {
  const base = each === '/' ? [] : parsePointer(each);
  const collection = dataAt(data, base);
  if (!isList(collection) && !isRecord(collection) && collection !== null) return undefined;
  return childrenOf(collection).flatMap(([step]) => (step === '$schema' ? [] : [[...base, step]]));
}
