import type { Range } from '@tfshape/core';
import { scalarText } from '../values/convert.js';
import { isList, isOpen, isRecord, member, UNKNOWN } from '../values/data.js';
import { choiceOf, EVERY, NOTHING, type Origin, originOf } from '../values/origin.js';
import { partOf, readOf } from '../values/origin-parts.js';
import { ANY, childType, isCollection, NUMBER, STRING } from '../values/type.js';
import { describeValue, memberType, type Value } from '../values/value.js';
import type { Frame } from './frame.js';
import { required } from './operators.js';
import { failBecause, type Outcome, typeFailure, unknownOf, withFailureOf, withOrigin } from './outcome.js';

function attributeOf(target: Outcome, key: Value, isWritten: boolean, at: Range): Outcome {
  const name = key.data as string;
  if (target.failure) return unknownOf(ANY, target.failure);
  if (target.data === UNKNOWN) return unknownOf(childType(target.type, name) ?? ANY);
  if (!isRecord(target.data))
    return typeFailure(at, `The code reads an attribute of ${describeValue(target)}.`, target);
  const data = member(target.data, name);
  if (data !== undefined) return { type: memberType(target.type, name, data), data };
  if (isOpen(target.data)) return unknownOf(ANY);
  return failBecause(
    { kind: 'absent', target, key, isWritten },
    at,
    'The code reads an attribute or key that does not exist.',
  );
}

function elementOf(target: Outcome, index: Outcome, isWritten: boolean, at: Range): Outcome {
  const { data, type } = target;
  if (data === UNKNOWN)
    return withFailureOf([target, index], unknownOf(isCollection(type) && !target.failure ? type.element : ANY));
  const isIndexable = isRecord(data) || (isList(data) && type.kind !== 'set');
  if (!isIndexable) return typeFailure(at, `The code indexes ${describeValue(target)}.`, target);
  const key = required(index, isList(data) ? NUMBER : STRING, at);
  if (key.data === UNKNOWN) return unknownOf(ANY, key.failure);
  if (!isList(data)) return attributeOf(target, key, isWritten, at);
  const position = Number(key.data);
  const element = data[position];
  if (element !== undefined) return { type: memberType(type, position, element), data: element };
  return failBecause({ kind: 'absent', target, key, isWritten }, at, 'The list has no element at this index.');
}

/** The origin of a member whose key stands in the code. */
export function readByName(target: Value, step: string | number, at: Range, frame: Frame): Origin {
  const origin = originOf(target);
  frame.observer?.read?.(origin, step, at, frame);
  return readOf(origin, step);
}

/** In `[for k in ["cpu", "memory"] : try(app[k], null)]`, the code names the keys that it wants. */
function isListedName(key: Value, frame: Frame): boolean {
  if (!frame.isCaught || typeof key.data !== 'string') return false;
  for (let link = frame.bindings; link; link = link.outer) if (link.value.origin === key.origin) return true;
  return false;
}

/** The origin of a member whose key is computed. With other inputs, it would have been any other member. */
export function readByValue(target: Value, key: Value, frame: Frame): Origin {
  if (key.origin?.kind === 'literal' && key.origin.source === frame.source && isListedName(key, frame))
    return readByName(target, key.data as string, key.origin.range, frame);
  frame.tests(key);
  frame.observer?.pick?.(target, key);
  const origin = originOf(target);
  const { data } = target;
  const name = scalarText(key.data);
  const step = isList(data) ? Number(name) : String(name);
  const found = isList(data) || isRecord(data) ? member(data as Record<string, unknown>, String(step)) : undefined;
  if (found === undefined || name === undefined) return choiceOf(NOTHING, [readOf(origin, EVERY)], key.origin);
  const hasParts = typeof found === 'object' || found === UNKNOWN;
  return choiceOf(partOf(origin, step), hasParts ? [readOf(origin, EVERY)] : [], key.origin);
}

export function getAttribute(target: Outcome, name: string, at: Range, frame: Frame): Outcome {
  const result = attributeOf(target, { type: STRING, data: name }, true, at);
  return frame.observer ? withOrigin(result, readByName(target, name, at, frame)) : result;
}

/** `isWritten` when the index is a literal. */
export function getIndex(target: Outcome, index: Outcome, isWritten: boolean, at: Range, frame: Frame): Outcome {
  const result = elementOf(target, index, isWritten, at);
  if (!frame.observer) return result;
  const { data } = index;
  if (!isWritten || (typeof data !== 'string' && typeof data !== 'number'))
    return withOrigin(result, readByValue(target, index, frame));
  if (isRecord(target.data)) return withOrigin(result, readByName(target, String(data), at, frame));
  return withOrigin(result, readByName(target, isList(target.data) ? Number(data) : data, at, frame));
}
