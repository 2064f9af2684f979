import type { Range } from '@tfshape/core';
import type { SyntaxProblem } from '../syntax/ast.js';
import { UNKNOWN } from '../values/data.js';
import { ANY, type Type } from '../values/type.js';
import type { Value } from '../values/value.js';

/**
 * The result of an expression. A failed one is an unknown that keeps its type, because a
 * conditional unifies with the type of the branch that it does not take. Messages hold no values.
 */
export interface Outcome extends Value {
  readonly failure?: SyntaxProblem | undefined;
}

export function fail({ start, end }: Range, message: string, type: Type = ANY, help?: string): Outcome {
  return { type, data: UNKNOWN, failure: { range: { start, end }, message, help } };
}

export function unknownOf(type: Type, failure?: SyntaxProblem): Outcome {
  return { type, data: UNKNOWN, failure };
}

/** Carries the first failure among the parts of a value over to the value. */
export function withFailureOf(parts: readonly Outcome[], value: Outcome): Outcome {
  const failure = parts.find((part) => part.failure)?.failure;
  return failure ? unknownOf(value.type, failure) : value;
}
