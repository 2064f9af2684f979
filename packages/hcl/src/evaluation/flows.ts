// How origins pass through the functions that move values about. The result of any other is computed from all of its arguments.
import { type ExpressionOf, ungroup } from '../syntax/ast.js';
import { scalarText } from '../values/convert.js';
import { type Data, type DataRecord, isList, isOpen, isRecord, member, UNKNOWN } from '../values/data.js';
import {
  type Built,
  choiceOf,
  EVERY,
  isListed,
  NOTHING,
  type Origin,
  originOf,
  perhaps,
  secretOf,
  unionOf,
} from '../values/origin.js';
import { hiddenMembersOf, partOf, readOf } from '../values/origin-parts.js';
import { setKey } from '../values/set.js';
import { ANY, isCollection, isSequence, STRING } from '../values/type.js';
import { convert, elementsOf, membersOf, type Value } from '../values/value.js';
import { readByName, readByValue } from './access.js';
import type { Frame } from './frame.js';
import { isPlaceholder } from './guards.js';

export interface Call {
  readonly node: ExpressionOf<'call'>;
  readonly frame: Frame;
  readonly args: readonly Value[];
  readonly result: Value;
}

type Flow = (call: Call, first: Value) => Origin | undefined;

function builtBy(
  { node, frame, args }: Call,
  members: Built['members'],
  more: readonly Origin[],
  details?: Partial<Built>,
): Origin {
  return {
    kind: 'built',
    source: frame.source,
    range: node,
    members,
    more: unionOf(more),
    over: args.map(originOf),
    ...details,
  };
}

function anyMember(value: Value | undefined): Origin {
  return readOf(originOf(value), EVERY);
}

function hiddenMembers(value: Value): Origin {
  return hiddenMembersOf({ data: value.data, origin: originOf(value) });
}

function computedBy(
  { frame, node, result }: Call,
  from: readonly Value[],
  details: Parameters<Frame['computed']>[3],
): Origin {
  return originOf(frame.computed(result, node, from, details));
}

/** The members of all arguments, in their order. */
const joined: Flow = (call) => {
  if (!isList(call.result.data)) return builtBy(call, [], call.args.map(anyMember));
  return builtBy(call, call.args.flatMap(elementsOf).map(originOf), call.args.map(hiddenMembers));
};

/** Some of the elements of the first `count` arguments, in any order. The other arguments only select. */
function selected(count: number, form?: 'set'): Flow {
  return (call) => {
    const lists = call.args.slice(0, count);
    for (const selector of call.args.slice(count)) call.frame.tests(selector);
    const { data } = call.result;
    if (!isList(data)) return builtBy(call, [], lists.map(anyMember), { form });
    const keyOf = (item: Data): unknown => (typeof item === 'object' ? setKey(item, ANY) : item.toString());
    const elements = lists.flatMap((list) => (isList(list.data) ? elementsOf(list) : []));
    const origins = new Map(elements.reverse().map((element) => [keyOf(element.data), originOf(element)]));
    const members = data.map((item) => origins.get(keyOf(item)) ?? unionOf(lists.map(anyMember)));
    return builtBy(call, members, lists.map(data.length < elements.length ? anyMember : hiddenMembers), { form });
  };
}

/** The elements of a list, each once. */
function withoutRepeats(form?: 'set'): Flow {
  return (call, list) => {
    const built = selected(1, form)(call, list) as Built;
    const { data, type } = call.result;
    if (!isList(data) || !isList(list.data)) return built;
    if (isCollection(type) && type.element === STRING)
      for (const element of elementsOf(list)) call.frame.converts(element, convert(element, STRING) ?? element);
    if (data.length === list.data.length) return built;
    const kept = new Set(built.members.values());
    return {
      ...built,
      repeats: elementsOf(list)
        .map(originOf)
        .filter((origin) => !kept.has(origin)),
    };
  };
}

/** What flattening leaves of a value of which only the origin is known. Each list on the way is added to `lists`. */
function leavesOf(origin: Origin, lists: Origin[], seen: Set<Origin>): Origin[] {
  if (seen.has(origin)) return [];
  seen.add(origin);
  const inside = (): Origin[] => {
    lists.push(origin);
    return leavesOf(readOf(origin, EVERY), lists, seen);
  };
  switch (origin.kind) {
    case 'choice':
      return [origin.taken, ...origin.others].flatMap((other) => leavesOf(other, lists, seen)).map(perhaps);
    case 'built':
      return isListed(origin.members) ? inside() : [origin];
    case 'site':
    case 'converted':
      if (isSequence(origin.type)) return inside();
      return origin.type.kind === 'any' ? [perhaps(origin), readOf(origin, EVERY)] : [origin];
    default:
      return [origin];
  }
}

const flatten: Flow = (call, list) => {
  const [members, hidden, over]: [Origin[], Origin[], Origin[]] = [[], [], []];
  const visit = (value: Value): void => {
    if (value.data === UNKNOWN && call.result.data === UNKNOWN) return void hidden.push(originOf(value));
    if (!isList(value.data)) return void members.push(originOf(value));
    over.push(originOf(value));
    hidden.push(hiddenMembers(value));
    for (const element of elementsOf(value)) visit(element);
  };
  visit(list);
  const seen = new Set<Origin>();
  const more = hidden.flatMap((origin) => leavesOf(origin, over, seen));
  return isList(call.result.data)
    ? builtBy(call, members, more, { over })
    : builtBy(call, [], [...members, ...more], { over });
};

const lookup: Flow = ({ node, frame, args: [, key, fallback] }, mapping) => {
  if (!key) return undefined;
  const written = node.args[1] && !node.expandLast ? ungroup(node.args[1]) : undefined;
  const name = typeof key.data === 'string' ? key.data : undefined;
  const isWritten = written?.kind === 'literal' && name !== undefined;
  const origin = isWritten
    ? readByName(mapping, name, written, fallback ? frame.caught() : frame)
    : readByValue(mapping, key, fallback ? frame.caught() : frame);
  if (!fallback) return origin;
  if (isWritten) frame.observer?.fallBack?.(origin, fallback);
  const { data } = mapping;
  const otherwise = originOf(fallback);
  if (!isRecord(data) || name === undefined) return choiceOf(NOTHING, [origin, otherwise]);
  if (member(data, name) !== undefined)
    return !frame.observer?.fallBack && node.args[2] && isPlaceholder(node.args[2])
      ? origin
      : choiceOf(origin, [otherwise]);
  return choiceOf(isOpen(data) ? NOTHING : otherwise, [origin, otherwise]);
};

/** The first argument that is not empty. */
const firstOf: Flow = ({ args }) => {
  const taken = args.find(({ data }) => data !== null && data !== '' && !(isList(data) && data.length === 0));
  return choiceOf(taken && taken.data !== UNKNOWN ? originOf(taken) : NOTHING, args.map(originOf));
};

function isListOfLiterals({ origin }: Value): boolean {
  return (
    origin?.kind === 'built' &&
    origin.form === 'written' &&
    [...origin.members.values()].every(({ kind }) => kind === 'literal')
  );
}

const same: Flow = (_, value) => originOf(value);

const encoded: Flow = (call, value) => computedBy(call, [value], { encodes: value.data });

const FLOWS: Readonly<Record<string, Flow>> = {
  alltrue(call, list) {
    const failing = isList(list.data) ? elementsOf(list).filter(({ data }) => data === false || data === 'false') : [];
    return failing.length > 0 ? computedBy(call, [list], { causes: failing.map(originOf) }) : undefined;
  },
  chunklist(call, list) {
    for (const size of call.args.slice(1)) call.frame.tests(size);
    return builtBy(call, [], [builtBy(call, [], [anyMember(list)])]);
  },
  coalesce: firstOf,
  coalescelist: firstOf,
  compact: selected(1),
  concat: joined,
  // `contains(keys(x), "name")` asks for one key, and is no use of the others.
  contains(call, list) {
    const [keys, wanted] = call.node.args.map(ungroup);
    if (call.result.data === false && keys?.kind === 'tuple' && call.args[1])
      call.frame.observer?.miss?.(call.args[1], list, keys, call.frame);
    const [mapping] = list.origin?.kind === 'built' ? (list.origin.over ?? []) : [];
    const isKeys = keys?.kind === 'call' && keys.name === 'keys';
    if (!isKeys || !mapping || wanted?.kind !== 'literal' || typeof wanted.value !== 'string')
      return computedBy(call, call.args, {
        causes: call.args.slice(1).map(originOf),
        isIndifferent: call.result.data !== true && call.args[1]?.origin?.kind === 'key' && isListOfLiterals(list),
      });
    const origin = readByName({ ...list, origin: mapping }, wanted.value, wanted, call.frame.caught());
    return computedBy(call, [{ ...list, origin }], { isShallow: true });
  },
  distinct: withoutRepeats(),
  element({ args: [, index], frame }, list) {
    const length = isList(list.data) ? list.data.length : 0;
    return (
      index &&
      readByValue(
        list,
        typeof index.data === 'number' && length > 0 ? { ...index, data: (index.data + length) % length } : index,
        frame,
      )
    );
  },
  ephemeralasnull: same,
  flatten,
  jsonencode: encoded,
  keys(call, mapping) {
    const of = originOf(mapping);
    const { data } = call.result;
    const members = (isList(data) ? data : []).map((step): Origin => ({ kind: 'key', of, step: step as string }));
    return builtBy(call, members, hiddenMembers(mapping) === NOTHING ? [] : [{ kind: 'key', of, step: EVERY }]);
  },
  length: (call, value) => computedBy(call, [value], { isShallow: typeof value.data !== 'string' }),
  lookup,
  merge({ args, node, frame }) {
    if (node.expandLast) frame.observer?.spread?.(args, node, frame);
    return { kind: 'merged', layers: args.map((arg) => ({ data: arg.data, origin: originOf(arg) })) };
  },
  nonsensitive: same,
  one(call, list) {
    call.frame.tests(call.frame.computed(list, call.node, [list], { isShallow: true }));
    const isKnown = isList(list.data) && list.data.length > 0;
    return choiceOf(isKnown ? partOf(originOf(list), 0) : NOTHING, [hiddenMembers(list)]);
  },
  reverse: selected(1),
  sensitive({ frame }, value) {
    frame.observer?.hide?.(originOf(value));
    return secretOf(originOf(value));
  },
  setproduct(call) {
    const { data } = call.result;
    const columns = call.args.map(
      (list) =>
        new Map(isList(list.data) ? elementsOf(list).map((item) => [setKey(item.data, ANY), originOf(item)]) : []),
    );
    const row = (items: Data): Origin =>
      builtBy(
        call,
        call.args.map(
          (list, index) => columns[index]?.get(setKey((items as Data[])[index] ?? null, ANY)) ?? anyMember(list),
        ),
        [],
      );
    const isWhole = isList(data) && data.length > 0 && call.args.every((list) => hiddenMembers(list) === NOTHING);
    return builtBy(
      call,
      isList(data) ? data.map(row) : [],
      isWhole ? [] : [builtBy(call, call.args.map(anyMember), [])],
    );
  },
  // How many are left depends on each element, which is how code refuses keys that it does not know.
  setsubtract(call, list) {
    call.frame.tests(list);
    return selected(1, 'set')(call, list);
  },
  setunion: selected(Infinity, 'set'),
  slice: selected(1),
  sort: selected(1),
  tolist: same,
  tomap: same,
  toset: withoutRepeats('set'),
  values: joined,
  yamlencode: encoded,
  zipmap(call, keyList) {
    const values = call.args[1];
    call.frame.tests(keyList);
    if (!values || !isRecord(call.result.data)) return builtBy(call, new Map(), [anyMember(values)]);
    const named = (list: Value): Map<string, Origin> =>
      new Map(
        membersOf(list).map(([index, item]) => [
          scalarText((keyList.data as DataRecord)[index] ?? null) ?? '',
          originOf(item),
        ]),
      );
    return builtBy(call, named(values), [hiddenMembers(values)], { keys: named(keyList) });
  },
};

export function originOfCall(name: string, call: Call): Origin {
  const [first] = call.args;
  return (first && member(FLOWS, name)?.(call, first)) ?? computedBy(call, call.args, undefined);
}
