import type { Data } from '../../values/data.js';
import { setKey, toSetOrder } from '../../values/set.js';
import { ANY, childType, collectionType, listOf, type Type, tupleType } from '../../values/type.js';
import { unify } from '../../values/unify.js';
import { convert, type Value } from '../../values/value.js';
import { expectSequence, type FunctionDefinition, type FunctionGroup, refuse } from './signature.js';

const ANY_SET = collectionType('set', ANY);

function elementType({ type }: Value): Type {
  return childType(type, 0) ?? ANY;
}

/** `keeps` is told, for one element, which of the arguments hold it. */
function setOperation(arity: 'two' | 'many', keeps: (heldBy: readonly boolean[]) => boolean): FunctionDefinition {
  return {
    ...(arity === 'two' ? { params: [ANY_SET, ANY_SET] } : { params: [ANY_SET], rest: ANY_SET }),
    call(args): Value {
      const typed = args.map(elementType).filter((type) => type.kind !== 'any');
      const element = typed.length === 0 ? ANY : (unify(typed) ?? refuse('the sets have no common type'));
      const type = collectionType('set', element);
      const sets = args.map((arg) => expectSequence(convert(arg, type)).data);
      const keys = sets.map((set) => new Set(set.map((item) => setKey(item, element))));
      const kept = sets.flat().filter((item) => keeps(keys.map((set) => set.has(setKey(item, element)))));
      return { type, data: toSetOrder(kept, element) };
    },
  };
}

export const SET_FUNCTIONS: FunctionGroup = {
  setintersection: setOperation('many', (heldBy) => heldBy.every(Boolean)),
  setproduct: {
    params: [ANY, ANY],
    rest: ANY,
    call(args, spend): Value {
      const lists = args.map((arg) => expectSequence(convert(expectSequence(arg), listOf(ANY))));
      spend(lists.reduce((size, { data }) => size * data.length, lists.length));
      const rows = lists.reduce(
        (partial: Data[][], { data }) => partial.flatMap((row) => data.map((item) => [...row, item])),
        [[]],
      );
      const row = tupleType(lists.map(elementType));
      if (args.every(({ type }) => type.kind !== 'set')) return { type: listOf(row), data: rows };
      return { type: collectionType('set', row), data: toSetOrder(rows, row) };
    },
  },
  setsubtract: setOperation('two', ([inFirst, inSecond]) => Boolean(inFirst && !inSecond)),
  setunion: setOperation('many', () => true),
};
