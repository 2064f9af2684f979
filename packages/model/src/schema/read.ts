import { Source } from '@tfshape/core';
import { isRecord } from '@tfshape/hcl';
import { parseCode, stringCode } from '../code.js';
import { isNotNull } from '../keywords/facts.js';
import type { Attribute, Code, Condition, ModuleInterface, Variable } from '../shape.js';
import type { SchemaDocument } from './bundle.js';
import { isTerraformSchema, type JsonSchema, SCHEMA_FORMAT } from './json-schema.js';
import { readOutputs } from './outputs.js';
import { invalidSchema } from './parse.js';
import { type Layers, ShapeReader } from './read-shape.js';
import { assertSound } from './soundness.js';

/** A schema that is already in memory. `name` is what errors in it will name. */
export function schemaDocument(schema: JsonSchema, name: string = 'schema'): SchemaDocument {
  return { schema, source: new Source(name, '') };
}

function readCode(text: unknown, source: Source): Code {
  if (typeof text !== 'string')
    throw invalidSchema(source, 'Each expression under x-terraform must be a string.', 'x-terraform');
  const { result, problem } = parseCode(text);
  if (problem) throw invalidSchema(source, `This expression is not valid. ${problem.message}`, text);
  return result;
}

function readConditions(layers: Layers, source: Source): Condition[] {
  const stored = layers.annotation('validations') ?? [];
  if (!Array.isArray(stored) || !stored.every(isRecord)) {
    throw invalidSchema(source, 'x-terraform.validations must be a list of objects.', 'validations');
  }
  return stored.map(({ condition, message = 'The value fails a condition.', messageExpression }) => ({
    test: readCode(condition, source),
    message: messageExpression === undefined ? stringCode(String(message)) : readCode(messageExpression, source),
  }));
}

function readVariable(attribute: Attribute, layers: Layers, source: Source): Variable {
  const nullable = layers.annotation('nullable') !== false;
  const { shape } = attribute;
  // With no default to take, `nullable = false` refuses null by itself.
  const constraints =
    nullable || !attribute.required
      ? shape.constraints
      : shape.constraints.filter(({ keywords }) => !isNotNull(keywords));
  return {
    ...attribute,
    shape: { ...shape, constraints },
    nullable: nullable || (!attribute.required && attribute.default === null),
    ephemeral: layers.annotation('ephemeral') === true,
    conditions: readConditions(layers, source),
  };
}

/**
 * The interface that a self-contained schema describes. A plain JSON Schema is read as closely as
 * Terraform's types allow. Throws an `InputError` if the schema cannot be used.
 */
export function readSchema(document: SchemaDocument): ModuleInterface {
  assertSound(document);
  const { schema, source } = document;
  const reader = new ShapeReader(document);
  const layers = reader.layers(schema);
  if ((layers.annotation('format') ?? SCHEMA_FORMAT) > SCHEMA_FORMAT) {
    throw invalidSchema(source, 'This schema was written by a later tfshape. Upgrade to read it.', 'format');
  }
  const shape = reader.shape(schema);
  const isTerraform = isTerraformSchema(schema);
  if (shape.kind !== 'object' && isTerraform)
    throw invalidSchema(source, 'A schema of Terraform variables must be an object with properties.');
  const { properties } = layers;
  const attributes = shape.kind === 'object' ? [...shape.attributes] : [];
  const { title, description } = shape;
  return {
    kind: 'object',
    title,
    description,
    isTerraform,
    open: shape.kind !== 'object' || shape.open,
    contents: shape.kind === 'object' ? undefined : shape,
    constraints: shape.kind === 'object' ? shape.constraints.filter(({ keywords }) => !isNotNull(keywords)) : [],
    attributes: new Map(
      attributes
        .filter(([name]) => name !== '$schema')
        .map(([name, attribute]) => [
          name,
          readVariable(attribute, reader.layers(properties.get(name) ?? true), source),
        ]),
    ),
    locals: new Map(
      Object.entries(layers.annotation('locals') ?? {}).map(([name, text]) => [name, readCode(text, source)]),
    ),
    ruleSet: layers.annotation('rules'),
    ...readOutputs(layers.get('x-terraform'), source),
  };
}
