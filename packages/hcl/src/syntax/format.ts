import { type Token, type TokenKind, tokenize } from './lexer.js';
import { attempt } from './problem.js';

/** A line in up to three cells. Neighbouring lines align their `=` and their comments. */
interface Line {
  lead: string;
  assignment: string | undefined;
  comment: string | undefined;
  readonly ending: string;
}

const OPENERS: ReadonlySet<TokenKind> = new Set(['(', '[', '{', 'openInterpolation', 'openDirective']);
const CLOSERS: ReadonlySet<TokenKind> = new Set([')', ']', '}', 'closeSequence']);
const TIGHT_AFTER: ReadonlySet<TokenKind> = new Set(['.', '::', '!', 'text', 'openQuote', 'openHeredoc']);
const TIGHT_BEFORE: ReadonlySet<TokenKind> = new Set(['.', '::', ',', '...', 'text', 'closeQuote', 'closeHeredoc']);
const ENDS_OPERAND: ReadonlySet<TokenKind | undefined> = new Set([
  'name',
  'number',
  'closeQuote',
  ')',
  ']',
  '}',
  '=>',
  'comment',
]);

function depthChange(tokens: readonly Token[]): number {
  return tokens.reduce((depth, { kind }) => depth + Number(OPENERS.has(kind)) - Number(CLOSERS.has(kind)), 0);
}

function spaceBetween(text: string, before: Token | undefined, left: Token, right: Token): boolean {
  if (TIGHT_AFTER.has(left.kind) || TIGHT_BEFORE.has(right.kind)) return false;
  if (left.kind === 'name' && right.kind === '(') return false;
  if (left.kind === ',') return true;
  if (before?.kind === 'name' && text.slice(left.start, left.end) === 'in') return true;
  if (right.kind === '[' && (left.kind === 'name' || left.kind === 'number' || CLOSERS.has(left.kind))) return false;
  if (left.kind === '-') return ENDS_OPERAND.has(before?.kind);
  if (left.kind === '{' || right.kind === '}') return left.kind !== '{' || right.kind !== '}';
  const opensSequence = (token: Token): boolean => token.kind === 'openInterpolation' || token.kind === 'openDirective';
  if ((opensSequence(left) && right.kind === '{') || (left.kind === '}' && right.kind === 'closeSequence')) return true;
  if (left.kind === 'closeSequence' && opensSequence(right)) return false;
  return !OPENERS.has(left.kind) && !CLOSERS.has(right.kind);
}

function join(text: string, tokens: readonly Token[]): string {
  return tokens
    .map((token, index) => {
      const left = tokens[index - 1];
      const space = left && spaceBetween(text, tokens[index - 2], left, token) ? ' ' : '';
      return space + text.slice(token.start, token.end);
    })
    .join('');
}

/** Each entry is a level of indentation, and holds the number of brackets that opened it. */
function close(levels: number[], brackets: number): void {
  let remaining = brackets;
  while (remaining > 0 && levels.length > 0) {
    const opened = levels.pop() as number;
    if (opened > remaining) levels.push(opened - remaining);
    remaining -= opened;
  }
}

function layOut(text: string, tokens: Token[], ending: string, levels: number[]): Line {
  const change = depthChange(tokens);
  if (change < 0) close(levels, -change);
  const margin = tokens.length > 0 ? '  '.repeat(levels.length) : '';
  if (change > 0) levels.push(change);
  const last = tokens.at(-1);
  const comment =
    tokens.length > 1 && last?.kind === 'comment' && !text.startsWith('/*', last.start) ? tokens.splice(-1) : undefined;
  const equals = tokens.findIndex((token, index) => index > 0 && token.kind === '=');
  // An assignment whose value goes on to the next line is not aligned.
  const assignment = equals > 0 && depthChange(tokens.slice(equals)) === 0 ? tokens.splice(equals) : undefined;
  return {
    lead: margin + join(text, tokens),
    assignment: assignment && join(text, assignment),
    comment: comment && join(text, comment),
    ending,
  };
}

function width(cell: string): number {
  return /^[ -~]*$/.test(cell) ? cell.length : [...new Intl.Segmenter().segment(cell)].length;
}

/** Appends one cell to the lead of every line that has it, in a column across each run of lines. */
function align(lines: readonly Line[], cell: 'assignment' | 'comment'): void {
  let run: Line[] = [];
  for (const line of [...lines, undefined]) {
    if (line?.[cell] !== undefined) {
      run.push(line);
      continue;
    }
    const column = run.reduce((widest, { lead }) => Math.max(widest, width(lead)), 0);
    for (const member of run) member.lead += ' '.repeat(column - width(member.lead) + 1) + member[cell];
    run = [];
  }
}

/** Indents, spaces and aligns as `terraform fmt` does. Line breaks stay where they are. */
export function formatHcl(text: string): string {
  const { result: tokens } = attempt(() => tokenize(text));
  if (!tokens) return text;
  const lines: Line[] = [];
  const levels: number[] = [];
  let pending: Token[] = [];
  for (const token of tokens) {
    if (token.kind === 'newline' || token.kind === 'end') {
      lines.push(layOut(text, pending, text.slice(token.start, token.end), levels));
      pending = [];
    } else {
      pending.push(token);
    }
  }
  align(lines, 'assignment');
  align(lines, 'comment');
  return lines.map(({ lead, ending }) => lead + ending).join('');
}
