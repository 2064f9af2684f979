import { capitalize, listWords, plural } from '@tfshape/core';
import { printDataInline } from '@tfshape/hcl';
import { isSchemaObject, type JsonSchema, type JsonType, type SchemaObject, typesOf } from '../schema/json-schema.js';
import type { Constraint } from '../shape.js';
import { BOUNDS, listedValues, PLAIN_TEXT, sameKeywords } from './facts.js';
import { acceptsNull, acceptsPresent, presenceRule } from './presence.js';

/** A demand (`must be`), or the test of a condition (`is`). */
interface Voice {
  readonly subject: string;
  readonly demands: boolean;
  readonly negated: boolean;
}

const COMPARISONS = { '>=': 'at least', '>': 'more than', '<=': 'at most', '<': 'less than' } as const;
const THIRD_PERSON: Readonly<Record<string, string>> = { be: 'is', have: 'has', match: 'matches' };
const MAX_LISTED = 20;

const TYPE_NAMES: Readonly<Record<JsonType, string>> = {
  string: 'a string',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'null',
  array: 'a list',
  object: 'an object',
};

function say({ subject, demands, negated }: Voice, verb: string, rest: string): string {
  const present = negated ? (verb === 'be' ? 'is not' : `does not ${verb}`) : (THIRD_PERSON[verb] ?? `${verb}s`);
  return `${subject || (demands ? '' : 'it')} ${demands ? `must ${negated ? 'not ' : ''}${verb}` : present} ${rest}`.trim();
}

function about(voice: Voice, name: string): Voice {
  return { ...voice, subject: voice.subject ? `${voice.subject}.${name}` : name };
}

function sayMembers(schema: SchemaObject, voice: Voice): string[] {
  const properties = new Map(Object.entries(schema.properties ?? {}));
  return [...new Set([...(schema.required ?? []), ...properties.keys()])].map((name) => {
    const property = properties.get(name) ?? true;
    const isRequired = schema.required?.includes(name);
    if (acceptsPresent(property) === false) return say({ ...about(voice, name), negated: !voice.negated }, 'be', 'set');
    if (acceptsPresent(property) === true)
      return isRequired || !acceptsNull(property) ? say(about(voice, name), 'be', 'set') : '';
    return clause(property, about(voice, name));
  });
}

function sayKeyword(schema: SchemaObject, keyword: string, voice: Voice): string | string[] {
  const value = schema[keyword];
  const bound = BOUNDS.get(keyword);
  if (bound) {
    const amount = bound.measures === 'value' ? String(value) : plural(Number(value), bound.measures);
    return say(voice, bound.measures === 'value' ? 'be' : 'have', `${COMPARISONS[bound.operator]} ${amount}`);
  }
  const branches = (): string[] => (value as JsonSchema[]).map((branch) => clause(branch, voice)).filter(Boolean);
  const every = (what: string): Voice => ({
    ...voice,
    subject: `every ${what}${voice.subject && ` of ${voice.subject}`}`,
  });
  switch (keyword) {
    case 'type': {
      const types = typesOf(schema)?.filter((type, _, listed) => type !== 'null' || listed.length === 1) ?? [];
      return say(
        voice,
        'be',
        listWords(
          types.map((type) => TYPE_NAMES[type]),
          'or',
        ),
      );
    }
    case 'enum':
    case 'const': {
      const values =
        listedValues(schema)
          ?.filter((item) => item !== null)
          .map(printDataInline) ?? [];
      const shown =
        values.length > MAX_LISTED ? [...values.slice(0, MAX_LISTED), `${values.length - MAX_LISTED} more`] : values;
      return say(voice, 'be', listWords(shown, 'or') || 'null');
    }
    case 'pattern':
      return say(voice, 'match', String(value));
    case 'multipleOf':
      return say(voice, 'be', value === 1 ? TYPE_NAMES.integer : `a multiple of ${value}`);
    case 'uniqueItems':
      return value ? say(voice, 'have', 'no repeated items') : [];
    case 'required':
      return sayMembers(schema, voice);
    case 'properties':
      return schema.required ? [] : sayMembers(schema, voice);
    case 'propertyNames':
      return clause(value as JsonSchema, every('key'));
    case 'items':
    case 'additionalProperties':
      return isSchemaObject(value) ? clause(value, every(keyword === 'items' ? 'item' : 'value')) : [];
    case 'contains':
      return say(
        voice,
        'have',
        `an item that ${clause(value as JsonSchema, { subject: ' ', demands: false, negated: false })}`,
      );
    case 'not':
      return clause(value as JsonSchema, { ...voice, negated: !voice.negated });
    case 'allOf':
      return branches();
    case 'anyOf':
      return branches().join(voice.negated ? ', and ' : ', or ');
    case 'oneOf':
      return `${voice.negated ? 'not ' : ''}exactly one of these holds: ${branches().join('; ')}`;
    case 'if':
      return sayConditional(schema, voice);
    default:
      return keyword === 'then' || keyword === 'else' ? [] : say(voice, 'satisfy', `the keyword ${keyword}`);
  }
}

function sayConditional(
  { if: test = true, then = true, else: otherwise = true }: SchemaObject,
  voice: Voice,
): string[] {
  const onlyGuards = isSchemaObject(test) && (acceptsPresent(test) === true || sameKeywords(test, PLAIN_TEXT));
  return [then, otherwise].map((branch, index) => {
    const demand = clause(branch, voice);
    return demand && !onlyGuards
      ? `${demand} when ${clause(test, { ...voice, demands: false, negated: index === 1 })}`
      : demand;
  });
}

function clause(schema: JsonSchema, voice: Voice): string {
  if (!isSchemaObject(schema) || Object.keys(schema).length === 0) {
    return (schema !== false) === voice.negated ? say({ ...voice, negated: true }, 'be', 'set') : '';
  }
  const presence = presenceRule(schema);
  if (presence?.quantity) return say(voice, 'set', `${presence.quantity} of ${listWords(presence.members, 'and')}`);
  const parts = Object.keys(schema).flatMap((keyword) => sayKeyword(schema, keyword, voice));
  return parts.filter(Boolean).join(voice.negated ? ' or ' : ' and ');
}

/** What keywords demand of `subject`, as a sentence. With an empty subject it begins `Must`. */
export function describeKeywords(keywords: JsonSchema, subject: string): string {
  const sentence = `${clause(keywords, { subject, demands: true, negated: false }) || `${subject} must satisfy its schema`.trim()}.`;
  return /^(?:must|every|exactly) /.test(sentence) ? capitalize(sentence) : sentence;
}

export function describeConstraint({ keywords, message }: Constraint, subject: string): string {
  return message ?? describeKeywords(keywords, subject);
}
