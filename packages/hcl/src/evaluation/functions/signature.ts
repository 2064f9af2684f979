import type { Range } from '@tfshape/core';
import { containsUnknown, type Data, isList, isRecord, normalize, UNKNOWN } from '../../values/data.js';
import { describeType, type Type } from '../../values/type.js';
import { convert, literalValue, UNKNOWN_VALUE, type Value } from '../../values/value.js';
import type { Frame } from '../frame.js';
import { fail, type Outcome, typeFailure } from '../outcome.js';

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
  /** Even arguments that are unknown as a whole reach `call`. */
  readonly allowsUnknown?: boolean;
  /** The result has its origin already. */
  readonly givesOrigin?: boolean;
  call(args: readonly Value[], spend: Spend, frame: Frame, at: Range): Outcome;
}

/** An `unknowable` function exists, but depends on files, time or a provider, or is not modelled. */
export type FunctionTable = Pick<ReadonlyMap<string, FunctionDefinition | 'unknowable'>, 'get'>;

export type FunctionGroup = Readonly<Record<string, FunctionDefinition>>;

class CallError {
  readonly reason: string;
  /** The argument that has the wrong type. */
  readonly argument: Value | undefined;

  constructor(reason: string, argument: Value | undefined) {
    this.reason = reason;
    this.argument = argument;
  }
}

/** Fails the call. `reason` must not quote an argument, which may be sensitive. */
export function refuse(reason: string, argument?: Value): never {
  throw new CallError(reason, argument);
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

const isUnknown = ({ data }: Value): boolean => data === UNKNOWN;
const hasUnknownParts = ({ data }: Value): boolean => containsUnknown(data);

/** The arguments in their parameters' types. It is `args` itself if they have those already. */
function prepare({ params, rest, allowsNull }: FunctionDefinition, args: readonly Value[]): readonly Value[] {
  if (args.length < params.length || (!rest && args.length > params.length)) refuse('the number of arguments is wrong');
  let prepared: Value[] | undefined;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as Value;
    const type = params[index] ?? (rest as Type);
    if (arg.data === null && !allowsNull) refuse(`argument ${index + 1} is null`, arg);
    const converted = convert(arg, type) ?? refuse(`argument ${index + 1} is not ${describeType(type)}`, arg);
    if (converted === arg) continue;
    prepared ??= [...args];
    prepared[index] = converted;
  }
  return prepared ?? args;
}

export function callFunction(
  name: string,
  definition: FunctionDefinition,
  given: readonly Value[],
  at: Range,
  frame: Frame,
): Outcome {
  try {
    const args = prepare(definition, given);
    if (args !== given) args.forEach((arg, index) => void frame.converts(given[index] as Value, arg));
    if (!definition.allowsUnknown && args.some(definition.allowsUnknownParts ? isUnknown : hasUnknownParts))
      return UNKNOWN_VALUE;
    return definition.call(args, (steps) => frame.spend(steps, at), frame, at);
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const message = `The call to ${name} fails: ${error.reason}.`;
    return error.argument ? typeFailure(at, message, error.argument) : fail(at, message);
  }
}

export function expectSequence(value: Value | undefined): Value & { readonly data: readonly Data[] } {
  if (!value || !isList(value.data)) refuse('it needs a list or a set', value);
  return { type: value.type, data: value.data };
}

export function expectOrdered(value: Value | undefined): Value & { readonly data: readonly Data[] } {
  return value?.type.kind === 'set' ? refuse('a set has no order') : expectSequence(value);
}

export function expectMapping(value: Value | undefined): Value {
  return value && isRecord(value.data) ? value : refuse('it needs a map or an object', value);
}
