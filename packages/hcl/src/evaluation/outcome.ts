import type { Range, Source } from '@tfshape/core';
import type { SyntaxProblem } from '../syntax/ast.js';
import { UNKNOWN } from '../values/data.js';
import type { Origin } from '../values/origin.js';
import { ANY, type Type } from '../values/type.js';
import type { Value } from '../values/value.js';

/** Why Terraform cannot evaluate an expression. Its message holds no values. */
export interface Failure extends SyntaxProblem {
  /** The file that `range` is in. */
  source?: Source | undefined;
  readonly cause?: FailureCause | undefined;
  /** The conditions without which the failing code would not have run. */
  readonly guards?: readonly Origin[];
  /** It happened in one turn of a loop, and took the other turns with it. */
  readonly isInLoop?: boolean;
  /** Further failures in the same expression. */
  readonly others?: readonly Failure[];
}

export type FailureCause =
  | { readonly kind: 'type'; readonly value: Value }
  /** `target` has no such key. One that `isWritten` stands in the code. */
  | { readonly kind: 'absent'; readonly target: Value; readonly key: Value; readonly isWritten: boolean }
  | { readonly kind: 'duplicate'; readonly key: Value; readonly earlier: Origin | undefined }
  /** A function refuses arguments of the right types. */
  | { readonly kind: 'arguments'; readonly args: readonly Value[] };

/**
 * The result of an expression. A failed one is an unknown that keeps its type, because a
 * conditional unifies with the type of the branch that it does not take.
 */
export interface Outcome extends Value {
  readonly failure?: Failure | undefined;
  /** What a failed value would have been, with only its failing parts unknown. */
  readonly partial?: Value | undefined;
}

export function fail({ start, end }: Range, message: string, type: Type = ANY, help?: string): Outcome {
  return { type, data: UNKNOWN, failure: { range: { start, end }, message, help } };
}

export function failBecause(cause: FailureCause, range: Range, message: string, type: Type = ANY): Outcome {
  return { type, data: UNKNOWN, failure: { range, message, cause } };
}

export function typeFailure(range: Range, message: string, value: Value, type: Type = ANY): Outcome {
  return { type, data: UNKNOWN, origin: value.origin, failure: { range, message, cause: { kind: 'type', value } } };
}

export function unknownOf(type: Type, failure?: Failure, origin?: Origin): Outcome {
  return { type, data: UNKNOWN, origin, failure };
}

export function withOrigin(outcome: Outcome, origin: Origin): Outcome {
  const { type, data, failure, partial } = outcome;
  return failure ? { type, data, origin, failure, partial } : { type, data, origin };
}

/** The value without its failure, for going on once that is noted. */
export function settled(outcome: Outcome): Value {
  if (!outcome.failure) return outcome;
  const { type, data } = outcome.partial ?? outcome;
  return { type, data, origin: outcome.origin };
}

export function failuresOf(failure: Failure | undefined): Failure[] {
  if (!failure) return [];
  return failure.others ? [{ ...failure, others: undefined }, ...failure.others] : [failure];
}

function joined(failures: readonly Failure[]): Failure | undefined {
  const [first, ...others] = failures;
  return first && others.length > 0 ? { ...first, others } : first;
}

export function mapFailures(outcome: Outcome, change: (failure: Failure) => Failure): Outcome {
  return outcome.failure ? { ...outcome, failure: joined(failuresOf(outcome.failure).map(change)) } : outcome;
}

export function hasFailed({ failure }: Outcome): boolean {
  return failure !== undefined;
}

/** Carries the failures among the parts of a value over to the value. */
export function withFailureOf(parts: readonly Outcome[], value: Outcome, type: Type = value.type): Outcome {
  if (!parts.some(hasFailed)) return value;
  const failure = joined(parts.flatMap((part) => failuresOf(part.failure)));
  return { type, data: UNKNOWN, origin: value.origin, failure, partial: settled(value) };
}
