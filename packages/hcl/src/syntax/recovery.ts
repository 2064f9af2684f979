import type { Range } from '@tfshape/core';
import { UNKNOWN } from '../values/data.js';
import type { Expression, SyntaxProblem } from './ast.js';
import type { Cursor } from './cursor.js';
import type { Token, TokenKind } from './lexer.js';
import { problemIn } from './problem.js';

const CLOSERS: ReadonlyMap<TokenKind, TokenKind> = new Map([
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
]);

function isCloser(kind: TokenKind): boolean {
  return kind === '}' || kind === ']' || kind === ')';
}

/** Stands for a value that could not be read. It evaluates to an unknown. */
export function unreadValue({ start, end }: Range): Expression {
  return { kind: 'literal', start, end, value: UNKNOWN };
}

/** Moves from the start of an item to the line break after it, or to the brace that closes what holds it. */
function skipItem(cursor: Cursor, from: number, endsAtComma: boolean): void {
  const open: TokenKind[] = [];
  let index = from;
  for (let token = cursor.tokens[index]; token && token.kind !== 'end'; token = cursor.tokens[++index]) {
    const { kind } = token;
    const endsItem = kind === 'newline' || kind === '}' || (endsAtComma && kind === ',');
    if (open.length === 0 && endsItem) break;
    const closer = kind === 'openInterpolation' || kind === 'openDirective' ? 'closeSequence' : CLOSERS.get(kind);
    if (closer) open.push(closer);
    else if (open.includes(kind)) open.length = open.lastIndexOf(kind);
    if (kind !== 'newline' && kind !== 'comment') cursor.end = token.end;
  }
  cursor.index = index;
}

/**
 * Runs `parse` on one item of a body or an object. If that fails and the cursor collects problems, it records the
 * problem, skips the item, and gives `undefined`.
 */
export function recovering<T>(
  cursor: Cursor,
  parse: (cursor: Cursor) => T,
  endsAtComma: boolean = false,
): T | undefined {
  if (!cursor.problems) return parse(cursor);
  const { index, newlinesMatter, depth, chain } = cursor;
  try {
    return parse(cursor);
  } catch (error) {
    cursor.report(problemIn(error));
    Object.assign(cursor, { newlinesMatter, depth, chain });
    skipItem(cursor, index, endsAtComma);
    return undefined;
  }
}

interface OpenBracket {
  readonly token: Token;
  /** The indentation of its line. */
  readonly indent: number;
}

export interface Unclosed {
  readonly opener: Token;
  /** Where its closer was supplied. */
  readonly at: number;
}

/**
 * Supplies the brackets that are missing, as tokens of no width. Indentation says where: a bracket that lacks its
 * partner ends before the next line that is indented no further than its own.
 */
export function closeBrackets(text: string, tokens: readonly Token[]): { tokens: Token[]; unclosed: Unclosed[] } {
  const missing = new Map<TokenKind | undefined, number>();
  for (const { kind } of tokens) {
    const closer = isCloser(kind) ? kind : CLOSERS.get(kind);
    if (closer) missing.set(closer, (missing.get(closer) ?? 0) + (closer === kind ? -1 : 1));
  }
  const isIndented = /^[ \t]+\S/m.test(text);
  const closed: Token[] = [];
  const unclosed: Unclosed[] = [];
  const open: OpenBracket[] = [];
  let indent = 0;
  /** The line breaks and comments since the last token that counts. */
  let gap: Token[] = [];
  const closeWhile = (hasEnded: (bracket: OpenBracket) => boolean): void => {
    for (let top = open.at(-1); top && hasEnded(top); top = open.at(-1)) {
      const kind = CLOSERS.get(top.token.kind) ?? '}';
      const count = missing.get(kind) ?? 0;
      if (count <= 0) return;
      const at = closed.at(-1)?.end ?? 0;
      if (kind === '}') closed.push({ kind: 'newline', start: at, end: at });
      closed.push({ kind, start: at, end: at });
      unclosed.push({ opener: top.token, at });
      missing.set(kind, count - 1);
      open.pop();
    }
  };
  for (const token of tokens) {
    const { kind } = token;
    if (kind === 'newline' || kind === 'comment') {
      gap.push(token);
      continue;
    }
    const lineBreak = gap.findLast((skipped) => skipped.kind === 'newline');
    if (lineBreak) indent = token.start - lineBreak.end;
    const startsLine = lineBreak !== undefined && isIndented;
    if (kind === 'end') closeWhile(() => true);
    else if (isCloser(kind))
      closeWhile((top) => CLOSERS.get(top.token.kind) !== kind || (startsLine && indent < top.indent));
    else if (startsLine && (kind === 'name' || kind === 'openQuote')) closeWhile((top) => indent <= top.indent);
    for (const skipped of gap) closed.push(skipped);
    closed.push(token);
    gap = [];
    if (CLOSERS.has(kind)) open.push({ token, indent });
    else if (kind === CLOSERS.get(open.at(-1)?.token.kind ?? 'end')) open.pop();
  }
  return { tokens: closed, unclosed };
}

/** The problems of a text whose brackets were supplied, without those that only follow from another. */
export function withUnclosed(
  problems: readonly SyntaxProblem[],
  unclosed: readonly Unclosed[],
  tokens: readonly Token[],
): SyntaxProblem[] {
  // A string or a comment that runs on takes closers with it.
  const runsOn = tokens.find(
    ({ kind, start, end }) => kind === 'unterminated' || (kind === 'invalid' && end - start > 1),
  );
  const blamed = unclosed.filter(({ at }) => !runsOn || at < runsOn.start);
  const supplied = new Set(blamed.map(({ at }) => at));
  return [
    ...problems.filter(({ range }) => !supplied.has(range.start)),
    ...blamed.map(({ opener: { kind, start, end } }) => ({
      range: { start, end },
      message: `This ${kind === '{' ? 'brace' : 'bracket'} is never closed.`,
    })),
  ].sort((a, b) => a.range.start - b.range.start);
}
