// Values that are put together outside of an expression, with the origins that keep their lines.
import { placeOfValue } from '@tfshape/analysis';
import type { Location } from '@tfshape/core';
import {
  type DataRecord,
  isList,
  isRecord,
  literalValue,
  membersOf,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import {
  isOpen,
  leaveOpen,
  NOTHING,
  OPAQUE,
  type Origin,
  objectValue,
  originOf,
  originsOf,
} from '@tfshape/hcl/origins';
import { holderOf, locate, resolveKey, type Written } from '@tfshape/validator/internal';

export interface Member {
  readonly name: string;
  readonly value: Value;
  readonly key?: Location | undefined;
}

const NO_RANGE = { start: 0, end: 0 };

export function mappingOf(members: readonly Member[], at?: Location): Value {
  const keys = members.flatMap(({ name, key }): [string, Origin][] =>
    key ? [[name, { kind: 'literal', source: key.source, range: key.range, data: name }]] : [],
  );
  const values = new Map(members.map(({ name, value }) => [name, value]));
  return {
    ...objectValue(values),
    origin: {
      kind: 'built',
      source: at?.source,
      range: at?.range ?? NO_RANGE,
      members: originsOf(values),
      keys: new Map(keys),
      more: NOTHING,
    },
  };
}

/** A mapping that may have any other key too. */
export function openMappingOf(members: readonly Member[]): Value {
  const { type, data, origin } = mappingOf(members);
  return {
    type,
    data: leaveOpen(data as DataRecord),
    origin: origin?.kind === 'built' ? { ...origin, more: OPAQUE } : origin,
  };
}

/** The known members of a mapping. Anything else has none. */
export function entriesOf(value: Value | undefined): Map<string, Value> {
  return new Map(value && isRecord(value.data) ? (membersOf(value) as [string, Value][]) : []);
}

/** The elements of a list. One that is not known has one element, which is not known either. */
export function itemsOf(value: Value | undefined): Value[] {
  if (value?.data === UNKNOWN) return [UNKNOWN_VALUE];
  return value && isList(value.data) ? membersOf(value).map(([, item]) => item) : [];
}

export function textOf(value: Value | undefined): string | undefined {
  return typeof value?.data === 'string' ? value.data : undefined;
}

/** Whether a mapping may have keys that it does not show. */
export function mayHaveMore({ data }: Value): boolean {
  return data === UNKNOWN || isOpen(data);
}

/** The value that counts for each name. A layer that is not wholly known may replace any value before it. */
export function winnersOf(layers: readonly Value[]): Map<string, Value> {
  const winners = new Map<string, Value>();
  for (const layer of layers) {
    if (mayHaveMore(layer)) for (const name of winners.keys()) winners.set(name, UNKNOWN_VALUE);
    for (const [name, value] of entriesOf(layer)) winners.set(name, value);
  }
  return winners;
}

/** Mappings as one, as `merge` makes it. */
export function merged(layers: readonly Value[]): Value {
  const { type, data } = objectValue(winnersOf(layers));
  return {
    type,
    data: layers.some(mayHaveMore) ? leaveOpen(data as DataRecord) : data,
    origin: { kind: 'merged', layers: layers.map((layer) => ({ data: layer.data, origin: originOf(layer) })) },
  };
}

/** Other data for a value, which is blamed on that value. */
export function derivedFrom(value: Value, data: Value['data']): Value {
  const { type } = literalValue(data);
  const { source, range = NO_RANGE } = placeOfValue(originOf(value)) ?? {};
  return { type, data, origin: { kind: 'computed', source, range, from: [originOf(value)], type } };
}

export function keyPlaceOf(mapping: Origin, name: string): Written | undefined {
  const key = resolveKey({ of: mapping, step: name });
  if (key.kind === 'keyOfSite') return locate({ origin: key.site, isKey: true });
  return key.kind === 'literal' ? locate({ origin: key }) : undefined;
}

/** No part of a template is surely the wrong one, so a condition that its text fails is reported on the template. */
export function blamingWhole(value: Value): Value {
  const origin = originOf(value);
  const holder = holderOf(origin);
  if (holder.kind !== 'computed' || !holder.pieces) return value;
  const { source, range, type } = holder;
  const whole: Origin = { kind: 'literal', source, range, data: value.data };
  return { ...value, origin: { kind: 'computed', source, range, type, from: [whole, origin] } };
}
