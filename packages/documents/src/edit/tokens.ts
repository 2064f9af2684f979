import type { Range, Source } from '@tfshape/core';
import { isIdentifier } from '@tfshape/hcl';
import type { Replacement } from './replacement.js';
import type { Syntax } from './syntax.js';

// These edits need only a range, so each first makes sure that the text there is what it can change.

const SEPARATOR = /[ \t\r\n]*[:=](?!=)/y;
const QUOTED = /^(?:"[^"\\\r\n]*"|'[^'\r\n]*')$/;
const PLAIN_YAML_KEY = /^[\p{L}\p{N}_][^\r\n]*$/u;
/** A name that means the same inside any quotes. */
const NEEDS_NO_ESCAPE = /^[\p{L}\p{N}_./: -]+$/u;
/** The numbers, booleans and dates that a format reads from unquoted text. */
const RETYPED = /^[\w.+-][\w.+:, -]*$/;

function isKey({ text }: Source, syntax: Syntax, range: Range): boolean {
  const written = text.slice(range.start, range.end);
  if (syntax.name === 'csv') return /^[^\r\n]+$/.test(written);
  SEPARATOR.lastIndex = range.end;
  if (!SEPARATOR.test(text)) return false;
  if (QUOTED.test(written)) return syntax.name !== 'hcl' || !/[$%]\{/.test(written);
  return syntax.name === 'yaml' ? PLAIN_YAML_KEY.test(written) : syntax.name === 'hcl' && isIdentifier(written);
}

/** A key keeps its quotes, and gets some only if the new name needs them. */
export function renameKey(source: Source, syntax: Syntax, range: Range, name: string): Replacement[] | undefined {
  if (!isKey(source, syntax, range)) return undefined;
  const { start, end } = range;
  const keepsQuotes = QUOTED.test(source.slice(range)) && NEEDS_NO_ESCAPE.test(name);
  return [keepsQuotes ? { start: start + 1, end: end - 1, text: name } : { start, end, text: syntax.key(name) }];
}

/** Two insertions, so that the edits never repeat a value, which may be a secret. */
export function quoteScalar(source: Source, syntax: Syntax, range: Range): Replacement[] | undefined {
  if (syntax.name === 'csv' || !RETYPED.test(source.slice(range))) return undefined;
  return [range.start, range.end].map((offset) => ({ start: offset, end: offset, text: '"' }));
}

/** Whether the YAML scalar at a range has an anchor, and so may be a number or a boolean elsewhere. */
export function hasAnchor({ text }: Source, { start }: Range): boolean {
  return /&[\w-]+\s+$/.test(text.slice(Math.max(0, start - 200), start));
}
