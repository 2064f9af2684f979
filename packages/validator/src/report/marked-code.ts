import type { Range, Source } from '@tfshape/core';
import { type Body, type Expression, parseHcl, scalarText, subexpressions } from '@tfshape/hcl';

export interface MarkedCode {
  readonly ranges: readonly Range[];
  /** The strings and numbers that are written there. */
  readonly texts: readonly string[];
}

/** The arguments of each call of one function within an expression. */
export function callsIn(expression: Expression, name: string): (readonly Expression[])[] {
  const own = expression.kind === 'call' && expression.name === name ? [expression.args] : [];
  return [...own, ...subexpressions(expression).flatMap((part) => callsIn(part, name))];
}

/** The value of each argument, in nested blocks too. */
export function valuesIn({ attributes, blocks }: Body): Expression[] {
  return [...attributes.map(({ value }) => value), ...blocks.flatMap(({ body }) => valuesIn(body))];
}

function literalsIn(expression: Expression): string[] {
  if (expression.kind !== 'literal') return subexpressions(expression).flatMap(literalsIn);
  return [scalarText(expression.value) ?? ''];
}

/** What the author of a configuration has put inside `sensitive()`, whatever the variable that receives it. */
export function markedCode({ text }: Source): MarkedCode {
  const values = /\bsensitive\s*\(/.test(text) ? valuesIn(parseHcl(text).body) : [];
  const marked = values.flatMap((value) => callsIn(value, 'sensitive').flat());
  return { ranges: marked, texts: marked.flatMap(literalsIn) };
}
