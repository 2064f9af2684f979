import { LIMITS, listWords, NESTING_MESSAGE, type Path, parsePointer } from '@tfshape/core';
import { isNumeric, isRecord } from '@tfshape/hcl';
import { compilePattern } from '../keywords/pattern.js';
import type { SchemaDocument } from './bundle.js';
import { followRef, forEachSubschema, isSchemaObject, metaSchemaAt, type SchemaObject } from './json-schema.js';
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

const mapOf =
  (isMember: (member: unknown) => boolean) =>
  (value: unknown): boolean =>
    isRecord(value) && Object.values(value).every(isMember);
const isPattern = (value: unknown): boolean => typeof value === 'string' && compilePattern(value) !== undefined;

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
  ['properties dependentSchemas', 'a map of schemas', mapOf(isSchema)],
  [
    'patternProperties',
    'a map from regular expressions to schemas',
    (value) => mapOf(isSchema)(value) && Object.keys(value ?? {}).every(isPattern),
  ],
  ['dependencies', 'a map of schemas or lists of names', mapOf((value) => isSchema(value) || listOf(isText)(value))],
  [
    'additionalProperties additionalItems unevaluatedProperties unevaluatedItems propertyNames contains not if then else',
    'a schema',
    isSchema,
  ],
  ['items', 'a schema or a list of them', (value) => [value].flat().every(isSchema)],
  ['x-terraform', 'an object', isRecord],
];

const FORMS = new Map(
  KEYWORD_FORMS.flatMap(([keywords, expected, fits]) =>
    keywords.split(' ').map((keyword) => [keyword, { expected, fits }]),
  ),
);

const ANNOTATIONS = [
  'title',
  'description',
  'default',
  'examples',
  'format',
  'definitions',
  'deprecated',
  'readOnly',
  'writeOnly',
  'id',
  'contentEncoding',
  'contentMediaType',
  'contentSchema',
];
const FURTHER_ASSERTIONS = ['const', 'dependentRequired', '$dynamicRef', '$recursiveRef'];

/**
 * Unknown keywords are allowed, so any object is a schema that accepts everything: an error page, or a data file
 * given by mistake. Throws an `InputError` for one that has unknown keys, asserts nothing and names no draft.
 */
export function assertIsSchema({ schema, source }: SchemaDocument): void {
  if (!isSchemaObject(schema) || /^https?:\/\/json-schema\.org\//.test(String(schema.$schema))) return;
  const keys = Object.keys(schema).filter((key) => !ANNOTATIONS.includes(key));
  if (keys.some((key) => FORMS.has(key) || FURTHER_ASSERTIONS.includes(key))) return;
  const unknown = keys.filter((key) => !/^(?:\$|x-)/.test(key));
  if (unknown.length === 0) return;
  const names = listWords(
    unknown.slice(0, 3).map((key) => JSON.stringify(key.slice(0, 40))),
    'and',
  );
  const message = `This is no JSON Schema: it asserts nothing, and has other keys, such as ${names}.`;
  throw invalidSchema(source, message, unknown[0]);
}

/** Throws an `InputError` if this is no schema, a part in use is malformed, or a `$ref` leads nowhere or in a circle. */
export function assertSound(document: SchemaDocument): void {
  assertIsSchema(document);
  const { schema: root, source } = document;
  const reachable = new Map<SchemaObject, Path>(isSchemaObject(root) ? [[root, []]] : []);
  const finished = new Set<SchemaObject>();
  const active = new Set<SchemaObject>();

  const visit = (schema: SchemaObject, path: Path): void => {
    if (finished.has(schema)) return;
    if (active.add(schema).size > LIMITS.nesting) throw invalidSchema(source, NESTING_MESSAGE, path);
    for (const keyword in schema) {
      const form = FORMS.get(keyword);
      if (form && !form.fits(schema[keyword]))
        throw invalidSchema(source, `The keyword ${keyword} must be ${form.expected}.`, [...path, keyword]);
    }
    const { $ref } = schema;
    if ($ref !== undefined && !metaSchemaAt($ref)) {
      const target = followRef(root, $ref);
      if (target === undefined || (isSchemaObject(target) && active.has(target))) {
        const message = `The reference ${$ref} leads ${target ? 'in a circle' : 'nowhere'}.`;
        throw invalidSchema(source, message, [...path, '$ref']);
      }
      if (isSchemaObject(target)) visit(target, parsePointer(decodeURIComponent($ref.slice(1))));
    }
    forEachSubschema(schema, (subschema, steps) => {
      const [keyword = ''] = steps;
      if (IN_PLACE.includes(keyword)) visit(subschema, [...path, ...steps]);
      else if (FORMS.has(keyword) && !reachable.has(subschema)) reachable.set(subschema, [...path, ...steps]);
    });
    active.delete(schema);
    finished.add(schema);
  };
  for (const [schema, path] of reachable) visit(schema, path);
}
