import { LIMITS, type Range } from '@tfshape/core';
import { normalize } from '../values/data.js';
import type { Expression, ForClause } from './ast.js';
import type { Cursor } from './cursor.js';
import type { Token } from './lexer.js';
import { stop, stopAtLimit } from './problem.js';

/** The productions that a template embeds. They are passed in because they embed templates too. */
export interface TemplateGrammar {
  expression(cursor: Cursor): Expression;
  forClause(cursor: Cursor): ForClause;
}

type TextPiece = Range & { readonly kind: 'text'; text: string };
type Piece =
  | TextPiece
  | (Range & { readonly kind: 'value' | 'if'; readonly expression: Expression })
  | (Range & { readonly kind: 'for'; readonly clause: ForClause })
  | (Range & { readonly kind: 'else' | 'endif' | 'endfor' });

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const QUOTED_ESCAPE = /\$\$\{|%%\{|\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.?)/gs;
const HEREDOC_ESCAPE = /\$\$\{|%%\{/g;

function decodeText(cursor: Cursor, token: Token, quoted: boolean): string {
  return cursor.slice(token).replace(quoted ? QUOTED_ESCAPE : HEREDOC_ESCAPE, (sequence: string, offset: number) => {
    if (!sequence.startsWith('\\')) return sequence.slice(1);
    const code = sequence.length > 2 ? Number.parseInt(sequence.slice(2), 16) : Number.NaN;
    if (code < 0xd800 || (code > 0xdfff && code <= 0x10ffff)) return String.fromCodePoint(code);
    const start = token.start + offset;
    return (
      ESCAPES[sequence.slice(1)] ??
      stop(
        { start, end: start + sequence.length },
        'This is not a valid escape sequence.',
        'Write a backslash as \\\\.',
      )
    );
  });
}

/** Sequence : "${" Expression "}" | "%{" ( "if" Expression | "for" ForClause | "else" | "endif" | "endfor" ) "}" */
function sequence(cursor: Cursor, grammar: TemplateGrammar): Piece {
  const { kind, start } = cursor.next();
  return cursor.nested(false, (): Piece => {
    const close = (): number => {
      const help = 'Write a literal ${ as $${, and %{ as %%{.';
      if (cursor.peek().start === cursor.text.length)
        stop({ start, end: start + 2 }, 'This brace is never closed.', help);
      return cursor.expect('closeSequence', 'a closing brace', help).end;
    };
    if (kind === 'openInterpolation')
      return { kind: 'value', start, expression: grammar.expression(cursor), end: close() };
    if (cursor.acceptKeyword('if')) return { kind: 'if', start, expression: grammar.expression(cursor), end: close() };
    if (cursor.acceptKeyword('for')) return { kind: 'for', start, clause: grammar.forClause(cursor), end: close() };
    const keyword = (['else', 'endif', 'endfor'] as const).find((word) => cursor.acceptKeyword(word));
    return keyword
      ? { kind: keyword, start, end: close() }
      : cursor.fail('if, else, endif, for or endfor', 'Write a literal %{ as %%{.');
  });
}

function readPieces(cursor: Cursor, grammar: TemplateGrammar, quoted: boolean): Piece[] {
  const pieces: Piece[] = [];
  for (;;) {
    const token = cursor.peek();
    const previous = pieces.at(-1);
    if (token.kind === 'text') {
      const text = decodeText(cursor, cursor.next(), quoted);
      const stripped = previous && previous.kind !== 'text' && cursor.text[previous.end - 2] === '~';
      pieces.push({ kind: 'text', start: token.start, end: token.end, text: stripped ? text.trimStart() : text });
    } else if (token.kind === 'openInterpolation' || token.kind === 'openDirective') {
      if (previous?.kind === 'text' && cursor.text[token.end - 1] === '~') previous.text = previous.text.trimEnd();
      pieces.push(sequence(cursor, grammar));
    } else {
      return pieces;
    }
  }
}

/** `<<-` removes the indentation that all lines share. Blank lines take no part. */
function removeIndentation(pieces: readonly Piece[]): void {
  const starts = pieces.filter((piece, index) => {
    const previous = pieces[index - 1];
    const startsLine = !previous || (previous.kind === 'text' && previous.text.endsWith('\n'));
    return startsLine && !(piece.kind === 'text' && piece.text.endsWith('\n') && piece.text.trim() === '');
  });
  const shared = starts.reduce(
    (least, piece) => Math.min(least, piece.kind === 'text' ? piece.text.length - piece.text.trimStart().length : 0),
    Infinity,
  );
  for (const piece of starts) if (piece.kind === 'text') piece.text = piece.text.slice(shared);
}

/** Nests the flat pieces under their directives. It takes them from the end of `pending`. */
function assemble(pending: Piece[], range: Range, depth: number): Expression {
  if (depth > LIMITS.nesting) stopAtLimit(range);
  const parts: Expression[] = [];
  const closeWith = (opener: Piece, kind: Piece['kind']): number => {
    const closer = pending.pop();
    return closer?.kind === kind ? closer.end : stop(opener, `This directive has no matching ${kind}.`);
  };
  for (let piece = pending.pop(); piece; piece = pending.pop()) {
    const { start, end } = piece;
    if (piece.kind === 'text') {
      let { text } = piece;
      while (pending.at(-1)?.kind === 'text') text += (pending.pop() as TextPiece).text;
      parts.push({ kind: 'literal', start, end, value: normalize(text) });
    } else if (piece.kind === 'value') {
      parts.push({ kind: 'group', start, end, inner: piece.expression });
    } else if (piece.kind === 'if') {
      const whenTrue = assemble(pending, piece, depth + 1);
      const whenFalse = assemble(pending.at(-1)?.kind === 'else' && pending.pop() ? pending : [], piece, depth + 1);
      parts.push({
        kind: 'conditional',
        start,
        end: closeWith(piece, 'endif'),
        condition: piece.expression,
        whenTrue,
        whenFalse,
      });
    } else if (piece.kind === 'for') {
      const body = assemble(pending, piece, depth + 1);
      parts.push({ kind: 'templateFor', start, end: closeWith(piece, 'endfor'), ...piece.clause, body });
    } else {
      if (depth === 0) stop(piece, `This ${piece.kind} has no directive to close.`);
      pending.push(piece);
      break;
    }
  }
  const { start, end } = range;
  const [only = { kind: 'literal', start, end, value: '' }, ...others] = parts;
  const standsAlone = others.length === 0 && (only.kind === 'literal' || (only.kind === 'group' && depth === 0));
  return standsAlone ? { ...only, start, end } : { kind: 'template', start, end, parts };
}

/** Most strings are one text with no escape, and need no assembling. */
function plainString(cursor: Cursor, opener: Token): Expression | undefined {
  const token = cursor.peek();
  if (token.kind !== 'text' || cursor.tokens[cursor.index + 1]?.kind !== 'closeQuote') return undefined;
  const value = cursor.name(token);
  if (value.includes('\\') || value.includes('{')) return undefined;
  cursor.next();
  return { kind: 'literal', start: opener.start, end: cursor.next().end, value };
}

/** Template : '"' ( Text | Sequence )* '"' | "<<" "-"? Name Newline ( Text | Sequence )* Name */
export function parseTemplate(cursor: Cursor, grammar: TemplateGrammar): Expression {
  const opener = cursor.next();
  const quoted = opener.kind === 'openQuote';
  const plain = quoted ? plainString(cursor, opener) : undefined;
  if (plain) return plain;
  const pieces = readPieces(cursor, grammar, quoted);
  if (!cursor.accept(quoted ? 'closeQuote' : 'closeHeredoc')) {
    if (quoted) stop(opener, 'This string is not closed on its line.', 'For several lines, use \\n or a heredoc.');
    stop(
      cursor.peek(),
      'The file ends inside a heredoc.',
      'The closing marker needs a line of its own, with a line break after it.',
    );
  }
  if (!quoted && cursor.text[opener.start + 2] === '-') removeIndentation(pieces);
  return assemble(pieces.reverse(), { start: opener.start, end: cursor.end }, 0);
}

/** BareTemplate : ( Text | Sequence )* */
export function parseBareTemplate(cursor: Cursor, grammar: TemplateGrammar): Expression {
  return assemble(readPieces(cursor, grammar, false).reverse(), { start: 0, end: cursor.text.length }, 0);
}
