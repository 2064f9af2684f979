import { type Effect, LIMITS } from '@tfshape/core';
import { type Data, dataEquals, toPlain } from '@tfshape/hcl';
import { splitKeywords } from '../keywords/split.js';
import { ANY_SHAPE, coerceDefault } from '../module/type-constraint.js';
import type { Annotations, Attribute, Constraint, Shape } from '../shape.js';
import type { SchemaDocument } from './bundle.js';
import { withoutDefaultNote } from './default-notes.js';
import {
  followRef,
  isSchemaObject,
  isTerraformSchema,
  type JsonSchema,
  type JsonType,
  mapSubschemas,
  NOT_NULL,
  type SchemaObject,
  type TerraformAnnotation,
  typesOf,
  withExactPattern,
  withoutKeywords,
} from './json-schema.js';
import { invalidSchema } from './parse.js';

const NOT_ASSERTIONS = [
  ...[
    '$schema',
    '$id',
    '$ref',
    '$comment',
    '$defs',
    'definitions',
    'title',
    'description',
    'markdownDescription',
    'default',
  ],
  ...['examples', 'deprecated', 'deprecationMessage', 'readOnly', 'writeOnly', 'format', 'x-terraform'],
];
const NULL_SCHEMA = { type: 'null' };

/** The parts of one value's schema: itself first, then what it includes by `$ref`, `allOf` or `anyOf`. */
export class Layers {
  readonly all: readonly SchemaObject[];

  constructor(all: readonly SchemaObject[]) {
    this.all = all;
  }

  get<K extends keyof SchemaObject>(keyword: K): SchemaObject[K] {
    return this.all.find((layer) => layer[keyword] !== undefined)?.[keyword] as SchemaObject[K];
  }

  annotation<K extends keyof TerraformAnnotation>(key: K): TerraformAnnotation[K] {
    return this.all.find((layer) => layer['x-terraform']?.[key] !== undefined)?.['x-terraform']?.[key];
  }

  get properties(): Map<string, JsonSchema> {
    return new Map(this.all.toReversed().flatMap((layer) => Object.entries(layer.properties ?? {})));
  }

  get types(): readonly JsonType[] | undefined {
    return typesOf({ type: this.get('type') });
  }
}

type Structure = Shape extends infer S ? (S extends Shape ? Omit<S, keyof Annotations> : never) : never;

/** Reads the schema of a value as a shape. What no Terraform type can say becomes a constraint. */
export class ShapeReader {
  readonly #document: SchemaDocument;
  readonly #defaultEffect: Effect | undefined;
  /** The schemas being read. Meeting one again is recursion, which no Terraform type has. */
  readonly #active = new Set<JsonSchema>();
  #budget: number = LIMITS.schemaExpansion;

  constructor(document: SchemaDocument) {
    this.#document = document;
    this.#defaultEffect = isSchemaObject(document.schema) ? document.schema['x-terraform']?.defaultEffect : undefined;
  }

  layers(schema: JsonSchema): Layers {
    return new Layers(this.#flatten(schema));
  }

  shape(schema: JsonSchema): Shape {
    if (this.#active.has(schema) || this.#active.size > LIMITS.nesting) return ANY_SHAPE;
    this.#active.add(schema);
    const layers = this.layers(schema);
    const [structure, structural] = this.#structure(layers);
    this.#active.delete(schema);
    const repeatsTypes = ({ keywords }: Constraint): boolean | undefined =>
      layers.types?.every((type) => typesOf(keywords)?.includes(type));
    const deprecated =
      layers.get('deprecationMessage') ?? (layers.get('deprecated') === true ? 'Deprecated.' : undefined);
    return {
      ...structure,
      title: layers.get('title'),
      description: withoutDefaultNote(layers.get('description'), layers.get('default')),
      deprecated: layers.annotation('deprecated') ?? (deprecated === undefined ? undefined : String(deprecated)),
      sensitive: layers.annotation('sensitive') ?? (layers.get('writeOnly') === true || undefined),
      constraints: [
        ...(structure.kind === 'any' ? [] : this.#typeConstraints(layers)),
        ...layers.all
          .flatMap((layer) => this.#constraints(withoutKeywords(layer, structural), layer['x-terraform']))
          .filter((constraint) => structure.kind === 'any' || !repeatsTypes(constraint)),
      ],
    };
  }

  #spend(): void {
    if (--this.#budget >= 0) return;
    throw invalidSchema(
      this.#document.source,
      `References expand to more than ${LIMITS.schemaExpansion} parts, which is the limit.`,
    );
  }

  #flatten(schema: JsonSchema | undefined): SchemaObject[] {
    this.#spend();
    if (!isSchemaObject(schema)) return schema === false ? [{ not: {} }] : [];
    const referenced = schema.$ref === undefined ? [] : this.#flatten(followRef(this.#document.schema, schema.$ref));
    if ([schema, ...referenced].some((layer) => layer.type !== undefined)) return [schema, ...referenced];
    for (const keyword of ['anyOf', 'oneOf'] as const) {
      const [only, ...others] = schema[keyword]?.filter((branch) => !dataEquals(branch as Data, NULL_SCHEMA)) ?? [];
      if (others.length > 0 || schema[keyword]?.length !== 2) continue;
      const included = this.#flatten(only);
      const types = new Layers(included).types;
      if (types)
        return [{ ...withoutKeywords(schema, [keyword]), type: [...types, 'null'] }, ...referenced, ...included];
    }
    const parts = (schema.allOf ?? []).map((part) => ({ part, layers: this.#flatten(part) }));
    const typed = parts.filter(({ layers }) => layers.some((layer) => layer.type !== undefined));
    const allOf = parts.filter((part) => !typed.includes(part)).map(({ part }) => part);
    return [{ ...schema, allOf }, ...referenced, ...typed.flatMap(({ layers }) => layers)];
  }

  /** The type that the layers describe, and the keywords that it accounts for. */
  #structure(layers: Layers): [Structure, string[]] {
    const literals = layers.get('enum') ?? (layers.get('const') === undefined ? undefined : [layers.get('const')]);
    const implied = literals
      ?.map((value) => (value === null ? 'null' : typeof value))
      .filter((type) => type !== 'object');
    const declared =
      layers.types ??
      (layers.get('properties') ? ['object'] : implied?.length === literals?.length ? implied : undefined);
    const types = new Set(
      declared?.map((type) => (type === 'integer' ? 'number' : type)).filter((type) => type !== 'null'),
    );
    const only = types.size === 1 ? [...types][0] : undefined;
    if (only === 'object') return this.#record(layers);
    if (only === 'array') return this.#sequence(layers);
    if (only === 'number' || only === 'boolean') return [{ kind: only === 'number' ? 'number' : 'bool' }, ['type']];
    // Terraform converts numbers and booleans to strings, and a schema may list them to say so.
    const converts = isTerraformSchema(this.#document.schema) && !types.has('object') && !types.has('array');
    return only === 'string' || (types.has('string') && converts)
      ? [{ kind: 'string' }, ['type']]
      : [{ kind: 'any' }, []];
  }

  #sequence(layers: Layers): [Structure, string[]] {
    // Draft-07 allows no empty list of items.
    const unstated = layers.get('minItems') === 0 && layers.get('maxItems') === 0 ? [] : {};
    const items = (layers.get('prefixItems') as JsonSchema[] | undefined) ?? layers.get('items') ?? unstated;
    if (!Array.isArray(items)) {
      return [
        { kind: layers.annotation('type') === 'set' ? 'set' : 'list', element: this.shape(items as JsonSchema) },
        ['type', 'items'],
      ];
    }
    const structural = ['type', 'items', 'prefixItems', 'additionalItems', 'minItems', 'maxItems'];
    return [{ kind: 'tuple', elements: items.map((item) => this.shape(item)) }, structural];
  }

  #record(layers: Layers): [Structure, string[]] {
    const additional = layers.get('additionalProperties');
    const patterns = Object.values(layers.get('patternProperties') ?? {});
    if (!layers.get('properties')) {
      const [pattern, ...others] = patterns;
      if (isSchemaObject(additional))
        return [{ kind: 'map', element: this.shape(additional) }, ['type', 'additionalProperties']];
      if (pattern !== undefined && others.length === 0 && additional === false) {
        return [{ kind: 'map', element: this.shape(pattern) }, ['type', 'additionalProperties', 'patternProperties']];
      }
      if (additional !== false || pattern !== undefined) return [{ kind: 'any' }, []];
    }
    const required = new Set(layers.all.flatMap((layer) => layer.required ?? []));
    const attributes = [...layers.properties].map(
      ([name, schema]) => [name, this.#attribute(name, schema, required.has(name))] as const,
    );
    const open = !isTerraformSchema(this.#document.schema) && (additional !== false || patterns.length > 0);
    const structural = [
      'type',
      'properties',
      'required',
      ...(isSchemaObject(additional) ? [] : ['additionalProperties']),
    ];
    return [{ kind: 'object', attributes: new Map(attributes), open }, structural];
  }

  #attribute(name: string, schema: JsonSchema, required: boolean): Attribute {
    const shape = this.shape(schema);
    const layers = this.layers(schema);
    if (layers.annotation('defaultWithheld')) return { shape, required, default: null, isDefaultWithheld: true };
    const written = required ? null : (layers.get('default') ?? null);
    if (!isTerraformSchema(this.#document.schema)) return { shape, required, default: written };
    const refuse = (reason: string): never => {
      throw invalidSchema(this.#document.source, `${name}: ${reason}`, name);
    };
    return { shape, required, default: written === null ? null : coerceDefault(written, shape, refuse) };
  }

  /** What `type` and `patternProperties` demand beyond the Terraform type. */
  #typeConstraints(layers: Layers): Constraint[] {
    const types = layers.types ?? ['null'];
    const patterns =
      layers.get('properties') || layers.get('additionalProperties') !== false
        ? []
        : Object.keys(layers.get('patternProperties') ?? {});
    const demands: SchemaObject[] = patterns.map((pattern) => ({ propertyNames: { pattern } }));
    if (!types.includes('null')) demands.push(NOT_NULL);
    if (types.includes('integer') && !types.includes('number') && !types.includes('string'))
      demands.push({ multipleOf: 1 });
    const effect = layers.all.find((layer) => layer.type !== undefined)?.['x-terraform']?.effect ?? this.#defaultEffect;
    return demands.map((keywords) => ({ keywords, effect }));
  }

  #constraints(schema: JsonSchema | undefined, inherited: TerraformAnnotation | undefined): Constraint[] {
    if (!isSchemaObject(schema)) return schema === false ? [{ keywords: { not: {} } }] : [];
    const { effect = this.#defaultEffect, code, message } = schema['x-terraform'] ?? inherited ?? {};
    const own = toPlain(this.#inline(withoutKeywords(schema, ['$ref', 'allOf']), []) as Data) as SchemaObject;
    const parts = schema.allOf?.flatMap((part) => this.#included(part, { effect, code, message })) ?? [];
    return [...splitKeywords(own).map((keywords) => ({ keywords, effect, code, message })), ...parts];
  }

  #included(part: JsonSchema | undefined, outer: TerraformAnnotation): Constraint[] {
    this.#spend();
    if (!isSchemaObject(part) || part.$ref === undefined) return this.#constraints(part, outer);
    return [
      ...this.#constraints(part, outer),
      ...this.#included(followRef(this.#document.schema, part.$ref), part['x-terraform'] ?? outer),
    ];
  }

  /** Assertions alone, with references replaced by their targets. A recursive one accepts anything. */
  #inline(schema: SchemaObject, following: readonly string[]): SchemaObject {
    this.#spend();
    const assertions = Object.entries(withoutKeywords(withExactPattern(schema), NOT_ASSERTIONS)).filter(
      ([keyword]) => !keyword.startsWith('x-'),
    );
    const own = mapSubschemas(Object.fromEntries(assertions), (subschema) => this.#inline(subschema, following));
    const { $ref } = schema;
    if ($ref === undefined || following.includes($ref) || following.length > LIMITS.nesting) return own;
    const target = followRef(this.#document.schema, $ref) ?? true;
    const inlined = isSchemaObject(target) ? this.#inline(target, [...following, $ref]) : target ? {} : { not: {} };
    return assertions.length === 0 ? inlined : { allOf: [inlined, own] };
  }
}
