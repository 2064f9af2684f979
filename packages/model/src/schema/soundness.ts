import { LIMITS, NESTING_MESSAGE } from '@tfshape/core';
import { isNumeric, isRecord } from '@tfshape/hcl';
import type { SchemaDocument } from './bundle.js';
import { followRef, forEachSubschema, isSchemaObject, type SchemaObject } from './json-schema.js';
import { invalidSchema } from './parse.js';

/** Keywords that apply a subschema to the same value, so that a circle through them never ends. */
const IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependencies', 'dependentSchemas'];
const JSON_TYPES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];

const isText = (value: unknown): boolean => typeof value === 'string';
const isSchema = (value: unknown): boolean => typeof value === 'boolean' || isRecord(value);
const listOf =
  (isItem: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(isItem);

function isPattern(value: unknown): boolean {
  try {
    return typeof value === 'string' && Boolean(new RegExp(value));
  } catch {
    return false;
  }
}

/** The forms that the code which reads schemas relies on. */
const KEYWORD_FORMS: readonly (readonly [keywords: string, expected: string, fits: (value: unknown) => boolean])[] = [
  ['$ref title description', 'a string', isText],
  ['pattern', 'a regular expression', isPattern],
  [
    'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems minProperties maxProperties',
    'a number',
    isNumeric,
  ],
  ['uniqueItems', 'true or false', (value) => typeof value === 'boolean'],
  [
    'type',
    `one or more of ${JSON_TYPES.join(', ')}`,
    (value) => [value].flat().every((type) => JSON_TYPES.includes(type as string)),
  ],
  ['required', 'a list of names', listOf(isText)],
  ['enum', 'a list', Array.isArray],
  ['allOf anyOf oneOf prefixItems', 'a list of schemas', listOf(isSchema)],
  [
    'properties patternProperties',
    'a map of schemas',
    (value) => isRecord(value) && Object.values(value).every(isSchema),
  ],
  ['additionalProperties propertyNames contains not if then else', 'a schema', isSchema],
  ['items', 'a schema or a list of them', (value) => [value].flat().every(isSchema)],
  ['x-terraform', 'an object', isRecord],
];

const FORMS = new Map(
  KEYWORD_FORMS.flatMap(([keywords, expected, fits]) =>
    keywords.split(' ').map((keyword) => [keyword, { expected, fits }]),
  ),
);

/** Throws an `InputError` if a part in use is malformed, or a `$ref` leads nowhere or in a circle. */
export function assertSound({ schema: root, source }: SchemaDocument): void {
  const reachable = new Set<SchemaObject>(isSchemaObject(root) ? [root] : []);
  const finished = new Set<SchemaObject>();
  const active = new Set<SchemaObject>();

  const visit = (schema: SchemaObject, lastRef: string): void => {
    if (finished.has(schema)) return;
    if (active.has(schema)) throw invalidSchema(source, `The reference ${lastRef} leads in a circle.`, lastRef);
    if (active.add(schema).size > LIMITS.nesting) throw invalidSchema(source, NESTING_MESSAGE, lastRef);
    for (const keyword in schema) {
      const value = schema[keyword];
      const form = FORMS.get(keyword);
      if (form && !form.fits(value))
        throw invalidSchema(source, `The keyword ${keyword} must be ${form.expected}.`, JSON.stringify(value));
    }
    if (schema.$ref !== undefined && !/^https?:\/\/json-schema\.org\//.test(schema.$ref)) {
      const target = followRef(root, schema.$ref);
      if (target === undefined) throw invalidSchema(source, `The reference ${schema.$ref} leads nowhere.`, schema.$ref);
      if (isSchemaObject(target)) visit(target, schema.$ref);
    }
    forEachSubschema(schema, (subschema, [keyword = '']) => {
      if (IN_PLACE.includes(keyword)) visit(subschema, lastRef);
      else if (FORMS.has(keyword)) reachable.add(subschema);
    });
    active.delete(schema);
    finished.add(schema);
  };
  for (const schema of reachable) visit(schema, '');
}
