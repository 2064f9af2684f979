import { compareText } from '@tfshape/core';
import { containsUnknown, type Data, isList, isOpen, isRecord, UNKNOWN } from '../../values/data.js';
import { setKey } from '../../values/set.js';
import { ANY, BOOL, childType, isSequence, listOf, NUMBER, STRING, type Type } from '../../values/type.js';
import { unify } from '../../values/unify.js';
import {
  boolValue,
  convert,
  elementsOf,
  numberValue,
  stringList,
  tupleValue,
  UNKNOWN_VALUE,
  type Value,
  valueEquals,
} from '../../values/value.js';
import { graphemes } from './graphemes.js';
import {
  expectOrdered,
  expectSequence,
  type FunctionDefinition,
  type FunctionGroup,
  presentStrings,
  refuse,
  wholeNumber,
} from './signature.js';

function quantifier(decisive: boolean): FunctionDefinition {
  return {
    params: [listOf(BOOL)],
    allowsUnknownParts: true,
    call([list]): Value {
      const { data } = expectSequence(list);
      if (data.some((item) => item !== UNKNOWN && (item === true) === decisive)) return boolValue(decisive);
      return data.includes(UNKNOWN) ? { type: BOOL, data: UNKNOWN } : boolValue(!decisive);
    },
  };
}

/** Some elements of a sequence, in a sequence of the same family: a tuple stays one. */
function rearranged(sequence: Value, change: (elements: Value[]) => Value[]): Value {
  const tuple = tupleValue(change(elementsOf(sequence)));
  return sequence.type.kind === 'tuple' ? tuple : { type: listOf(elementType(sequence)), data: tuple.data };
}

function elementType(collection: Value | undefined): Type {
  return (collection && childType(collection.type, 0)) ?? ANY;
}

function flatten(value: Value): Value[] {
  return elementsOf(value).flatMap((element) => (isList(element.data) ? flatten(element) : [element]));
}

/** An unknown element may be a list, of any length. */
function mayBeList({ data, type }: Value): boolean {
  return data === UNKNOWN && (type.kind === 'any' || isSequence(type));
}

function convertToCommon(values: readonly Value[]): Value[] | undefined {
  const type = unify(values.map((value) => value.type));
  return type && values.map((value) => convert(value, type) ?? refuse('the arguments have no common type'));
}

export const LIST_FUNCTIONS: FunctionGroup = {
  alltrue: quantifier(false),
  anytrue: quantifier(true),
  chunklist: {
    params: [listOf(ANY), NUMBER],
    allowsUnknownParts: true,
    call([list, size]): Value {
      const { data, type } = expectSequence(list);
      const length = wholeNumber(size?.data) || data.length || 1;
      if (length < 0) refuse('the size is negative');
      const chunk = (_: unknown, index: number): Data => data.slice(index * length, (index + 1) * length);
      return { type: listOf(type), data: Array.from({ length: Math.ceil(data.length / length) }, chunk) };
    },
  },
  coalesce: {
    params: [ANY],
    rest: ANY,
    allowsNull: true,
    allowsUnknown: true,
    call(args): Value {
      const isInDoubt = args.some(({ data }) => containsUnknown(data));
      const type = isInDoubt
        ? ANY
        : (unify(args.map((arg) => arg.type)) ?? refuse('the arguments have no common type'));
      // Terraform passes over an argument that does not convert, as if it were null.
      const converted = args.map((arg) => convert(arg, type));
      return (
        converted.find((arg) => arg && arg.data !== null && arg.data !== '') ??
        refuse('every argument is null or empty')
      );
    },
  },
  coalescelist: {
    params: [ANY],
    rest: ANY,
    allowsNull: true,
    allowsUnknown: true,
    call: (args) =>
      args
        .filter(({ data, type }) => data !== null || type.kind === 'any')
        .map((arg) => (arg.data === UNKNOWN ? arg : expectOrdered(arg)))
        .find(({ data }) => !isList(data) || data.length > 0) ?? refuse('every list is empty'),
  },
  compact: {
    params: [listOf(STRING)],
    call: ([list]) => stringList(expectSequence(list).data.filter(Boolean) as string[]),
  },
  concat: {
    params: [ANY],
    rest: ANY,
    allowsUnknownParts: true,
    call(args): Value {
      const sequences = args.map(expectOrdered);
      const lists = sequences.every(({ type }) => type.kind === 'list') ? convertToCommon(sequences) : undefined;
      const tuple = tupleValue((lists ?? sequences).flatMap(elementsOf));
      return { type: lists?.[0]?.type ?? tuple.type, data: tuple.data };
    },
  },
  contains: {
    params: [ANY, ANY],
    allowsUnknownParts: true,
    call([list, wanted]): Value {
      const { data } = expectSequence(list);
      if (typeof wanted?.data === 'string' && data.includes(wanted.data)) return boolValue(true);
      if (typeof wanted?.data === 'string' && !data.includes(UNKNOWN)) return boolValue(false);
      const verdicts = elementsOf(expectSequence(list)).map((element) => valueEquals(element, wanted as Value));
      if (verdicts.includes(true)) return boolValue(true);
      return verdicts.includes(undefined) ? { type: BOOL, data: UNKNOWN } : boolValue(false);
    },
  },
  distinct: {
    params: [listOf(ANY)],
    call([list]): Value {
      const { data, type } = expectSequence(list);
      return { type, data: [...new Map(data.map((item): [string, Data] => [setKey(item, ANY), item])).values()] };
    },
  },
  element: {
    params: [ANY, NUMBER],
    allowsUnknownParts: true,
    call([list, index]): Value {
      const { data, type } = expectOrdered(list);
      if (data.length === 0) refuse('the list is empty');
      const position = ((wholeNumber(index?.data) % data.length) + data.length) % data.length;
      return { type: childType(type, position) ?? ANY, data: data[position] ?? null };
    },
  },
  flatten: {
    params: [ANY],
    allowsUnknownParts: true,
    call([list]): Value {
      const elements = flatten(expectSequence(list));
      return elements.some(mayBeList) ? UNKNOWN_VALUE : tupleValue(elements);
    },
  },
  index: {
    params: [ANY, ANY],
    call([list, wanted]): Value {
      const ordered = expectOrdered(list);
      const position =
        typeof wanted?.data === 'string'
          ? ordered.data.indexOf(wanted.data)
          : elementsOf(ordered).findIndex((element) => valueEquals(element, wanted as Value));
      return position < 0 ? refuse('the list does not hold the value') : numberValue(position);
    },
  },
  length: {
    params: [ANY],
    allowsUnknownParts: true,
    call([value]): Value {
      const { data, type } = value as Value;
      if (typeof data === 'string') return numberValue(graphemes(data).length);
      if (isOpen(data)) return UNKNOWN_VALUE;
      if (isRecord(data)) return numberValue(Object.keys(data).length);
      // Unknown elements of a set may turn out to be repeats.
      const items = expectSequence(value).data;
      return type.kind === 'set' && containsUnknown(items) ? UNKNOWN_VALUE : numberValue(items.length);
    },
  },
  matchkeys: {
    params: [listOf(ANY), listOf(ANY), listOf(ANY)],
    call([values, ...lookups]): Value {
      const [keys = [], wanted = []] = (convertToCommon(lookups) ?? refuse('the keys have no common type')).map(
        elementsOf,
      );
      if (keys.length !== expectSequence(values).data.length) refuse('the lists differ in length');
      const matches = (_: Value, index: number): boolean =>
        wanted.some((key) => valueEquals(key, keys[index] as Value));
      return rearranged(values as Value, (elements) => elements.filter(matches));
    },
  },
  one: {
    params: [ANY],
    allowsUnknownParts: true,
    call([list]): Value {
      const [only, ...others] = elementsOf(expectSequence(list));
      return others.length > 0
        ? refuse('there is more than one element')
        : (only ?? { type: elementType(list), data: null });
    },
  },
  reverse: {
    params: [ANY],
    allowsUnknownParts: true,
    call: ([list]) => rearranged(expectSequence(list), (elements) => elements.reverse()),
  },
  slice: {
    params: [ANY, NUMBER, NUMBER],
    allowsUnknownParts: true,
    call([list, from, to]): Value {
      const sequence = expectOrdered(list);
      const [start, end] = [wholeNumber(from?.data), wholeNumber(to?.data)];
      if (start < 0 || start > end || end > sequence.data.length) refuse('the indexes are outside the list');
      return rearranged(sequence, (elements) => elements.slice(start, end));
    },
  },
  sort: { params: [listOf(STRING)], call: ([list]) => stringList(presentStrings(list?.data).toSorted(compareText)) },
};
