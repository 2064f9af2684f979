import type { Path } from '@tfshape/core';
import { type Data, isList, isRecord, member, printAccess, printDataInline, printString } from '@tfshape/hcl';
import { isSchemaObject, type JsonSchema, type SchemaObject, typesOf } from '../schema/json-schema.js';
import { JSON_TYPES } from '../schema/print.js';
import { canResolveToNull, childShape, EACH, isVariable, type ModuleInterface, type Shape } from '../shape.js';
import { BOUNDS, listedValues } from './facts.js';
import { INEXACT, inexact } from './formula.js';
import { toReadableRe2Pattern } from './pattern.js';
import { acceptsNull } from './presence.js';

/** Source text with the kind of its outermost operator, or a verdict that needs no evaluation. */
type Test = boolean | { readonly text: string; readonly form: 'atom' | 'comparison' | '&&' | '||' | '?' };

/** An expression for a value, after defaults. */
interface Subject {
  readonly text: string;
  readonly shape: Shape;
  /** How many loops enclose it, so that each gets names of its own. */
  readonly depth: number;
}

const MEASURED = { value: ['number'], character: ['string'], item: ['list', 'set', 'tuple'], key: ['map'] };

const atom = (text: string): Test => ({ text, form: 'atom' });
const comparison = (text: string): Test => ({ text, form: 'comparison' });

function operand(test: Test, ...bare: string[]): string {
  if (typeof test === 'boolean') return String(test);
  return test.form === 'atom' || bare.includes(test.form) ? test.text : `(${test.text})`;
}

function join(form: '&&' | '||', tests: readonly Test[]): Test {
  const neutral = form === '&&';
  const parts = tests.filter((test) => test !== neutral);
  if (parts.includes(!neutral)) return !neutral;
  return parts.length < 2
    ? (parts[0] ?? neutral)
    : { text: parts.map((part) => operand(part, 'comparison', form)).join(` ${form} `), form };
}

function negate(test: Test): Test {
  if (typeof test === 'boolean') return !test;
  const [, subject, operator] = (test.form === 'comparison' && /^([\w.-]+) ([=!])= null$/.exec(test.text)) || [];
  return subject ? comparison(`${subject} ${operator === '=' ? '!' : '='}= null`) : atom(`!${operand(test)}`);
}

/** A conditional rather than `||`, because older versions of Terraform evaluate both sides of that. */
function choose(test: Test, whenTrue: Test, whenFalse: Test): Test {
  if (typeof test === 'boolean') return test ? whenTrue : whenFalse;
  if (typeof whenTrue === 'boolean' && typeof whenFalse === 'boolean')
    return whenTrue === whenFalse ? whenTrue : whenTrue ? test : negate(test);
  const [a, b, c] = [test, whenTrue, whenFalse].map((part) => operand(part, 'comparison', '&&', '||'));
  return { text: `${a} ? ${b} : ${c}`, form: '?' };
}

function guardNull(schema: JsonSchema, subject: Subject, whenNull: boolean): Test {
  return choose(comparison(`${subject.text} == null`), whenNull, satisfies(schema, subject));
}

function loop(quantifier: string, subject: Subject, over: 'key' | 'value', schema: JsonSchema): Test {
  const { shape, depth } = subject;
  if (!('element' in shape)) inexact();
  const name = `${over === 'key' ? 'key' : 'item'}${depth === 0 ? '' : depth + 1}`;
  const inner: Subject = {
    text: name,
    shape: over === 'key' ? { kind: 'string', constraints: [] } : shape.element,
    depth: depth + 1,
  };
  const body = over === 'key' ? satisfies(schema, inner) : guardNull(schema, inner, acceptsNull(schema));
  if (body === true && quantifier === 'alltrue') return true;
  const collection = over === 'key' ? `keys(${subject.text})` : subject.text;
  return atom(`${quantifier}([for ${name} in ${collection} : ${operand(body, 'comparison', '&&', '||', '?')}])`);
}

function memberTest(schema: SchemaObject, name: string, { text, shape, depth }: Subject): Test {
  const property = member(schema.properties ?? {}, name) ?? true;
  const required = schema.required?.includes(name) ?? false;
  const subject = { text: printAccess(text, name), shape: childShape(shape, name) ?? inexact(), depth };
  if (shape.kind !== 'object') {
    return choose(
      atom(`contains(keys(${text}), ${printString(name)})`),
      guardNull(property, subject, acceptsNull(property)),
      !required,
    );
  }
  const attribute = shape.attributes.get(name) ?? inexact();
  if (!canResolveToNull(attribute)) return satisfies(property, subject);
  // After defaults, an omitted attribute is null too. Only where it cannot be omitted was null written.
  const wasWritten = attribute.required || (isVariable(attribute) && attribute.default !== null);
  return guardNull(property, subject, wasWritten ? acceptsNull(property) : !required);
}

function keywordTest(schema: SchemaObject, keyword: string, subject: Subject): Test {
  const { text, shape } = subject;
  const value = schema[keyword];
  const branches = (): Test[] => (value as JsonSchema[]).map((branch) => satisfies(branch, subject));
  const bound = BOUNDS.get(keyword);
  if (bound) {
    if (!MEASURED[bound.measures].includes(shape.kind)) inexact();
    return comparison(
      `${bound.measures === 'value' ? text : `length(${text})`} ${bound.operator} ${printDataInline(value as Data)}`,
    );
  }
  switch (keyword) {
    case 'type': {
      const types = typesOf(schema) ?? [];
      if (shape.kind === 'number' && types.includes('integer')) return comparison(`floor(${text}) == ${text}`);
      return types.some((type) => type !== 'null') && types.includes(JSON_TYPES[shape.kind] ?? inexact());
    }
    case 'enum':
    case 'const': {
      const values = listedValues(schema)?.filter((item) => item !== null) ?? [];
      if (values.some((item) => isList(item) || isRecord(item))) inexact();
      if (values.length === 1) return comparison(`${text} == ${printDataInline(values[0] as Data)}`);
      return values.length > 0 && atom(`contains(${printDataInline(values)}, ${text})`);
    }
    case 'pattern':
      return atom(`can(regex(${printString(toReadableRe2Pattern(String(value)) ?? inexact())}, ${text}))`);
    case 'multipleOf':
      return comparison(value === 1 ? `floor(${text}) == ${text}` : `${text} % ${value} == 0`);
    case 'uniqueItems':
      return !value || comparison(`length(distinct(${text})) == length(${text})`);
    case 'required':
    case 'properties': {
      if (keyword === 'properties' && schema.required) return true;
      const names = new Set([...(schema.required ?? []), ...Object.keys(schema.properties ?? {})]);
      return join(
        '&&',
        [...names].map((name) => memberTest(schema, name, subject)),
      );
    }
    case 'items':
    case 'additionalProperties':
      if (Array.isArray(value) && shape.kind === 'tuple') {
        const element = (item: JsonSchema, index: number): Test =>
          guardNull(
            item,
            { ...subject, text: `${text}[${index}]`, shape: shape.elements[index] ?? inexact() },
            acceptsNull(item),
          );
        return join('&&', value.map(element));
      }
      return Array.isArray(value) || schema.properties
        ? inexact()
        : loop('alltrue', subject, 'value', value as JsonSchema);
    case 'propertyNames':
      return loop('alltrue', subject, 'key', value as JsonSchema);
    case 'contains':
      return loop('anytrue', subject, 'value', value as JsonSchema);
    case 'not':
      return negate(satisfies(value as JsonSchema, subject));
    case 'allOf':
      return join('&&', branches());
    case 'anyOf':
      return join('||', branches());
    case 'oneOf':
      return comparison(
        `length([for holds in [${branches()
          .map((test) => operand(test, 'comparison', '&&', '||'))
          .join(', ')}] : holds if holds]) == 1`,
      );
    case 'if':
      return choose(
        ...([schema.if, schema.then, schema.else].map((part) => satisfies(part ?? true, subject)) as [
          Test,
          Test,
          Test,
        ]),
      );
    default:
      return keyword === 'then' || keyword === 'else' || inexact();
  }
}

/** For a subject that is not null. */
function satisfies(schema: JsonSchema, subject: Subject): Test {
  return isSchemaObject(schema)
    ? join(
        '&&',
        Object.keys(schema).map((keyword) => keywordTest(schema, keyword, subject)),
      )
    : schema;
}

/** The schema of `shape` that applies `keywords` at `path`, and demands nothing else. */
function nestKeywords(shape: Shape, [step, ...rest]: Path, keywords: SchemaObject): SchemaObject {
  if (step === undefined) return keywords;
  const inner = nestKeywords(childShape(shape, step) as Shape, rest, keywords);
  if (shape.kind === 'tuple') return { items: shape.elements.map((_, index) => index !== step || inner) };
  if (step !== EACH || shape.kind === 'object') return { properties: { [step]: inner } };
  return shape.kind === 'map' ? { additionalProperties: inner } : { items: inner };
}

/** A `condition` for keywords at `path`: true if they always hold there, `undefined` if HCL cannot say them. */
export function constraintToCondition(
  module: ModuleInterface,
  path: Path,
  keywords: SchemaObject,
): string | true | undefined {
  try {
    const test = satisfies(nestKeywords(module, path, keywords), { text: 'var', shape: module, depth: 0 });
    return typeof test === 'boolean' ? test || undefined : test.text;
  } catch (error) {
    if (error === INEXACT) return undefined;
    throw error;
  }
}
