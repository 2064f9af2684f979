import { placeOfValue } from '@tfshape/analysis';
import { isList, isRecord, UNKNOWN, UNKNOWN_VALUE, type Value } from '@tfshape/hcl';
import { NOTHING, originOf, tupleValue } from '@tfshape/hcl/origins';
import { entriesOf, itemsOf, keyPlaceOf, mappingOf, mayHaveMore, merged, openMappingOf } from '../feeds/mappings.js';

function joined(earlier: Value, later: Value): Value {
  const items = [...itemsOf(earlier), ...itemsOf(later)];
  const { source, range = { start: 0, end: 0 } } = placeOfValue(originOf(later)) ?? {};
  const members = items.map(originOf);
  return { ...tupleValue(items), origin: { kind: 'built', source, range, members, more: NOTHING, form: 'written' } };
}

/** As `merge_strategy = "deep"` has it: mappings are merged key by key, lists are joined, and otherwise `later` wins. */
export function deepMerged(earlier: Value, later: Value): Value {
  if (isList(earlier.data) && isList(later.data)) return joined(earlier, later);
  if (earlier.data === UNKNOWN && (isList(later.data) || isRecord(later.data))) return partlyKnown(later);
  if (!isRecord(earlier.data) || !isRecord(later.data)) return later;
  const below = entriesOf(earlier);
  const combined = [...entriesOf(later)].flatMap(([name, value]) => {
    const other = below.get(name) ?? (mayHaveMore(earlier) ? UNKNOWN_VALUE : undefined);
    const both = other && deepMerged(other, value);
    return both && both !== value ? { name, value: both, key: keyPlaceOf(originOf(later), name) } : [];
  });
  return merged(combined.length > 0 ? [earlier, later, mappingOf(combined)] : [earlier, later]);
}

/** A list or a mapping to which something unknown is added. */
function partlyKnown(later: Value): Value {
  return isList(later.data) ? UNKNOWN_VALUE : deepMerged(openMappingOf([]), later);
}
