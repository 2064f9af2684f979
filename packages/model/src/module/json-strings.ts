import type { Source } from '@tfshape/core';
import { type Expression, type Parsed, parseExpression, parseTemplateText, stop } from '@tfshape/hcl';

/** What a string means in JSON syntax, which depends on the argument that holds it. */
export type StringMeaning = 'text' | 'template' | 'expression';

/** For each offset of a decoded string, and for its end, the offset in the file. */
function fileOffsets(text: string, { start, end }: Expression): number[] {
  const offsets: number[] = [];
  for (let at = start + 1; at < end; at++) {
    offsets.push(at);
    if (text[at] === '\\') at += text[at + 1] === 'u' ? 5 : 1;
  }
  return offsets;
}

function relocate<T>(node: T, place: (offset: number) => number): T {
  if (Array.isArray(node)) return node.map((item) => relocate(item, place)) as T;
  if (typeof node !== 'object' || node === null || Object.getPrototypeOf(node) !== Object.prototype) return node;
  const fields = Object.entries(node).map(([key, value]) => [
    key,
    key === 'start' || key === 'end' ? place(value) : relocate(value, place),
  ]);
  return Object.fromEntries(fields);
}

function parseString(node: Expression, source: Source, parse: (text: string) => Parsed<Expression>): Expression {
  const { result, problem } = parse(JSON.parse(source.slice(node)));
  if (problem) stop(node, problem.message, problem.help);
  const offsets = fileOffsets(source.text, node);
  const placed = relocate(result, (offset) => offsets[offset] ?? node.end - 1);
  return parse === parseTemplateText ? { ...placed, start: node.start, end: node.end } : placed;
}

/** A JSON value with its strings parsed. A template keeps the range of its whole string, quotes included. */
export function parseStrings(node: Expression, source: Source, meaning: StringMeaning): Expression {
  if (meaning === 'text') return node;
  if (node.kind === 'tuple') return { ...node, items: node.items.map((item) => parseStrings(item, source, meaning)) };
  if (node.kind === 'object') {
    const items = node.items.map(({ key, value }) => ({
      key: parseStrings(key, source, 'template'),
      value: parseStrings(value, source, meaning),
    }));
    return { ...node, items };
  }
  if (node.kind !== 'literal' || typeof node.value !== 'string') return node;
  const isTemplate = /[$%]\{/.test(node.value);
  if (meaning === 'expression' && !node.value.startsWith('${')) return parseString(node, source, parseExpression);
  return isTemplate ? parseString(node, source, parseTemplateText) : node;
}
