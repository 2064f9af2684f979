import { type Effect, parsePointer, toPointer } from '@tfshape/core';
import { type Data, dataAt, isRecord, setMember } from '@tfshape/hcl';

export type JsonSchema = boolean | SchemaObject;

export type JsonType = 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'array' | 'object';

/** The version of what `x-terraform` holds. A release reads this one and every earlier one. */
export const SCHEMA_FORMAT = 1;

export interface StoredCondition {
  readonly condition: string;
  /** The message as plain text. */
  readonly message?: string;
  /** The message as an expression, when it is computed. */
  readonly messageExpression?: string;
}

/** What JSON Schema cannot say. The manual's page on schemas describes each member. */
export interface TerraformAnnotation {
  readonly format?: number;
  readonly rules?: string;
  readonly locals?: Readonly<Record<string, string>>;
  readonly defaultEffect?: Effect;
  readonly type?: 'set';
  readonly nullable?: boolean;
  readonly sensitive?: boolean;
  readonly ephemeral?: boolean;
  readonly deprecated?: string;
  readonly validations?: readonly StoredCondition[];
  /** The default is sensitive, and was left out. */
  readonly defaultWithheld?: boolean;
  /** What tfshape reads in place of the `pattern` beside the annotation, which is loosened to suit any validator. */
  readonly exactPattern?: string;
  readonly effect?: Effect;
  readonly code?: string;
  readonly message?: string;
}

export interface SchemaObject {
  readonly $schema?: string;
  readonly $id?: string;
  readonly $ref?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: Data;
  readonly type?: JsonType | readonly JsonType[];
  readonly enum?: readonly Data[];
  readonly const?: Data;
  readonly pattern?: string;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly patternProperties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema;
  readonly propertyNames?: JsonSchema;
  readonly required?: readonly string[];
  readonly items?: JsonSchema | readonly JsonSchema[];
  readonly contains?: JsonSchema;
  readonly allOf?: readonly JsonSchema[];
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly not?: JsonSchema;
  readonly if?: JsonSchema;
  readonly then?: JsonSchema;
  readonly else?: JsonSchema;
  readonly 'x-terraform'?: TerraformAnnotation;
  readonly [keyword: string]: unknown;
}

export const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';

export const NOT_NULL: SchemaObject = { not: { type: 'null' } };

const SCHEMA_MAPS = ['properties', 'patternProperties', 'definitions', '$defs', 'dependencies', 'dependentSchemas'];
const DATA_KEYWORDS = ['enum', 'const', 'default', 'examples', 'x-terraform'];

export function isSchemaObject(value: unknown): value is SchemaObject {
  return isRecord(value);
}

/** Whether this schema describes Terraform variables, rather than any JSON document. */
export function isTerraformSchema(schema: JsonSchema): boolean {
  return isSchemaObject(schema) && schema['x-terraform'] !== undefined;
}

export type Draft = '07' | '2019-09' | '2020-12';

function draftIn(address: string): Draft {
  if (address.includes('2020-12')) return '2020-12';
  return address.includes('2019-09') ? '2019-09' : '07';
}

/** The draft that a schema names. Earlier ones, and none, are read as draft-07. */
export function draftOf(schema: JsonSchema): Draft {
  return draftIn(isSchemaObject(schema) ? String(schema.$schema) : '');
}

const META_SCHEMA =
  /^https?:\/\/json-schema\.org\/(?:(?:draft-0[67]\/)?schema|draft\/(?:2019-09|2020-12)\/(schema|meta\/[\w-]+))(#.*)?$/;

/** The schema of schemas that an address names, with its official address. These are built in, and never fetched. */
export function metaSchemaAt(address: string): { readonly draft: Draft; readonly address: string } | undefined {
  const [whole, name, fragment = ''] = META_SCHEMA.exec(address) ?? [];
  if (!whole) return undefined;
  const draft = draftIn(address);
  const file = name ? `https://json-schema.org/draft/${draft}/${name}` : DRAFT_07.slice(0, -1);
  return { draft, address: file + fragment };
}

/** A JSON Pointer as it stands after the `#` of a `$ref`. */
export function encodePointer(steps: readonly string[]): string {
  return encodeURI(toPointer(steps)).replaceAll('#', '%23');
}

export function typesOf({ type }: SchemaObject): readonly JsonType[] | undefined {
  return typeof type === 'string' ? [type] : type;
}

/** A copy with each direct subschema changed. `steps` lead from `schema` to that subschema. */
export function mapSubschemas(
  schema: SchemaObject,
  change: (subschema: SchemaObject, steps: readonly string[]) => JsonSchema,
): SchemaObject {
  const visit = (value: unknown, steps: readonly string[]): unknown => {
    if (Array.isArray(value))
      return value.some(isRecord) ? value.map((item, index) => visit(item, [...steps, String(index)])) : value;
    return isSchemaObject(value) ? change(value, steps) : value;
  };
  return mapObjects(schema, (value, keyword) => {
    if (DATA_KEYWORDS.includes(keyword)) return value;
    const isMap = SCHEMA_MAPS.includes(keyword) && isRecord(value);
    return isMap ? mapObjects(value, (item, name) => visit(item, [keyword, name])) : visit(value, [keyword]);
  });
}

/** Changes the members that are objects or lists. A record in which nothing changes is not copied. */
function mapObjects(record: SchemaObject, change: (value: unknown, key: string) => unknown): SchemaObject {
  let copy: Record<string, unknown> | undefined;
  for (const key in record) {
    const value = record[key];
    const changed = typeof value === 'object' ? change(value, key) : value;
    if (changed === value) continue;
    copy ??= { ...record };
    setMember(copy, key, changed);
  }
  return copy ?? record;
}

export function forEachSubschema(
  schema: SchemaObject,
  visit: (subschema: SchemaObject, steps: readonly string[]) => void,
): void {
  mapSubschemas(schema, (subschema, steps) => {
    visit(subschema, steps);
    return subschema;
  });
}

/** The target of a `$ref` such as `#/definitions/disk`. */
export function followRef(root: JsonSchema, ref: string): JsonSchema | undefined {
  if (!/^#(?:\/|$)/.test(ref) || /%(?![\da-f]{2})/i.test(ref)) return undefined;
  const target = dataAt(root as Data, parsePointer(decodeURIComponent(ref.slice(1))));
  return typeof target === 'boolean' || isSchemaObject(target) ? (target as JsonSchema) : undefined;
}

export function withExactPattern(schema: SchemaObject): SchemaObject {
  const pattern = schema['x-terraform']?.exactPattern;
  return typeof pattern === 'string' ? { ...schema, pattern } : schema;
}

export function withoutKeywords(schema: SchemaObject, keywords: readonly string[]): SchemaObject {
  if (!keywords.some((keyword) => keyword in schema)) return schema;
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
}
