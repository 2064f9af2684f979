import type { Range } from '@tfshape/core';
import type { BinaryOperator } from '../syntax/ast.js';
import { containsUnknown, dataEquals, UNKNOWN } from '../values/data.js';
import { type Numeric, roundNoise, WideNumber } from '../values/number.js';
import { ANY, BOOL, describeType, NUMBER, type Type } from '../values/type.js';
import { unify } from '../values/unify.js';
import { boolValue, convert, describeValue, numberValue, valueEquals } from '../values/value.js';
import { fail, type Outcome, typeFailure, unknownOf, withFailureOf } from './outcome.js';

const NUMERIC: Readonly<Record<string, (a: number, b: number) => number | boolean>> = {
  '+': (a, b) => roundNoise(a + b),
  '-': (a, b) => roundNoise(a - b),
  '*': (a, b) => roundNoise(a * b),
  '/': (a, b) => a / b,
  '%': (a, b) => (b === 0 ? a : Number.isInteger(roundNoise(a / b)) ? 0 : roundNoise(a % b)),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** Converts an operand, a key or a condition to the type that its place needs. Null does not do. */
export function required(outcome: Outcome, type: Type, at: Range): Outcome {
  if (outcome.failure) return unknownOf(type, outcome.failure, outcome.origin);
  if (outcome.type === type && outcome.data !== null) return outcome;
  const converted = outcome.data === null ? undefined : convert(outcome, type);
  const wanted = (): string => (type === BOOL ? 'a bool, true or false,' : describeType(type));
  return converted ?? typeFailure(at, `Expected ${wanted()} here, but found ${describeValue(outcome)}.`, outcome, type);
}

export function applyUnary(operator: '!' | '-', operand: Outcome, at: Range): Outcome {
  const value = required(operand, operator === '!' ? BOOL : NUMBER, at);
  const { data } = value;
  if (data === UNKNOWN) return value;
  if (operator === '!') return boolValue(!data);
  if (!(data instanceof WideNumber)) return numberValue(-(data as number));
  return { type: NUMBER, data: new WideNumber(data.digits.startsWith('-') ? data.digits.slice(1) : `-${data.digits}`) };
}

/** Either side decides the result alone, and then hides a failure of the other side. */
function applyLogical(decisive: boolean, left: Outcome, right: Outcome, at: Range): Outcome {
  const [a, b] = [convert(left, BOOL), convert(right, BOOL)];
  if (!a || !b) {
    const failed = typeFailure(at, 'Both sides of && and || must be a bool, true or false.', a ? right : left, BOOL);
    return withFailureOf([left, right], failed);
  }
  // To this test, null is false.
  if ([a, b].some(({ data }) => data !== UNKNOWN && (data === true) === decisive)) return boolValue(decisive);
  // A side that only Terraform can know may be the decisive one.
  if ([left, right].some(({ data, failure }) => data === UNKNOWN && !failure)) return unknownOf(BOOL);
  return withFailureOf([required(left, BOOL, at), required(right, BOOL, at)], boolValue(!decisive));
}

function applyNumeric(operator: BinaryOperator, left: Outcome, right: Outcome, at: Range): Outcome {
  const type = '<=>='.includes(operator) ? BOOL : NUMBER;
  const sides = [required(left, NUMBER, at), required(right, NUMBER, at)];
  if (sides.some(({ data }) => data === UNKNOWN)) return withFailureOf(sides, unknownOf(type));
  const [a, b] = sides.map(({ data }) => data) as [Numeric, Numeric];
  const result = NUMERIC[operator]?.(Number(a), Number(b)) as number | boolean;
  if (Number.isNaN(result)) return fail(at, 'The result is not a number.', type);
  // Where a double cannot give Terraform's answer, there is no answer rather than a wrong one.
  const inexact =
    typeof result === 'number'
      ? a instanceof WideNumber || b instanceof WideNumber || (Number.isFinite(result) && Math.abs(result) > 2 ** 53)
      : Number(a) === Number(b) && !dataEquals(a, b);
  return inexact ? unknownOf(type) : { type, data: result };
}

export function applyBinary(operator: BinaryOperator, left: Outcome, right: Outcome, at: Range): Outcome {
  if (operator === '&&' || operator === '||') return applyLogical(operator === '||', left, right, at);
  if (operator !== '==' && operator !== '!=') return applyNumeric(operator, left, right, at);
  const equal = valueEquals(left, right);
  return equal === undefined ? withFailureOf([left, right], unknownOf(BOOL)) : boolValue(equal === (operator === '=='));
}

function branchType(a: Outcome, b: Outcome): Type | undefined {
  if (a.type.kind === 'any' && a.data === null) return b.type;
  if (b.type.kind === 'any' && b.data === null) return a.type;
  if (a.type.kind === 'any' || b.type.kind === 'any') return ANY;
  return unify([a.type, b.type]);
}

/** The branch that is not taken can fail unseen, but its type still counts. */
export function applyConditional(condition: Outcome, whenTrue: Outcome, whenFalse: Outcome, at: Range): Outcome {
  const type = branchType(whenTrue, whenFalse);
  const mismatch = (): Outcome =>
    typeFailure(
      at,
      'The two results of this conditional have no common type.',
      condition.data === false ? whenFalse : whenTrue,
    );
  // An unknown part has type `any`, which can fail a unification that its real type would pass.
  const isInDoubt = (): boolean => [whenTrue, whenFalse].some(({ data, failure }) => !failure && containsUnknown(data));
  if (!type && !isInDoubt()) return mismatch();
  const test = required(condition, BOOL, at);
  if (test.data === UNKNOWN) return unknownOf(type ?? ANY, test.failure);
  const taken = test.data ? whenTrue : whenFalse;
  if (!type) return taken;
  if (taken.failure) return { ...taken, type: type.kind === 'any' ? taken.type : type };
  const converted = convert(taken, type);
  if (converted && converted.data !== UNKNOWN) return converted;
  return isInDoubt() ? taken : mismatch();
}
