import type { SchemaObject } from '../schema/json-schema.js';

/** Keywords that mean something only beside each other. */
const GROUPS: readonly (readonly string[])[] = [
  ['if', 'then', 'else'],
  ['required', 'properties', 'patternProperties', 'additionalProperties'],
  ['items', 'prefixItems', 'additionalItems'],
  ['contains', 'minContains', 'maxContains'],
];

/** The independent demands in a schema: a value satisfies the schema when it satisfies them all. */
export function splitKeywords(schema: SchemaObject): SchemaObject[] {
  const parts = new Map<unknown, SchemaObject>();
  for (const [keyword, value] of Object.entries(schema)) {
    const group = GROUPS.find((members) => members.includes(keyword)) ?? keyword;
    parts.set(group, { ...parts.get(group), [keyword]: value });
  }
  return [...parts.values()];
}
