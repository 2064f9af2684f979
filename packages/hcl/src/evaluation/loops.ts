import { type ExpressionOf, type ForClause, SPLAT_ITEM } from '../syntax/ast.js';
import { containsUnknown, type DataRecord, isList, isOpen, isRecord, leaveOpen, UNKNOWN } from '../values/data.js';
import {
  type Built,
  EVERY,
  NOTHING,
  OPAQUE,
  type Origin,
  originOf,
  originsOf,
  perhaps,
  unionOf,
} from '../values/origin.js';
import { hiddenMembersOf, readOf } from '../values/origin-parts.js';
import { ANY, BOOL, isCollection, isSequence, listOf, NUMBER, STRING } from '../values/type.js';
import { describeValue, elementsOf, mapMembers, objectValue, tupleValue, type Value } from '../values/value.js';
import type { Frame } from './frame.js';
import { required } from './operators.js';
import {
  failBecause,
  mapFailures,
  type Outcome,
  settled,
  typeFailure,
  unknownOf,
  withFailureOf,
  withOrigin,
} from './outcome.js';

const NO_ENTRIES = withOrigin(objectValue(new Map()), OPAQUE);
const NO_ITEMS = withOrigin(tupleValue([]), OPAQUE);

export interface Turn {
  readonly key: Value;
  readonly value: Value;
}

/** The members of a collection as a loop sees them. A set's elements are their own keys. */
export function turnsOf(collection: Value): Turn[] {
  const { data, type, origin } = collection;
  if ((!isList(data) && !isRecord(data)) || (type.kind === 'set' && containsUnknown(data))) return [];
  return mapMembers(collection, (value, step) => {
    if (type.kind === 'set') return { key: value, value };
    const keyOrigin: Origin | undefined = origin && { kind: 'key', of: origin, step };
    return { key: { type: isList(data) ? NUMBER : STRING, data: step, origin: keyOrigin }, value };
  });
}

/** Whether a collection may have members that `turnsOf` does not give. */
export function hasUnknownTurns({ data, type }: Value): boolean {
  return data === UNKNOWN || isOpen(data) || (type.kind === 'set' && containsUnknown(data));
}

/**
 * One turn that stands for all that do not happen: for members that are unknown or could have been there, and for the
 * body of an empty loop. With `isForAll`, it stands for the known members too. `undefined` when there are none.
 */
export function idleTurnOf(collection: Value, turnCount: number, isForAll: boolean = false): Turn | undefined {
  const of = originOf(collection);
  const { data, type } = collection;
  const origin = isForAll || turnCount === 0 ? readOf(of, EVERY) : hiddenMembersOf({ data, origin: of });
  if (origin === NOTHING && turnCount > 0) return undefined;
  const value = unknownOf(isCollection(type) ? type.element : ANY, undefined, origin);
  return { key: type.kind === 'set' ? value : unknownOf(ANY, undefined, { kind: 'key', of, step: EVERY }), value };
}

function bind(frame: Frame, { keyName, valueName }: ForClause, { key, value }: Turn): Frame {
  const outer = keyName === undefined ? frame.bindings : { name: keyName, value: key, outer: frame.bindings };
  return frame.with({ name: valueName, value, outer });
}

/** The collection of a loop, as a failure if it is none. */
function collectionOf(clause: ForClause, frame: Frame): Outcome {
  const collection = frame.value(clause.collection);
  const { data } = collection;
  if (data === UNKNOWN || isList(data) || isRecord(data)) return collection;
  return typeFailure(clause.collection, `The code loops over ${describeValue(collection)}.`, collection);
}

function inLoop(outcome: Outcome): Outcome {
  return mapFailures(outcome, (failure) => ({ ...failure, isInLoop: true }));
}

/** The texts of a `%{ for }`, with an unknown one if there may be more. */
export function repeatTemplate(node: ExpressionOf<'templateFor'>, frame: Frame): Outcome[] {
  const collection = collectionOf(node, frame);
  const turns = turnsOf(settled(collection));
  frame.spend(2 * turns.length, node);
  const texts = turns.map((turn) => bind(frame, node, turn).value(node.body));
  const idle = frame.observer && idleTurnOf(settled(collection), turns.length);
  const unseen = idle ? [bind(frame.idle(), node, idle).value(node.body)] : [];
  const rest: Outcome = { type: STRING, data: hasUnknownTurns(collection) ? UNKNOWN : '', failure: collection.failure };
  return [
    ...texts,
    frame.computed(rest, node, [frame.computed(rest, node, [collection], { isShallow: true }), ...unseen]),
  ];
}

/** Gathers the results of a `for` expression, turn by turn. */
class ForResult {
  readonly #node: ExpressionOf<'for'>;
  /** The key is the loop's own, so this only copies it. */
  readonly #keepsKeys: boolean;
  readonly #items: Value[] = [];
  /** Without `...`, each key has one value. With it, `#groups` has them all. */
  readonly #members = new Map<string, Value>();
  readonly #groups: Map<string, Value[]> | undefined;
  readonly #keys = new Map<string, Origin>();
  readonly #filters: Origin[] = [];
  readonly #more: Origin[] = [];
  readonly #failed: Outcome[] = [];
  #isIncomplete = false;
  hasLeftOut = false;

  constructor(node: ExpressionOf<'for'>) {
    this.#node = node;
    this.#groups = node.grouped ? new Map() : undefined;
    this.#keepsKeys = node.key?.kind === 'variable' && node.key.name === node.keyName;
  }

  add(frame: Frame): void {
    const { filter, key: keyNode, value: valueNode, grouped } = this.#node;
    const keep = filter && this.#noting(required(frame.idle().value(filter), BOOL, filter));
    if (keep) frame.tests(keep);
    if (keep && keep.data !== true) {
      this.hasLeftOut = true;
      this.#isIncomplete ||= keep.data === UNKNOWN;
      return;
    }
    if (keep?.origin) this.#filters.push(keep.origin);
    const key = keyNode && this.#noting(this.#key(keyNode, frame));
    const value = this.#noting(frame.value(valueNode));
    if (!key) return void this.#items.push(value);
    const name = key.data as string;
    const isRepeat = this.#members.has(name);
    if (key.data === UNKNOWN || (isRepeat && !grouped)) {
      const cause = { kind: 'duplicate', key, earlier: this.#keys.get(name) } as const;
      if (isRepeat)
        this.#failed.push(failBecause(cause, this.#node, 'Two items of this for expression have the same key.'));
      else this.#isIncomplete = true;
      this.#more.push(this.#grouped(originOf(value), frame));
    } else if (isRepeat) {
      this.#groups?.get(name)?.push(value);
    } else {
      this.#members.set(name, value);
      this.#groups?.set(name, [value]);
      if (key.origin) this.#keys.set(name, key.origin);
    }
  }

  /** Walks the body for what it reads and what it could give. */
  addIdle(frame: Frame): void {
    const { filter, key, value } = this.#node;
    if (filter) frame.tests(frame.value(filter));
    const body = filter ? frame.guarded() : frame;
    if (key) this.#key(key, body);
    const origin = this.#grouped(originOf(body.value(value)), frame);
    this.#more.push(filter ? perhaps(origin) : origin);
  }

  finish(collection: Outcome, frame: Frame): Outcome {
    const isIncomplete = this.#isIncomplete || hasUnknownTurns(settled(collection));
    const more = unionOf(this.#more);
    this.#groups?.forEach((group, name) => {
      const origin = frame.observer && this.#grouped(readOf(more, EVERY), frame, group.map(originOf));
      this.#members.set(name, origin ? withOrigin(tupleValue(group), origin) : tupleValue(group));
    });
    const built = this.#node.key ? this.#object(isIncomplete) : this.#tuple(isIncomplete);
    const result = frame.observer ? withOrigin(built, this.#origin(collection, more, frame)) : built;
    if (!collection.failure && this.#failed.length === 0) return result;
    const losesType = collection.failure || this.#failed.some(({ failure }) => failure?.cause?.kind === 'duplicate');
    return withFailureOf([collection, ...this.#failed.map(inLoop)], result, losesType ? ANY : result.type);
  }

  #tuple(isIncomplete: boolean): Value {
    return isIncomplete ? unknownOf(ANY) : tupleValue(this.#items);
  }

  #object(isIncomplete: boolean): Value {
    if (isIncomplete && (this.#node.grouped || this.#members.size === 0)) return unknownOf(ANY);
    const object = objectValue(this.#members);
    if (isIncomplete) leaveOpen(object.data as DataRecord);
    return object;
  }

  #origin(collection: Value, more: Origin, { source }: Frame): Built {
    const range = this.#node;
    return {
      kind: 'built',
      source,
      range,
      members: range.key ? originsOf(this.#members) : this.#items.map(originOf),
      more,
      keys: this.#keys,
      over: [originOf(collection)],
      filters: range.filter && this.#filters,
      form: this.#keepsKeys ? 'copy' : undefined,
      isSelection:
        this.#keepsKeys && !range.grouped && range.value.kind === 'variable' && range.value.name === range.valueName,
    };
  }

  #grouped(more: Origin, { source }: Frame, members: readonly Origin[] = []): Origin {
    return this.#node.grouped ? { kind: 'built', source, range: this.#node, members, more } : more;
  }

  #key(node: NonNullable<ExpressionOf<'for'>['key']>, frame: Frame): Outcome {
    const written = frame.value(node);
    const key = required(written, STRING, node);
    frame.converts(written, key);
    if (!this.#keepsKeys) frame.tests(key);
    return key;
  }

  #noting(outcome: Outcome): Value {
    if (outcome.failure) this.#failed.push(outcome);
    return settled(outcome);
  }
}

/** An empty collection that nothing is known to fill, such as the default of a variable. */
function isAlwaysEmpty({ data, origin }: Outcome): boolean {
  return data !== UNKNOWN && !isOpen(data) && origin === OPAQUE;
}

function walkIdle(node: ExpressionOf<'for'>, collection: Outcome, frame: Frame): Outcome {
  const result = new ForResult(node);
  result.addIdle(bind(frame.idle(), node, idleTurnOf(collection, 0) as Turn));
  return result.finish(collection, frame);
}

export function evaluateFor(node: ExpressionOf<'for'>, frame: Frame): Outcome {
  const collection = collectionOf(node, frame);
  const turns = turnsOf(settled(collection));
  if (turns.length === 0 && frame.observer?.postpone && isAlwaysEmpty(collection)) {
    frame.observer.postpone(() => originOf(walkIdle(node, collection, frame)));
    return node.key ? NO_ENTRIES : NO_ITEMS;
  }
  const result = new ForResult(node);
  for (const turn of turns) {
    frame.spend(2, node.collection);
    result.add(bind(frame, node, turn));
  }
  const idle = frame.observer && idleTurnOf(settled(collection), turns.length, result.hasLeftOut);
  if (idle) result.addIdle(bind(frame.idle(), node, idle));
  return result.finish(collection, frame);
}

/** A splat takes the elements of a list, and wraps anything else. */
function splatItemOf(target: Value): Origin {
  const origin = originOf(target);
  const type = target.type.kind === 'any' && origin.kind === 'site' ? origin.type : target.type;
  if (isSequence(type) || (origin.kind === 'built' && Array.isArray(origin.members))) return readOf(origin, EVERY);
  return type.kind === 'any' ? unionOf([origin, readOf(origin, EVERY)]) : perhaps(origin);
}

export function evaluateSplat(node: ExpressionOf<'splat'>, frame: Frame): Outcome {
  const target = frame.value(node.target);
  const { data, type } = target;
  const each = (value: Value, within: Frame = frame): Outcome =>
    within.with({ name: SPLAT_ITEM, value, outer: frame.bindings }).value(node.each);
  const isAbsent = data === UNKNOWN || data === null;
  const wrapped = isAbsent ? [] : [target];
  const results = (isList(data) ? elementsOf(target) : wrapped).map((item) => inLoop(each(item)));
  let result: Outcome = withFailureOf(results, tupleValue(results));
  if (data === UNKNOWN) result = unknownOf(ANY, target.failure);
  else if (data === null && isSequence(type))
    result = typeFailure(node, 'The code takes the elements of a null list.', target);
  else if (!result.failure && (type.kind === 'list' || type.kind === 'set'))
    result = { type: listOf((results[0] ?? each(unknownOf(type.element), frame.idle())).type), data: result.data };
  if (!frame.observer) return result;
  const rest = isList(data) ? hiddenMembersOf({ data, origin: originOf(target) }) : NOTHING;
  const hidden = isAbsent ? splatItemOf(target) : rest;
  const more = hidden === NOTHING ? hidden : originOf(each(unknownOf(ANY, undefined, hidden), frame.idle()));
  const members = results.map(originOf);
  return withOrigin(result, {
    kind: 'built',
    source: frame.source,
    range: node,
    members,
    more,
    over: [originOf(target)],
  });
}
