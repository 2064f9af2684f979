import type { Body, Expression } from './ast.js';
import type { Cursor } from './cursor.js';
import type { TokenKind } from './lexer.js';
import { stop } from './problem.js';

function depthChange(kind: TokenKind): number {
  if (kind === '{' || kind === '(' || kind === '[' || kind === 'openInterpolation' || kind === 'openDirective')
    return 1;
  return kind === '}' || kind === ')' || kind === ']' || kind === 'closeSequence' ? -1 : 0;
}

/** Takes one token or, if that is an opening bracket, all up to its partner. */
function skipGroup(cursor: Cursor): void {
  const opener = cursor.peek();
  let depth = 0;
  do {
    const { kind } = cursor.peek();
    if (kind === 'invalid' || kind === 'unterminated') cursor.fail('the rest of this text');
    if (kind === 'end') stop(opener, 'This is never closed.');
    depth += depthChange(cursor.next().kind);
  } while (depth > 0);
}

export function skipBody(cursor: Cursor): Body {
  const { kind, start } = cursor.peek();
  if (kind !== '{') cursor.fail('an equals sign or an opening brace');
  skipGroup(cursor);
  return { attributes: [], blocks: [], start, end: cursor.end };
}

export function skipExpression(cursor: Cursor): Expression {
  const atEnd = (): boolean => ['newline', 'end', '}'].includes(cursor.peek().kind);
  const { start } = cursor.peek();
  if (atEnd()) cursor.fail('a value');
  while (!atEnd()) skipGroup(cursor);
  return { kind: 'literal', value: null, start, end: cursor.end };
}
