import type { Range } from '@tfshape/core';
import { containsUnknown, type Data, isList, isRecord, normalize, UNKNOWN } from '../../values/data.js';
import { describeType, type Type } from '../../values/type.js';
import { convert, literalValue, UNKNOWN_VALUE, type Value } from '../../values/value.js';
import { fail, type Outcome } from '../outcome.js';

/** Declares work before it is done, where a small input can ask for a large result. */
export type Spend = (steps: number) => void;

export interface FunctionDefinition {
  /** Arguments are converted to these types first. */
  readonly params: readonly Type[];
  /** The type of any further arguments. */
  readonly rest?: Type;
  /** Null arguments reach `call`. Otherwise they are an error. */
  readonly allowsNull?: boolean;
  /** Arguments with unknown parts reach `call`. Otherwise the result is unknown. */
  readonly allowsUnknownParts?: boolean;
  call(args: readonly Value[], spend: Spend): Value;
}

/** An `unknowable` function exists, but depends on files, time or a provider, or is not modelled. */
export type FunctionTable = ReadonlyMap<string, FunctionDefinition | 'unknowable'>;

export type FunctionGroup = Readonly<Record<string, FunctionDefinition>>;

class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Fails the call. `reason` must not quote an argument, which may be sensitive. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export function wholeNumber(data: Data | undefined): number {
  const value = Number(data);
  return Number.isInteger(value) ? value : refuse('it needs a whole number');
}

/** The strings of a converted `list(string)`, which may still hold nulls. */
export function presentStrings(data: Data | undefined): readonly string[] {
  const items = data as readonly (string | null)[];
  return items.includes(null) ? refuse('the list holds a null') : (items as readonly string[]);
}

/** A function of known, non-null data that returns a scalar. */
export function scalarFunction<Args extends Data[]>(
  params: readonly Type[],
  compute: (...args: Args) => string | number | boolean,
): FunctionDefinition {
  return {
    params,
    call(args) {
      const result = compute(...(args.map(({ data }) => data) as Args));
      if (Number.isNaN(result)) refuse('the result is not a number');
      return literalValue(typeof result === 'string' ? normalize(result) : result);
    },
  };
}

function prepare(definition: FunctionDefinition, args: readonly Value[]): Value[] {
  const { params, rest } = definition;
  if (args.length < params.length || (!rest && args.length > params.length)) refuse('the number of arguments is wrong');
  return args.map((arg, index) => {
    const type = params[index] ?? (rest as Type);
    if (arg.data === null && !definition.allowsNull) refuse(`argument ${index + 1} is null`);
    return convert(arg, type) ?? refuse(`argument ${index + 1} is not ${describeType(type)}`);
  });
}

export function callFunction(
  name: string,
  definition: FunctionDefinition,
  given: readonly Value[],
  at: Range,
  spend: Spend,
): Outcome {
  try {
    const args = prepare(definition, given);
    const unknown = args.some(({ data }) => (definition.allowsUnknownParts ? data === UNKNOWN : containsUnknown(data)));
    return unknown ? UNKNOWN_VALUE : definition.call(args, spend);
  } catch (error) {
    if (error instanceof Refusal) return fail(at, `The call to ${name} fails: ${error.reason}.`);
    throw error;
  }
}

export function expectSequence(value: Value | undefined): Value & { readonly data: readonly Data[] } {
  return value && isList(value.data) ? { type: value.type, data: value.data } : refuse('it needs a list or a set');
}

export function expectOrdered(value: Value | undefined): Value & { readonly data: readonly Data[] } {
  return value?.type.kind === 'set' ? refuse('a set has no order') : expectSequence(value);
}

export function expectMapping(value: Value | undefined): Value {
  return value && isRecord(value.data) ? value : refuse('it needs a map or an object');
}
