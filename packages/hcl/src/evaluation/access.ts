import type { Range } from '@tfshape/core';
import { isList, isRecord, member, UNKNOWN } from '../values/data.js';
import { ANY, childType, describeType, NUMBER, STRING } from '../values/type.js';
import { required } from './operators.js';
import { fail, type Outcome, unknownOf, withFailureOf } from './outcome.js';

export function getAttribute(target: Outcome, name: string, at: Range): Outcome {
  const type = childType(target.type, name) ?? ANY;
  if (target.data === UNKNOWN) return unknownOf(target.failure ? ANY : type, target.failure);
  if (!isRecord(target.data)) {
    return fail(at, `This reads an attribute of ${target.data === null ? 'null' : describeType(target.type)}.`);
  }
  const data = member(target.data, name);
  return data === undefined ? fail(at, 'This reads an attribute or key that does not exist.') : { type, data };
}

export function getIndex(target: Outcome, index: Outcome, at: Range): Outcome {
  if (target.data === UNKNOWN) return withFailureOf([target, index], unknownOf(ANY));
  const indexable = isRecord(target.data) || (isList(target.data) && target.type.kind !== 'set');
  if (!indexable) return fail(at, `This indexes ${target.data === null ? 'null' : describeType(target.type)}.`);
  const key = required(index, isList(target.data) ? NUMBER : STRING, at);
  if (key.data === UNKNOWN) return unknownOf(ANY, key.failure);
  if (!isList(target.data)) return getAttribute(target, key.data as string, at);
  const position = Number(key.data);
  const data = target.data[position];
  if (data === undefined) return fail(at, 'The list has no element at this index.');
  return { type: childType(target.type, position) ?? ANY, data };
}
