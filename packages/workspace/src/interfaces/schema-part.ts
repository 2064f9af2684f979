import {
  followRef,
  invalidSchema,
  isSchemaObject,
  mapSubschemas,
  type SchemaDocument,
  type SchemaObject,
  withoutKeywords,
} from '@tfshape/model';

/** Where the whole schema goes, among the definitions of its part. */
const WHOLE = 'whole-schema';

function rebased(schema: SchemaObject): SchemaObject {
  const { $ref } = schema;
  const isLocal = typeof $ref === 'string' && /^#(?:\/|$)/.test($ref);
  return mapSubschemas(isLocal ? { ...schema, $ref: `#/definitions/${WHOLE}${$ref.slice(1)}` } : schema, rebased);
}

/** The part of a schema at a fragment such as `#/definitions/job`, as a schema of its own. */
export function schemaPart({ schema, source }: SchemaDocument, fragment: string): SchemaDocument {
  const part = followRef(schema, fragment);
  if (part === undefined) throw invalidSchema(source, `The schema has nothing at ${fragment}.`);
  if (!isSchemaObject(part) || !isSchemaObject(schema)) return { schema: part, source };
  const whole = rebased(withoutKeywords(schema, ['$id', '$schema']));
  const draft = schema.$schema === undefined ? {} : { $schema: schema.$schema };
  return { schema: { ...draft, ...rebased(part), definitions: { [WHOLE]: whole } }, source };
}
