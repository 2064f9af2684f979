import { type Data, literalString, printJson } from '@tfshape/hcl';
import { printCode } from '../code.js';
import { isNotNull } from '../keywords/facts.js';
import {
  type Attribute,
  type Condition,
  type Constraint,
  isVariable,
  type ModuleInterface,
  type Shape,
} from '../shape.js';
import {
  DRAFT_07,
  type JsonSchema,
  type JsonType,
  SCHEMA_FORMAT,
  type SchemaObject,
  type StoredCondition,
  type TerraformAnnotation,
} from './json-schema.js';
import { storeOutputs } from './outputs.js';

export const JSON_TYPES: Readonly<Record<Shape['kind'], JsonType | undefined>> = {
  string: 'string',
  number: 'number',
  bool: 'boolean',
  any: undefined,
  list: 'array',
  set: 'array',
  tuple: 'array',
  map: 'object',
  object: 'object',
};

/** Read back beside `type`, these would change the type instead of constraining it. */
const STRUCTURAL = ['type', 'properties', 'required', 'additionalProperties', 'patternProperties', 'items'];

function defined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

function annotate(annotation: TerraformAnnotation): SchemaObject {
  const members = defined(annotation);
  return Object.keys(members).length > 0 ? { 'x-terraform': members } : {};
}

function storeCondition({ test, message }: Condition): StoredCondition {
  const text = literalString(message.expression)?.replaceAll('\r\n', '\n');
  return {
    condition: printCode(test),
    ...(text === undefined ? { messageExpression: printCode(message) } : { message: text }),
  };
}

function structureOf(shape: Shape): SchemaObject {
  if ('element' in shape) return { [shape.kind === 'map' ? 'additionalProperties' : 'items']: toSchema(shape.element) };
  if (shape.kind === 'tuple') {
    const { length } = shape.elements;
    return {
      items: length > 0 ? shape.elements.map((element) => toSchema(element)) : undefined,
      minItems: length,
      maxItems: length,
    };
  }
  if (shape.kind !== 'object') return {};
  const attributes = [...shape.attributes];
  const required = attributes.filter(([, attribute]) => attribute.required).map(([name]) => name);
  return {
    additionalProperties: shape.open ? undefined : false,
    required: required.length > 0 ? required : undefined,
    properties: Object.fromEntries(attributes.map(([name, attribute]) => [name, toSchema(attribute.shape, attribute)])),
  };
}

/** Puts each constraint beside the type where it fits there, and otherwise under `allOf`. */
function constraintKeywords(constraints: readonly Constraint[], taken: readonly string[]): SchemaObject {
  const inline: Record<string, unknown> = {};
  const allOf: SchemaObject[] = [];
  for (const { keywords, effect, code, message } of constraints) {
    const annotation = annotate({ effect, code, message });
    const clashes = Object.keys(keywords).some((keyword) => keyword in inline || taken.includes(keyword));
    if (clashes || annotation['x-terraform']) allOf.push({ ...keywords, ...annotation });
    else Object.assign(inline, keywords);
  }
  return allOf.length > 0 ? { ...inline, allOf } : inline;
}

function toSchema(shape: Shape, attribute?: Attribute): SchemaObject {
  const variable = attribute && isVariable(attribute) ? attribute : undefined;
  const type = JSON_TYPES[shape.kind];
  const inType = shape.constraints.filter(({ keywords, effect }) => type && !effect && isNotNull(keywords));
  const refusesNull = inType.length > 0 || (variable?.required && !variable.nullable);
  const structure = structureOf(shape);
  const constraints = shape.constraints.filter((constraint) => !inType.includes(constraint));
  return defined({
    title: shape.title,
    description: shape.description,
    type: type && (refusesNull ? type : ([type, 'null'] as const)),
    default:
      attribute && !attribute.required && (variable || attribute.default !== null) ? attribute.default : undefined,
    ...structure,
    ...constraintKeywords(constraints, [...STRUCTURAL, ...Object.keys(structure), ...(type ? [] : ['enum'])]),
    ...annotate({
      type: shape.kind === 'set' ? 'set' : undefined,
      nullable: variable?.nullable === false ? false : undefined,
      sensitive: shape.sensitive || undefined,
      ephemeral: variable?.ephemeral || undefined,
      deprecated: shape.deprecated,
      validations: variable?.conditions.length ? variable.conditions.map(storeCondition) : undefined,
    }),
  });
}

/** A draft-07 schema from which `readSchema` gives this interface back. */
export function toJsonSchema(module: ModuleInterface): SchemaObject {
  const { title, description, properties, ...rest } = toSchema(module);
  const locals = [...module.locals].map(([name, code]) => [name, printCode(code)]);
  return defined({
    $schema: DRAFT_07,
    title,
    description,
    ...annotate({
      format: SCHEMA_FORMAT,
      rules: module.ruleSet,
      locals: locals.length > 0 ? Object.fromEntries(locals) : undefined,
      ...storeOutputs(module),
    }),
    ...rest,
    type: 'object',
    properties: { $schema: { description: 'The address of this schema, for editors.', type: 'string' }, ...properties },
  });
}

/** Indented JSON, in which a short list of scalars stays on one line. */
export function printSchema(schema: JsonSchema): string {
  const text = printJson(schema as Data, { indent: '  ' });
  return `${text.replace(/\[\n((?: +[^\s[{].*\n){1,8}?) *\](?=,?$)/gm, (list, items: string) => {
    const inline = items.trim().replace(/\n +/g, ' ');
    return inline.length <= 80 ? `[${inline}]` : list;
  })}\n`;
}
