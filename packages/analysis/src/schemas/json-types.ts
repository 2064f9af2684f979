// Which JSON types the code takes at one place of a file.
import { convertData, type Data, isList, isNumeric, isRecord } from '@tfshape/hcl';
import { isScalar } from '@tfshape/hcl/origins';
import { type Shape, typeOf } from '@tfshape/model';
import type { Readers } from '../findings/readers.js';
import type { Members } from './readings.js';

export type JsonType = 'string' | 'number' | 'boolean' | 'array' | 'object';

const JSON_TYPES: Readonly<Record<Shape['kind'], JsonType | undefined>> = {
  string: 'string',
  number: 'number',
  bool: 'boolean',
  list: 'array',
  set: 'array',
  tuple: 'array',
  map: 'object',
  object: 'object',
  any: undefined,
};

export function jsonTypeOf(data: Data): JsonType | undefined {
  if (isList(data)) return 'array';
  if (isRecord(data)) return 'object';
  if (isNumeric(data)) return 'number';
  if (typeof data === 'string') return 'string';
  return typeof data === 'boolean' ? 'boolean' : undefined;
}

function distinct(types: readonly (JsonType | undefined)[]): JsonType[] {
  return [...new Set(types)].filter((type) => type !== undefined);
}

export function fallbacksOf({ marks }: Readers): Data[] {
  return marks.flatMap(({ fallbacks = [] }) => fallbacks);
}

/** Terraform converts between scalars, so a file that gives a number for a string is right too. */
function declaredTypes({ acceptances }: Readers, samples: readonly Data[]): JsonType[] {
  const scalars = acceptances.map(({ shape }) => typeOf(shape)).filter(isScalar);
  const converted = samples.filter((data) => scalars.some((type) => convertData(data, type) !== undefined));
  return distinct([...acceptances.map(({ shape }) => JSON_TYPES[shape.kind]), ...converted.map(jsonTypeOf)]);
}

/** A loop takes a list as well as a mapping. Its fallback and today's files tell which is meant. */
function iteratedTypes(readers: Readers, samples: readonly Data[]): JsonType[] {
  const seen = distinct([...fallbacksOf(readers), ...samples].map(jsonTypeOf));
  const compound = seen.filter((type) => type === 'array' || type === 'object');
  return compound.length > 0 ? compound : ['array', 'object'];
}

/** As in `try(item.name, item)`, the code also takes the value as it is, and nothing says what that must be. */
function takesAnyForm({ marks }: Readers): boolean {
  const needsKey = marks.some(({ asked }) => [...(asked?.values() ?? [])].some(({ isRequired }) => isRequired));
  return !needsKey && marks.some(({ isUsed }) => isUsed);
}

/** None if the code takes anything. */
export function typesOf(readers: Readers, members: Members, samples: readonly Data[]): JsonType[] {
  const types = declaredTypes(readers, samples);
  const isDeclared = types.length > 0;
  if (!isDeclared && takesAnyForm(readers)) return [];
  if (members.names.size > 0) types.push('object');
  if (members.takesOneOrMany || readers.marks.some(({ isIndexed }) => isIndexed)) types.push('array');
  if (types.length === 0 && members.isIterated) return iteratedTypes(readers, samples);
  return distinct(types);
}
