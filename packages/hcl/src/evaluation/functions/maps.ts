import { type DataRecord, member } from '../../values/data.js';
import { ANY, childType, collectionType, listOf, STRING, typeEquals } from '../../values/type.js';
import {
  convert,
  elementsOf,
  membersOf,
  objectValue,
  stringList,
  stringValue,
  tupleValue,
  type Value,
} from '../../values/value.js';
import { expectMapping, expectOrdered, type FunctionGroup, presentStrings, refuse } from './signature.js';

function entriesOf(mapping: Value | undefined): [string, Value][] {
  return membersOf(expectMapping(mapping)) as [string, Value][];
}

const MAP_OF_STRING_LISTS = collectionType('map', listOf(STRING));

export const MAP_FUNCTIONS: FunctionGroup = {
  keys: {
    params: [ANY],
    allowsUnknownParts: true,
    call([mapping]): Value {
      const keys = entriesOf(mapping).map(([key]) => key);
      return mapping?.type.kind === 'map' ? stringList(keys) : tupleValue(keys.map(stringValue));
    },
  },
  lookup: {
    params: [ANY, STRING],
    rest: ANY,
    allowsNull: true,
    allowsUnknownParts: true,
    call([mapping, key, fallback, ...extra]): Value {
      const { data, type } = expectMapping(mapping);
      if (typeof key?.data !== 'string' || extra.length > 0) refuse('it needs a key and at most one default');
      const otherwise =
        fallback && type.kind === 'map'
          ? (convert(fallback, type.element) ?? refuse("the default does not have the map's type"))
          : fallback;
      const found = member(data as DataRecord, key.data);
      return found === undefined
        ? (otherwise ?? refuse('there is no such key'))
        : { type: childType(type, key.data) ?? ANY, data: found };
    },
  },
  merge: {
    params: [],
    rest: ANY,
    allowsNull: true,
    allowsUnknownParts: true,
    call(args): Value {
      const merged = objectValue(args.filter(({ data }) => data !== null).flatMap(entriesOf));
      const type = args[0]?.type;
      return type?.kind === 'map' && args.every((arg) => typeEquals(type, arg.type))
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
      const tuple = tupleValue(elementsOf(expectMapping(mapping)));
      return mapping?.type.kind === 'map' ? { type: listOf(mapping.type.element), data: tuple.data } : tuple;
    },
  },
  zipmap: {
    params: [listOf(STRING), ANY],
    call([keyList, valueList]): Value {
      const keys = presentStrings(keyList?.data);
      const values = elementsOf(expectOrdered(valueList));
      if (keys.length !== values.length) refuse('the lists differ in length');
      const zipped = objectValue(values.map((value, index) => [keys[index] as string, value]));
      return valueList?.type.kind === 'list'
        ? { type: collectionType('map', valueList.type.element), data: zipped.data }
        : zipped;
    },
  },
};
