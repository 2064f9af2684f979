import type { Location } from '@tfshape/core';
import {
  collectionType,
  isList,
  isRecord,
  type Outcome,
  printString,
  required,
  STRING,
  UNKNOWN,
  type Value,
} from '@tfshape/hcl';
import {
  ANY,
  type Bindings,
  describeValue,
  hasUnknownTurns,
  idleTurnOf,
  NOTHING,
  NUMBER,
  type Origin,
  objectValue,
  originOf,
  originsOf,
  type Turn,
  tupleValue,
  turnsOf,
  typeFailure,
  unknownOf,
  withOrigin,
} from '@tfshape/hcl/origins';
import type { Argument, ModuleBlock } from '@tfshape/model';
import { holderOf } from '@tfshape/validator/internal';
import { USE } from '../usage/usage.js';
import type { Instance, Scope } from './instance.js';

/** One instance of a block. */
export interface Repetition extends Scope {
  /** `undefined` without `count` and `for_each`, and for the one that stands for those that do not exist. */
  readonly key?: string | number | undefined;
  /** `each.value`. */
  readonly value?: Value | undefined;
}

/** The instances of a block. */
export interface Expansion {
  readonly kind: 'single' | 'count' | 'for_each';
  readonly repetitions: readonly Repetition[];
  /** Stands for the instances that are unknown or switched off, whose code still asks for its names. */
  readonly idle: Repetition | undefined;
  /** Why there may be more instances. */
  readonly doubt: string | undefined;
  readonly origin: Origin;
}

const MANY_INSTANCES = 50;

export function placeOfArgument({ source, value }: Argument): Location {
  return { source, range: value };
}

export function printInstanceKey(key: string | number | undefined): string {
  if (key === undefined) return '';
  return `[${typeof key === 'number' ? key : printString(key)}]`;
}

/** Binds a name to an object such as `count`. */
function bindObject(
  name: string,
  members: ReadonlyMap<string, Value>,
  { source, range }: Location,
  outer: Bindings | undefined,
): Bindings {
  const origin: Origin = { kind: 'built', source, range, members: originsOf(members), more: NOTHING };
  return { name, value: withOrigin(objectValue(members), origin), outer };
}

/** Binds `each`, or the iterator of a dynamic block. */
export function bindTurn(name: string, { key, value }: Turn, at: Location, outer: Bindings | undefined): Bindings {
  return bindObject(name, new Map<string, Value>().set('key', key).set('value', value), at, outer);
}

function expandCount(instance: Instance, argument: Argument, scope: Scope): Expansion {
  const at = placeOfArgument(argument);
  const given = instance.evaluate(argument, scope);
  const origin = originOf(given);
  instance.context.usage.use(origin, USE.test);
  let count = required(given, NUMBER, at.range);
  if (count.data !== UNKNOWN && !(Number.isInteger(Number(count.data)) && Number(count.data) >= 0))
    count = typeFailure(at.range, 'A count must be a whole number, and not negative.', given);
  instance.report(count, at, scope);
  const repetition = (index: Value, isIdle: boolean): Repetition => ({
    bindings: bindObject('count', new Map([['index', index]]), at, scope.bindings),
    isIdle,
    isGuarded: true,
    guards: [...(scope.guards ?? []), origin],
    key: isIdle ? undefined : (index.data as number),
  });
  const total = count.data === UNKNOWN || scope.isIdle ? 0 : Number(count.data);
  instance.context.countInstances(total, at);
  const repetitions = Array.from({ length: total }, (_, data) => repetition({ type: NUMBER, data }, false));
  const doubt = count.data === UNKNOWN ? 'Its count is not known.' : undefined;
  return {
    kind: 'count',
    repetitions,
    idle: total === 0 ? repetition(unknownOf(NUMBER), true) : undefined,
    doubt,
    origin,
  };
}

/** The collection of a `for_each`, or a failure. */
function iterable(value: Value, at: Location): Outcome {
  const { data, type } = value;
  if (data === UNKNOWN || isRecord(data)) return value;
  const holdsStrings = isList(data) && data.every((item) => typeof item === 'string' || item === UNKNOWN);
  // A list that code chose may have been unified with a set whose type is not known here.
  const mayBeSet =
    type.kind === 'set' ||
    (isList(data) && data.length === 0) ||
    (value.origin?.kind === 'choice' && holderOf(value.origin).kind !== 'site');
  if (holdsStrings && mayBeSet) return { ...value, type: type.kind === 'set' ? type : collectionType('set', STRING) };
  const found = type.kind === 'set' ? 'a set of other values' : describeValue(value);
  return typeFailure(at.range, `for_each takes a mapping or a set of strings, and gets ${found}.`, value);
}

function expandForEach(instance: Instance, argument: Argument, scope: Scope): Expansion {
  const at = placeOfArgument(argument);
  const { context } = instance;
  const collection = instance.report(iterable(instance.evaluate(argument, scope), at), at, scope);
  const turns = scope.isIdle ? [] : turnsOf(collection);
  context.countInstances(turns.length, at);
  context.usage.test(originOf(collection));
  const repetition = (turn: Turn, isIdle: boolean): Repetition => {
    context.usage.use(originOf(turn.key), USE.test);
    return {
      bindings: bindTurn('each', turn, at, scope.bindings),
      isIdle,
      isGuarded: scope.isGuarded,
      guards: scope.guards,
      key: isIdle ? undefined : (turn.key.data as string),
      value: turn.value,
    };
  };
  const idle = idleTurnOf(collection, turns.length);
  const doubt = hasUnknownTurns(collection) ? 'Its for_each is not known.' : undefined;
  const repetitions = turns.map((turn) => repetition(turn, false));
  return { kind: 'for_each', repetitions, idle: idle && repetition(idle, true), doubt, origin: originOf(collection) };
}

export function expand(instance: Instance, block: ModuleBlock, scope: Scope = instance.scope): Expansion {
  const forEach = block.arguments.get('for_each');
  if (forEach) return expandForEach(instance, forEach, scope);
  const count = block.arguments.get('count');
  if (count) return expandCount(instance, count, scope);
  instance.context.countInstances(1, { source: block.source, range: block.header });
  return { kind: 'single', repetitions: [scope], idle: undefined, doubt: undefined, origin: NOTHING };
}

/** Maps the instances of a block. Those of a large block are the steps that show how far a long run has come. */
export function mapInstances<From, To>(
  { context }: Instance,
  instances: readonly From[],
  work: (instance: From) => To,
): To[] {
  const { progress } = context.options;
  if (!progress || instances.length < MANY_INSTANCES) return instances.map(work);
  progress.expect(instances.length);
  return instances.map((instance) => {
    const result = work(instance);
    progress.advance();
    return result;
  });
}

/** The value of a block as a whole: its one instance, or a list or a mapping of them. */
export function collect(
  { kind, repetitions, doubt, origin }: Expansion,
  values: readonly Value[],
  more: Origin,
  at: Location,
): Value {
  if (kind === 'single') return values[0] as Value;
  const byKey = kind === 'for_each' && new Map(values.map((value, index) => [String(repetitions[index]?.key), value]));
  const members = byKey ? originsOf(byKey) : values.map(originOf);
  const whole = byKey ? objectValue(byKey) : tupleValue(values);
  return withOrigin(doubt ? unknownOf(ANY) : whole, { kind: 'built', ...at, members, more, over: [origin] });
}
