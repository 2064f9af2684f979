import { LIMITS, type Range } from '@tfshape/core';
import { normalize } from '../values/data.js';
import type { SyntaxProblem } from './ast.js';
import type { Token, TokenKind } from './lexer.js';
import { stop, stopAtLimit } from './problem.js';

const INVALID_CHARACTERS: readonly (readonly [RegExp, string, string])[] = [
  [/^\/\*/, 'This comment is never closed.', 'End it with */.'],
  [/^['`\u2018\u2019\u201C\u201D]/, 'Strings take straight double quotes.', 'Write "text".'],
  [/^;/, 'A semicolon is not valid here.', 'Separate arguments with line breaks.'],
  [/^\r/, 'A carriage return alone does not end a line.', 'Save the file with LF or CRLF line endings.'],
  [
    /^\s/,
    'This is an unusual space, such as a no-break space or a second byte order mark.',
    'Replace it with an ordinary space.',
  ],
];

const EARLY_ENDS: Partial<Record<TokenKind, string>> = { end: ', but the file ends', newline: ', but the line ends' };

/** Text with this many problems is not HCL, and reading on would only take time. */
const MAX_PROBLEMS = 200;

/** A position in a list of tokens. It passes over comments, and over newlines inside brackets. */
export class Cursor {
  readonly text: string;
  readonly tokens: readonly Token[];
  /** Where problems go so that parsing can go on. Without it, the first one stops parsing. */
  readonly problems: SyntaxProblem[] | undefined;
  index = 0;
  /** Where the last token that was taken ends. */
  end = 0;
  /** Newlines end an argument or an object item. Everywhere else they are space. */
  newlinesMatter = true;
  depth = 0;
  /** The operators and accessors that lead here. Siblings do not deepen the tree, so each puts this back. */
  chain = 0;
  readonly #isNormalized: boolean;
  #hasMetEnd = false;

  constructor(text: string, tokens: readonly Token[], problems?: SyntaxProblem[]) {
    this.problems = problems;
    this.text = text;
    this.#isNormalized = !/[\u0300-\uFFFF]/.test(text);
    this.tokens = tokens;
  }

  peek(): Token {
    for (;;) {
      const token = this.tokens[this.index] as Token;
      if (token.kind !== 'comment' && (this.newlinesMatter || token.kind !== 'newline')) return token;
      this.index++;
    }
  }

  next(): Token {
    return this.#take(this.peek());
  }

  #take(token: Token): Token {
    if (token.kind !== 'end') this.index++;
    this.end = token.end;
    return token;
  }

  accept(kind: TokenKind): boolean {
    const token = this.peek();
    if (token.kind !== kind) return false;
    this.#take(token);
    return true;
  }

  expect(kind: TokenKind, expected: string, help?: string): Token {
    const token = this.peek();
    return token.kind === kind ? this.#take(token) : this.fail(expected, help);
  }

  atKeyword(keyword: string): boolean {
    const token = this.peek();
    return token.kind === 'name' && this.slice(token) === keyword;
  }

  acceptKeyword(keyword: string): boolean {
    return this.atKeyword(keyword) && Boolean(this.next());
  }

  slice(range: Range): string {
    return this.text.slice(range.start, range.end);
  }

  /** The text of a token, in the normal form that Terraform gives names. */
  name({ start, end }: Range): string {
    const text = this.text.slice(start, end);
    return this.#isNormalized ? text : normalize(text);
  }

  fail(expected: string, help?: string): never {
    const token = this.peek();
    if (token.kind === 'invalid') {
      const known = INVALID_CHARACTERS.find(([pattern]) => pattern.test(this.slice(token)));
      stop({ start: token.start, end: token.start + 1 }, known?.[1] ?? 'This character is not valid here.', known?.[2]);
    }
    const found = EARLY_ENDS[token.kind] ?? '';
    return stop(
      token.kind === 'newline' ? { start: token.start, end: token.start } : token,
      `Expected ${expected}${found}.`,
      help,
    );
  }

  report(problem: SyntaxProblem): void {
    const { problems } = this;
    if (!problems || problems.length >= MAX_PROBLEMS) stop(problem.range, problem.message, problem.help);
    // The end of the file cuts short everything that is open, and saying so once is enough.
    if (this.#hasMetEnd) return;
    this.#hasMetEnd = this.peek().kind === 'end';
    problems.push(problem);
  }

  /** Parses one level further in, with its own treatment of newlines. */
  nested<T, Extra>(newlinesMatter: boolean, parse: (cursor: Cursor, extra: Extra) => T, extra?: Extra): T {
    const { newlinesMatter: outer, chain } = this;
    if (++this.depth > LIMITS.nesting) stopAtLimit(this.peek());
    this.newlinesMatter = newlinesMatter;
    const parsed = parse(this, extra as Extra);
    this.newlinesMatter = outer;
    this.chain = chain;
    this.depth--;
    return parsed;
  }

  /** Counts an operator or accessor. Each makes the tree, and so every walk of it, one deeper. */
  link(): Token {
    if (++this.chain > LIMITS.chain) {
      stopAtLimit(this.peek(), `This expression chains more than ${LIMITS.chain} operations, which is the limit.`);
    }
    return this.next();
  }
}
