import { didYouMean, printPath } from '@tfshape/core';
import {
  Conversion,
  type Data,
  type Expression,
  type ExpressionOf,
  isIdentifier,
  literalString,
  printData,
  printObject,
  stop,
} from '@tfshape/hcl';
import { type Attribute, type ObjectShape, type Shape, typeOf } from '../shape.js';
import { constantOf } from './argument.js';
import type { Remarks } from './comments.js';

const KEYWORDS = ['string', 'number', 'bool', 'any'] as const;
const CONSTRUCTORS = ['list', 'set', 'map', 'object', 'tuple'] as const;

export const ANY_SHAPE: Shape = { kind: 'any', constraints: [] };

type Describe = (key: Expression) => Remarks;

/** Converts a default to its type, keeping it as it was written: the defaults inside it stay out. */
export function coerceDefault(data: Data, shape: Shape, refuse: (reason: string) => never): Data {
  const conversion = new Conversion();
  const coerced = conversion.coerce(data, typeOf(shape));
  conversion.complete(coerced, typeOf(shape));
  const issue = conversion.issues.find(({ kind }) => kind !== 'dropped');
  if (!issue) return coerced;
  const fault = issue.kind === 'missing' ? 'is missing' : 'has the wrong type';
  return refuse(`This default does not fit its type: ${printPath(issue.path) || 'the value'} ${fault}.`);
}

function readAttribute(node: Expression, describe: Describe): Attribute {
  if (node.kind !== 'call' || node.name !== 'optional')
    return { shape: readType(node, describe), required: true, default: null };
  const [type, fallback, ...extra] = node.args;
  if (!type || extra.length > 0) stop(node, 'optional takes a type, and then perhaps a default.');
  const shape = readType(type, describe);
  return {
    shape,
    required: false,
    default: fallback ? coerceDefault(constantOf(fallback), shape, (reason) => stop(fallback, reason)) : null,
  };
}

function readObject(node: ExpressionOf<'object'>, describe: Describe): Shape {
  const attributes = new Map<string, Attribute>();
  for (const { key, value } of node.items) {
    const name = literalString(key);
    const isBare = name !== undefined && isIdentifier(name) && key.end - key.start === name.length;
    if (!isBare) stop(key, 'The attributes of an object type are named without quotes.');
    if (attributes.has(name)) stop(key, `The attribute ${name} is declared twice.`);
    const attribute = readAttribute(value, describe);
    Object.assign(attribute.shape, describe(key));
    attributes.set(name, attribute);
  }
  return { kind: 'object', attributes, constraints: [] };
}

/** Type : Keyword | ( "list" | "set" | "map" ) "(" Type ")" | "tuple" "(" Tuple ")" | "object" "(" Object ")" */
function readType(node: Expression, describe: Describe): Shape {
  if (node.kind !== 'variable' && node.kind !== 'call')
    stop(node, 'Expected a type, written without quotes or parentheses.');
  const keyword = KEYWORDS.find((word) => word === node.name);
  if (keyword && node.kind === 'variable') return { kind: keyword, constraints: [] };
  if (node.name === 'optional') stop(node, 'optional is only for the attributes of an object type.');
  const kind = CONSTRUCTORS.find((word) => word === node.name);
  if (!kind) stop(node, 'This is not a type.', didYouMean(node.name, [...KEYWORDS, ...CONSTRUCTORS]));
  const [argument, ...extra] = node.kind === 'call' ? node.args : [];
  if (!argument || extra.length > 0) stop(node, `${kind} takes one argument, which says what it holds.`);
  if (kind === 'object')
    return argument.kind === 'object'
      ? readObject(argument, describe)
      : stop(argument, 'Expected { name = type } here.');
  if (kind !== 'tuple') return { kind, element: readType(argument, describe), constraints: [] };
  if (argument.kind !== 'tuple') stop(argument, 'Expected a list of types here.');
  return { kind, elements: argument.items.map((item) => readType(item, describe)), constraints: [] };
}

/** The `type` of a variable. Only there may `list` and `map` stand alone. */
export function readTypeConstraint(node: Expression, describe: Describe): Shape {
  if (node.kind === 'variable' && (node.name === 'list' || node.name === 'map'))
    return { kind: node.name, element: ANY_SHAPE, constraints: [] };
  return readType(node, describe);
}

/** A type constraint in which `printObjectType` stands for each outermost object. */
export function printTypeOutline(shape: Shape, printObjectType: (shape: ObjectShape) => string): string {
  const print = (part: Shape): string => printTypeOutline(part, printObjectType);
  if ('element' in shape) return `${shape.kind}(${print(shape.element)})`;
  if (shape.kind === 'tuple') return `tuple([${shape.elements.map(print).join(', ')}])`;
  return shape.kind === 'object' ? printObjectType(shape) : shape.kind;
}

/** Indentation is left to `formatHcl`. `comment` gives the lines to put above an attribute. */
export function printTypeConstraint(shape: Shape, comment: (shape: Shape) => string = () => ''): string {
  return printTypeOutline(shape, (object) => printAttributes(object, comment));
}

function printAttributes(shape: ObjectShape, comment: (shape: Shape) => string): string {
  const print = (part: Shape): string => printTypeConstraint(part, comment);
  // An object type cannot name such an attribute, so the value has to pass as it is.
  if (![...shape.attributes.keys()].every(isIdentifier)) return 'any';
  const items = [...shape.attributes].map(([name, attribute]) => {
    const fallback = attribute.default === null ? '' : `, ${printData(attribute.default)}`;
    const type = attribute.required ? print(attribute.shape) : `optional(${print(attribute.shape)}${fallback})`;
    return { name, text: `${comment(attribute.shape)}${name} = ${type}` };
  });
  // As the first key, `for` would begin a for expression.
  items.sort((a, b) => Number(a.name === 'for') - Number(b.name === 'for'));
  return `object(${printObject(items.map(({ text }) => text))})`;
}
