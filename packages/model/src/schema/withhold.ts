import { memoizeWeakly, type Path } from '@tfshape/core';
import { type Data, dataEquals, isList, isRecord, mapChildren, member, printAccess } from '@tfshape/hcl';
import { namesRead, parseCode } from '../code.js';
import { hiddenTexts, isEmpty, REDACTED, redactWords, sensitiveDefaults } from '../sensitive.js';
import { type Code, EACH } from '../shape.js';
import { withoutDefaultNote } from './default-notes.js';
import {
  followRef,
  forEachSubschema,
  isSchemaObject,
  isTerraformSchema,
  mapSubschemas,
  type SchemaObject,
  type StoredCondition,
  withoutKeywords,
} from './json-schema.js';
import { readSchema, schemaDocument } from './read.js';

const PROSE = ['title', 'description', 'markdownDescription', 'deprecationMessage', '$comment'];
const RULES = [['enum'], ['const'], ['not'], ['anyOf'], ['oneOf'], ['if', 'then', 'else']];

/** Away from the value that it belongs to, a shorter secret is more likely an ordinary word. */
const DISTINCTIVE_LENGTH = 8;

function isMarked(schema: SchemaObject): boolean {
  const annotation = schema['x-terraform'];
  return (
    schema.writeOnly === true || schema.format === 'password' || Boolean(annotation?.sensitive || annotation?.ephemeral)
  );
}

function subschemasOf(root: SchemaObject): Set<SchemaObject> {
  const found = new Set([root]);
  for (const schema of found) forEachSubschema(schema, (subschema) => found.add(subschema));
  return found;
}

function mapDeeply(
  schema: SchemaObject,
  change: (copy: SchemaObject, original: SchemaObject) => SchemaObject,
): SchemaObject {
  return change(
    mapSubschemas(schema, (subschema) => mapDeeply(subschema, change)),
    schema,
  );
}

function childSchemas(schema: SchemaObject, step: string | number): unknown[] {
  if (typeof step === 'number') return [schema.items, schema.prefixItems, schema.additionalItems].flat();
  const declared = member(schema.properties ?? {}, step);
  return declared ? [declared] : [schema.additionalProperties, ...Object.values(schema.patternProperties ?? {})];
}

/** Which parts of a schema describe sensitive values. */
class Secrecy {
  readonly #root: SchemaObject;
  readonly #secret = new Set<SchemaObject>();
  /** A subschema, and all others that apply to the same value. */
  readonly #layersOf = memoizeWeakly((schema: SchemaObject): SchemaObject[] => {
    const layers = new Set([schema]);
    for (const layer of layers) {
      const others = [this.#target(layer), layer.allOf, layer.anyOf, layer.oneOf, layer.then, layer.else].flat();
      for (const other of others) if (isSchemaObject(other)) layers.add(other);
    }
    return [...layers];
  });

  constructor(root: SchemaObject) {
    this.#root = root;
    for (const schema of subschemasOf(root)) if (this.#layersOf(schema).some(isMarked)) this.#secret.add(schema);
    for (const schema of this.#secret) {
      forEachSubschema(schema, (subschema) => this.#secret.add(subschema));
      const target = this.#target(schema);
      if (isSchemaObject(target)) this.#secret.add(target);
    }
  }

  holdsSecret(schema: SchemaObject): boolean {
    return [...subschemasOf(schema)].some((part) => this.#secret.has(part));
  }

  /** The texts to hide in a value of this subschema, or `undefined` if it has no sensitive part. */
  hiddenIn(data: Data | undefined, schema: SchemaObject): string[] | undefined {
    if (data === undefined) return undefined;
    const redacted = this.#redact(data, [schema]);
    return dataEquals(data, redacted) ? undefined : hiddenTexts(data, redacted);
  }

  #redact(data: Data, schemas: readonly SchemaObject[]): Data {
    if (isEmpty(data)) return data;
    if (schemas.some((schema) => this.#secret.has(schema))) return REDACTED;
    const layers = schemas.flatMap(this.#layersOf);
    return mapChildren(data, (child, step) =>
      this.#redact(child, layers.flatMap((layer) => childSchemas(layer, step)).filter(isSchemaObject)),
    );
  }

  #target({ $ref }: SchemaObject): unknown {
    return typeof $ref === 'string' ? followRef(this.#root, $ref) : undefined;
  }
}

function withConditions(
  schema: SchemaObject,
  change: (conditions: readonly StoredCondition[]) => StoredCondition[],
): SchemaObject {
  const annotation = schema['x-terraform'];
  if (!annotation?.validations) return schema;
  return { ...schema, 'x-terraform': { ...annotation, validations: change(annotation.validations) } };
}

/** HCL that tells whether the value at `path`, or that of any element on the way, is null. */
function printIsUnset(target: string, [step, ...rest]: Path): string {
  if (step === undefined) return `${target} == null`;
  if (step !== EACH) return printIsUnset(printAccess(target, String(step)), rest);
  const item = `item${rest.length}`;
  return `anytrue([for ${item} in ${target} : try(${printIsUnset(item, rest)}, false)])`;
}

/**
 * The values at `paths` come from somewhere that the schema does not show, so it reads them as null when a file leaves
 * them out. A condition that reads one then has to pass, since it would judge a value that the module never gets.
 */
function passingWhenUnset(schema: SchemaObject, paths: readonly Path[]): SchemaObject {
  if (paths.length === 0 || !isTerraformSchema(schema)) return schema;
  const { locals } = readSchema(schemaDocument(schema));
  const pathsReadBy = (text: string | undefined): Path[] => {
    const codes = [text === undefined ? undefined : parseCode(text).result].filter((code): code is Code =>
      Boolean(code),
    );
    const variables = namesRead(codes, 'var', locals);
    const texts = [text, ...[...namesRead(codes, 'local', locals)].map((name) => locals.get(name)?.text)].join('\n');
    return paths.filter((path) => variables.has(String(path[0])) && texts.includes(String(path.at(-1))));
  };
  const guard = (stored: StoredCondition): StoredCondition => {
    const tests = pathsReadBy(stored.condition).map((path) => `try(${printIsUnset('var', path)}, false)`);
    const condition = tests.length > 0 ? `${tests.join(' || ')} ? true : (\n${stored.condition}\n)` : stored.condition;
    // Terraform builds the message even when the condition holds.
    if (pathsReadBy(stored.messageExpression).length === 0) return { ...stored, condition };
    return { condition, messageExpression: `try(\n${stored.messageExpression}\n, "")` };
  };
  return mapDeeply(schema, (subschema) => withConditions(subschema, (conditions) => conditions.map(guard)));
}

function withoutWords(schema: SchemaObject, words: readonly string[]): SchemaObject {
  const redactIn = (record: object, keys: readonly string[]): object =>
    Object.fromEntries(
      Object.entries(record).map(([key, value]) => [
        key,
        keys.includes(key) && typeof value === 'string' ? redactWords(value, words) : value,
      ]),
    );
  const annotation = schema['x-terraform'];
  const own = {
    ...redactIn(schema, PROSE),
    ...(annotation && { 'x-terraform': redactIn(annotation, ['deprecated', 'message']) }),
  };
  return withConditions(own, (conditions) =>
    conditions.map((stored) => ({ ...stored, ...redactIn(stored, ['message', 'messageExpression']) })),
  );
}

function quotes(value: unknown, secrets: readonly string[]): boolean {
  if (typeof value === 'string') return secrets.some((text) => value === text || value.includes(JSON.stringify(text)));
  return (isList(value) || isRecord(value)) && Object.values(value).some((part) => quotes(part, secrets));
}

/** A rule goes whole, since a schema without it only accepts more, and one with a part of it might accept less. */
function withoutRulesQuoting(schema: SchemaObject, secrets: readonly string[]): SchemaObject {
  const quoting = RULES.filter((keywords) => keywords.some((keyword) => quotes(schema[keyword], secrets)));
  const rest = withoutKeywords(schema, quoting.flat());
  if (!quotes(rest.allOf, secrets)) return rest;
  const allOf = rest.allOf?.filter((part) => !quotes(part, secrets)) ?? [];
  return allOf.length > 0 ? { ...rest, allOf } : withoutKeywords(rest, ['allOf']);
}

/**
 * A schema that is safe to publish. A default with a sensitive part is left out whole, and so is whatever quotes it:
 * examples, words of descriptions and messages, and rules such as "anything but the default".
 */
export function withoutSensitiveDefaults(root: SchemaObject): SchemaObject {
  const secrecy = new Secrecy(root);
  const isTerraform = isTerraformSchema(root);
  const paths = isTerraform ? sensitiveDefaults(readSchema(schemaDocument(root))).map(({ path }) => path) : [];
  const distinctive = [...subschemasOf(root)]
    .flatMap((schema) => secrecy.hiddenIn(schema.default, schema) ?? [])
    .filter(({ length }) => length >= DISTINCTIVE_LENGTH);
  const givesAway = ({ condition }: StoredCondition): boolean =>
    quotes(condition, distinctive) && paths.some(([name]) => condition.includes(`var.${name}`));
  const withheld = mapDeeply(root, (copy, original) => {
    const hidden = secrecy.hiddenIn(original.default, original);
    const examples: readonly Data[] = isList(original.examples) ? original.examples : [];
    let schema = withConditions(copy, (conditions) => conditions.filter((condition) => !givesAway(condition)));
    if (hidden) schema = asWithheld(withoutKeywords(schema, ['default']), original.default, isTerraform);
    if (examples.some((example) => secrecy.hiddenIn(example, original))) schema = withoutKeywords(schema, ['examples']);
    if (distinctive.length > 0 && secrecy.holdsSecret(original)) schema = withoutRulesQuoting(schema, distinctive);
    return withoutWords(schema, [...(hidden ?? []), ...distinctive]);
  });
  return passingWhenUnset(withheld, paths);
}

function asWithheld(schema: SchemaObject, fallback: Data | undefined, isTerraform: boolean): SchemaObject {
  const description = withoutDefaultNote(schema.description, fallback);
  const annotation = { ...schema['x-terraform'], defaultWithheld: true };
  return {
    ...(description === undefined ? withoutKeywords(schema, ['description']) : { ...schema, description }),
    ...(isTerraform && { 'x-terraform': annotation }),
  };
}

/** Whether `withoutSensitiveDefaults` has taken a default out of this schema, which then no longer says all that its module does. */
export function hasWithheldDefaults(root: SchemaObject): boolean {
  return [...subschemasOf(root)].some((schema) => 'defaultWithheld' in (schema['x-terraform'] ?? {}));
}

/** A schema for files that lie over a defaults file, which sets these variables. */
export function withoutRequiring(root: SchemaObject, names: readonly string[]): SchemaObject {
  const wholeInput = new Set([root]);
  for (const { $ref, allOf = [] } of wholeInput)
    for (const part of [$ref && followRef(root, $ref), ...allOf]) if (isSchemaObject(part)) wholeInput.add(part);
  const relaxed = mapDeeply(root, (copy, original) => {
    if (!wholeInput.has(original)) return copy;
    const required = copy.required?.filter((name) => !names.includes(name)) ?? [];
    return required.length > 0 ? { ...copy, required } : withoutKeywords(copy, ['required']);
  });
  return passingWhenUnset(
    relaxed,
    names.map((name) => [name]),
  );
}
