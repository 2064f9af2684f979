import { type Data, dataEquals } from '@tfshape/hcl';
import { NOT_NULL, type SchemaObject } from '../schema/json-schema.js';
import type { Shape } from '../shape.js';
import { acceptsNull } from './presence.js';

export function sameKeywords(a: SchemaObject, b: SchemaObject): boolean {
  return dataEquals(a as Data, b as Data);
}

export function isNotNull(keywords: SchemaObject): boolean {
  return sameKeywords(keywords, NOT_NULL);
}

export function allowsNull(shape: Shape): boolean {
  return shape.constraints.every(({ keywords }) => acceptsNull(keywords));
}

export function listedValues(keywords: SchemaObject): readonly Data[] | undefined {
  return keywords.enum ?? (keywords.const === undefined ? undefined : [keywords.const]);
}

/** The values other than null that every `enum` and `const` of this shape allows, if it has any. */
export function allowedValues(shape: Shape): Data[] | undefined {
  const [first, ...others] = shape.constraints
    .map(({ keywords }) => listedValues(keywords))
    .filter((values) => values !== undefined);
  return first?.filter(
    (value) => value !== null && others.every((values) => values.some((other) => dataEquals(value, other))),
  );
}

export interface Bound {
  readonly measures: 'value' | 'character' | 'item' | 'key';
  readonly operator: '>=' | '>' | '<=' | '<';
}

/** The keywords that put a bound on a number or a size. */
export const BOUNDS: ReadonlyMap<string, Bound> = new Map([
  ['minimum', { measures: 'value', operator: '>=' }],
  ['exclusiveMinimum', { measures: 'value', operator: '>' }],
  ['maximum', { measures: 'value', operator: '<=' }],
  ['exclusiveMaximum', { measures: 'value', operator: '<' }],
  ['minLength', { measures: 'character', operator: '>=' }],
  ['maxLength', { measures: 'character', operator: '<=' }],
  ['minItems', { measures: 'item', operator: '>=' }],
  ['maxItems', { measures: 'item', operator: '<=' }],
  ['minProperties', { measures: 'key', operator: '>=' }],
  ['maxProperties', { measures: 'key', operator: '<=' }],
]);

/**
 * Terraform counts characters as a reader sees them, and `maxLength` counts code points. The two
 * agree on this text, so a limit that comes from a condition applies to it alone.
 */
export const PLAIN_TEXT: SchemaObject = { pattern: '^[ -~]*$' };
