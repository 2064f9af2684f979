import { LIMITS, type Range } from '@tfshape/core';
import type { BinaryOperator } from './ast.js';
import { stopAtLimit } from './problem.js';

export type TokenKind =
  | BinaryOperator
  | '('
  | ')'
  | '['
  | ']'
  | '{'
  | '}'
  | ','
  | '.'
  | '...'
  | ':'
  | '::'
  | '?'
  | '='
  | '=>'
  | '!'
  | 'name'
  | 'number'
  | 'newline'
  | 'comment'
  | 'openQuote'
  | 'closeQuote'
  | 'openHeredoc'
  | 'closeHeredoc'
  /** Literal text of a string, or of one line of a heredoc. */
  | 'text'
  | 'openInterpolation'
  | 'openDirective'
  | 'closeSequence'
  /** The end of the line or of the file, met inside a string or a heredoc. */
  | 'unterminated'
  | 'invalid'
  | 'end';

export interface Token extends Range {
  readonly kind: TokenKind;
}

const SPACE = 0x20;
const NAME_PATTERN = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
const ASCII_NAME = /[A-Za-z_][\w-]*(?![\w\u0080-\uFFFF-])/y;
const NUMBER = /\d(?:\d|\.(?!\.\.)|[eE][-+]?\d)*(?<!\.)/y;
const LINE_COMMENT = /[^\n]*(?<!\r(?=\n))/y;
const SYMBOL = /\.\.\.|::|=>|[=!<>]=|&&|\|\||[-+*/%<>!=?:.,]/y;
/** Code that can neither open nor hide a brace. */
const INERT_CODE = /[^{}"#/<]*/y;
const QUOTED_TEXT = /[^"\\$%\r\n]+|\\[^\r\n]?|\$\$\{|%%\{|[$%](?!\{)/y;
const HEREDOC_TEXT = /[^$%\n]+|\$\$\{|%%\{|[$%](?!\{)/y;

/** Unicode classes are slow to compile, so these wait for text that needs them. */
let unicode: { readonly name: RegExp; readonly heredoc: RegExp } | undefined;
function unicodePatterns(): NonNullable<typeof unicode> {
  unicode ??= { name: new RegExp(NAME_PATTERN, 'uy'), heredoc: new RegExp(`<<-?(${NAME_PATTERN})\\r?\\n`, 'uy') };
  return unicode;
}

function matchEnd(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** A letter, an underscore, or anything beyond ASCII. */
function startsName(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a) || code === 0x5f || code > 0x7f;
}

function nameEnd(text: string, offset: number): number | undefined {
  return matchEnd(ASCII_NAME, text, offset) ?? matchEnd(unicodePatterns().name, text, offset);
}

export function isIdentifier(text: string): boolean {
  return nameEnd(text, 0) === text.length;
}

class Lexer {
  readonly tokens: Token[] = [];
  readonly #text: string;
  #offset = 0;
  #depth = 0;

  #unread: ReadonlySet<string> | undefined;
  /** The index of the first token of the current line. */
  #lineStart = 0;

  constructor(text: string, unread?: ReadonlySet<string>) {
    this.#text = text;
    this.#unread = unread;
  }

  /** Reads to the end of the text or, inside `${` or `%{`, to the brace that closes it. */
  scanCode(insideSequence: boolean): void {
    const text = this.#text;
    let braces = 0;
    while (this.#offset < text.length) {
      let at = this.#offset;
      while (text.charCodeAt(at) === SPACE) at++;
      this.#offset = at;
      const char = text[at];
      if (char === undefined) return;
      if (char === '\t') {
        this.#offset++;
      } else if (char === '\n') {
        this.#emit('newline', at + 1);
        this.#lineStart = this.tokens.length;
      } else if (insideSequence && braces === 0 && (char === '}' || text.startsWith('~}', at))) {
        this.#emit('closeSequence', at + (char === '}' ? 1 : 2));
        return;
      } else {
        if (char === '{') braces++;
        if (char === '}') braces--;
        this.#scanToken(char, at);
      }
    }
  }

  #scanToken(char: string, at: number): void {
    const text = this.#text;
    const code = text.charCodeAt(at);
    if (startsName(code)) {
      this.#emitMatch('name', nameEnd(text, at));
    } else if (char === ',' || (char === '=' && text[at + 1] === ' ') || (char === '.' && text[at + 1] !== '.')) {
      this.#emit(char, at + 1);
    } else if (char === '\r' && text[at + 1] === '\n') {
      this.#emit('newline', at + 2);
      this.#lineStart = this.tokens.length;
    } else if (char === '(' || char === '[' || char === '{') {
      this.#descend();
      this.#emit(char, at + 1);
      if (char === '{' && this.#opensUnread()) this.#skipBody();
    } else if (char === ')' || char === ']' || char === '}') {
      this.#depth--;
      this.#emit(char, at + 1);
    } else if (char === '"') {
      this.#scanQuoted();
    } else if (code >= 0x30 && code <= 0x39) {
      this.#emitMatch('number', matchEnd(NUMBER, text, at));
    } else if (char === '#' || (char === '/' && text[at + 1] === '/')) {
      this.#emitMatch('comment', matchEnd(LINE_COMMENT, text, at));
    } else if (char === '/' && text[at + 1] === '*') {
      const close = text.indexOf('*/', at + 2);
      this.#emit(close < 0 ? 'invalid' : 'comment', close < 0 ? text.length : close + 2);
    } else if (!(char === '<' && text[at + 1] === '<' && this.#scanHeredoc())) {
      const end = matchEnd(SYMBOL, text, at);
      this.#emitMatch(text.slice(at, end ?? at) as TokenKind, end);
    }
  }

  /** Whether the brace just read opens an unread block, or the argument of an unread call, as in `object({`. */
  #opensUnread(): boolean {
    const { tokens } = this;
    if (!this.#unread) return false;
    const isArgument = tokens[tokens.length - 2]?.kind === '(';
    const following = tokens[this.#lineStart + 1]?.kind;
    const isBlock = this.#depth <= 2 && (following === '{' || following === 'openQuote');
    const name = tokens[isArgument ? tokens.length - 3 : this.#lineStart];
    return (isArgument || isBlock) && name?.kind === 'name' && this.#unread.has(this.#text.slice(name.start, name.end));
  }

  /** Moves to the closing brace, and leaves no tokens. A body that never closes is left to the parser. */
  #skipBody(): void {
    const [offset, depth, count, lineStart] = [this.#offset, this.#depth, this.tokens.length, this.#lineStart];
    let braces = 1;
    while (braces > 0 && !this.done) {
      this.#offset = matchEnd(INERT_CODE, this.#text, this.#offset) ?? this.#offset;
      const char = this.#text[this.#offset];
      if (char === '{' || char === '}') {
        braces += char === '{' ? 1 : -1;
        if (braces > 0) this.#offset++;
      } else if (char !== undefined) {
        this.#scanToken(char, this.#offset);
      }
    }
    this.tokens.length = count;
    [this.#depth, this.#lineStart] = [depth, lineStart];
    if (braces === 0) return;
    this.#offset = offset;
    this.#unread = undefined;
  }

  #scanQuoted(): void {
    this.#emit('openQuote', this.#offset + 1);
    do this.#emitText(this.#textEnd(QUOTED_TEXT));
    while (this.#scanSequence());
    if (this.#text[this.#offset] === '"') this.#emit('closeQuote', this.#offset + 1);
    else this.#emit('unterminated', this.#offset);
  }

  #scanHeredoc(): boolean {
    const { heredoc } = unicodePatterns();
    heredoc.lastIndex = this.#offset;
    const marker = heredoc.exec(this.#text)?.[1];
    if (marker === undefined) return false;
    this.#emit('openHeredoc', heredoc.lastIndex);
    while (this.#offset < this.#text.length) {
      const lineEnd = this.#text.indexOf('\n', this.#offset);
      if (lineEnd >= 0 && this.#text.slice(this.#offset, lineEnd).trim() === marker) {
        this.#emit('closeHeredoc', this.#text[lineEnd - 1] === '\r' ? lineEnd - 1 : lineEnd);
        return true;
      }
      this.scanTemplateLine();
    }
    this.#emit('unterminated', this.#offset);
    return true;
  }

  scanTemplateLine(): void {
    for (;;) {
      const end = this.#textEnd(HEREDOC_TEXT);
      const endsLine = this.#text[end] === '\n';
      this.#emitText(endsLine ? end + 1 : end);
      if (endsLine || !this.#scanSequence()) return;
    }
  }

  #scanSequence(): boolean {
    const at = this.#offset;
    const char = this.#text[at];
    if (char !== '$' && char !== '%') return false;
    this.#descend();
    this.#emit(char === '$' ? 'openInterpolation' : 'openDirective', at + (this.#text[at + 2] === '~' ? 3 : 2));
    this.scanCode(true);
    this.#depth--;
    return true;
  }

  get done(): boolean {
    return this.#offset >= this.#text.length;
  }

  finish(): Token[] {
    this.#emit('end', this.#offset);
    return this.tokens;
  }

  /** Repeats the pattern in a loop: a repeated group would overflow the stack on a long text. */
  #textEnd(pattern: RegExp): number {
    let end = this.#offset;
    pattern.lastIndex = end;
    while (pattern.test(this.#text)) end = pattern.lastIndex;
    return end;
  }

  #descend(): void {
    if (++this.#depth > LIMITS.nesting) stopAtLimit({ start: this.#offset, end: this.#offset + 1 });
  }

  #emitText(end: number): void {
    if (end > this.#offset) this.#emit('text', end);
  }

  #emitMatch(kind: TokenKind, end: number | undefined): void {
    this.#emit(end === undefined ? 'invalid' : kind, end ?? this.#offset + 1);
  }

  #emit(kind: TokenKind, end: number): void {
    this.tokens.push({ kind, start: this.#offset, end });
    this.#offset = end;
  }
}

/** Bad text gives `invalid` and `unterminated` tokens. Only nesting past the limit stops it. */
export function tokenize(text: string, unread?: ReadonlySet<string>): Token[] {
  const lexer = new Lexer(text, unread);
  lexer.scanCode(false);
  return lexer.finish();
}

/** For text that is a template from its first character, as a string in `.tf.json` is. */
export function tokenizeTemplate(text: string): Token[] {
  const lexer = new Lexer(text);
  while (!lexer.done) lexer.scanTemplateLine();
  return lexer.finish();
}
