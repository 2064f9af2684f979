import { type Location, type Path, parsePointer } from '@tfshape/core';
import { outlineStandard, placeOf } from '@tfshape/documents';
import { type Data, dataAt } from '@tfshape/hcl';
import { isSchemaObject, type JsonSchema, type SchemaDocument, type SchemaObject } from '@tfshape/model';

/** A subschema, with its path from the root of the schema. */
type Placed = readonly [schema: SchemaObject, at: Path];

/** The schemas at these paths, and all that they include by `$ref` or as a branch. */
function withIncluded(root: JsonSchema, starts: readonly Path[]): Placed[] {
  const found = new Map<SchemaObject, Path>();
  const pending = [...starts];
  for (const at of pending) {
    const schema = dataAt(root as Data, at);
    if (!isSchemaObject(schema) || found.has(schema)) continue;
    found.set(schema, at);
    if (schema.$ref?.startsWith('#')) pending.push(parsePointer(decodeURIComponent(schema.$ref.slice(1))));
    for (const keyword of ['allOf', 'anyOf', 'oneOf'] as const)
      for (const index of schema[keyword]?.keys() ?? []) pending.push([...at, keyword, index]);
    pending.push([...at, 'then'], [...at, 'else']);
  }
  return [...found];
}

/** Where a schema may describe one member of its value. */
function placesOfMember([schema, at]: Placed, step: string | number): Path[] {
  if (typeof step === 'number')
    return [['prefixItems', step], ['items', step], ['items']].map((end) => [...at, ...end]);
  if (Object.hasOwn(schema.properties ?? {}, step)) return [[...at, 'properties', step]];
  const patterns = Object.keys(schema.patternProperties ?? {}).map((pattern) => [...at, 'patternProperties', pattern]);
  return [...patterns, [...at, 'additionalProperties']];
}

/** The property that declares a key, if it is in the schema's own file. */
export function declarationInSchema({ schema, source }: SchemaDocument, path: Path): Location | undefined {
  let places: Path[] = [[]];
  for (const step of path) places = withIncluded(schema, places).flatMap((placed) => placesOfMember(placed, step));
  const property = places.find((at) => at.at(-2) === 'properties');
  const outline = property && outlineStandard(source);
  const place = outline && placeOf(outline, property);
  return place?.exact && place.key ? { source, range: place.key } : undefined;
}
