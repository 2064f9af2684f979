import { compareText } from '@tfshape/core';
import {
  containsUnknown,
  type Data,
  type DataRecord,
  isOpen,
  leaveOpen,
  member,
  setMember,
  UNKNOWN,
} from '../../values/data.js';
import { ANY, collectionType, listOf, objectType, STRING, type Type, typeEquals } from '../../values/type.js';
import {
  convert,
  elementsOf,
  membersOf,
  memberType,
  objectValue,
  stringList,
  stringValue,
  tupleValue,
  UNKNOWN_VALUE,
  type Value,
} from '../../values/value.js';
import { failBecause, type Outcome } from '../outcome.js';
import { expectMapping, expectOrdered, type FunctionGroup, presentStrings, refuse } from './signature.js';

function entriesOf(mapping: Value | undefined): [string, Value][] {
  return membersOf(expectMapping(mapping)) as [string, Value][];
}

/** A mapping that is not wholly known may override any key before it, and may add others. */
function mergeAll(mappings: readonly Value[]): Value {
  const lastInDoubt = mappings.findLastIndex(({ data }) => data === UNKNOWN || isOpen(data));
  const types = new Map<string, Type>();
  const merged: Record<string, Data> = {};
  mappings.forEach((mapping, index) => {
    if (mapping.data === null || mapping.data === UNKNOWN) return;
    const record = expectMapping(mapping).data as DataRecord;
    for (const key in record) {
      const data = index < lastInDoubt ? UNKNOWN : (record[key] as Data);
      types.set(key, index < lastInDoubt ? ANY : memberType(mapping.type, key, data));
      setMember(merged, key, data);
    }
  });
  if (lastInDoubt >= 0 && types.size === 0) return UNKNOWN_VALUE;
  return { type: objectType(types), data: lastInDoubt < 0 ? merged : leaveOpen(merged) };
}

const MAP_OF_STRING_LISTS = collectionType('map', listOf(STRING));

export const MAP_FUNCTIONS: FunctionGroup = {
  keys: {
    params: [ANY],
    allowsUnknownParts: true,
    call([mapping]): Value {
      const { data } = expectMapping(mapping);
      if (isOpen(data)) return UNKNOWN_VALUE;
      const keys = Object.keys(data as DataRecord).sort(compareText);
      return mapping?.type.kind === 'map' ? stringList(keys) : tupleValue(keys.map(stringValue));
    },
  },
  lookup: {
    params: [ANY, STRING],
    rest: ANY,
    allowsNull: true,
    allowsUnknown: true,
    call([mapping, key, fallback, ...extra], _, __, at): Outcome {
      if (mapping?.data === UNKNOWN || key?.data === UNKNOWN) return UNKNOWN_VALUE;
      const { data, type } = expectMapping(mapping);
      if (typeof key?.data !== 'string' || extra.length > 0) refuse('it needs a key and at most one default');
      const otherwise =
        fallback && type.kind === 'map'
          ? (convert(fallback, type.element) ?? refuse("the default does not have the map's type"))
          : fallback;
      const found = member(data as DataRecord, key.data);
      if (found !== undefined) return { type: memberType(type, key.data, found), data: found };
      if (isOpen(data)) return UNKNOWN_VALUE;
      const cause = {
        kind: 'absent',
        target: mapping as Value,
        key,
        isWritten: key.origin?.kind === 'literal',
      } as const;
      return otherwise ?? failBecause(cause, at, 'The call to lookup fails: there is no such key.');
    },
  },
  merge: {
    params: [],
    rest: ANY,
    allowsNull: true,
    allowsUnknown: true,
    call(args): Value {
      const merged = mergeAll(args);
      const type = args[0]?.type;
      return type?.kind === 'map' && merged.data !== UNKNOWN && args.every((arg) => typeEquals(type, arg.type))
        ? { type, data: merged.data }
        : merged;
    },
  },
  transpose: {
    params: [MAP_OF_STRING_LISTS],
    call([mapping]): Value {
      const owners = new Map<string, string[]>();
      for (const [key, { data }] of entriesOf(mapping)) {
        for (const item of presentStrings(data ?? [null])) {
          if (!owners.get(item)?.push(key)) owners.set(item, [key]);
        }
      }
      return { type: MAP_OF_STRING_LISTS, data: Object.fromEntries(owners) };
    },
  },
  values: {
    params: [ANY],
    allowsUnknownParts: true,
    call([mapping]): Value {
      if (isOpen(mapping?.data)) return UNKNOWN_VALUE;
      const tuple = tupleValue(elementsOf(expectMapping(mapping)));
      return mapping?.type.kind === 'map' ? { type: listOf(mapping.type.element), data: tuple.data } : tuple;
    },
  },
  zipmap: {
    params: [listOf(STRING), ANY],
    allowsUnknownParts: true,
    call([keyList, valueList]): Value {
      if (containsUnknown(keyList?.data)) return UNKNOWN_VALUE;
      const keys = presentStrings(keyList?.data);
      const values = elementsOf(expectOrdered(valueList));
      if (keys.length !== values.length) refuse('the lists differ in length');
      const zipped = objectValue(new Map(values.map((value, index) => [keys[index] as string, value])));
      return valueList?.type.kind === 'list'
        ? { type: collectionType('map', valueList.type.element), data: zipped.data }
        : zipped;
    },
  },
};
