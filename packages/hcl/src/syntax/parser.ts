import { normalize } from '../values/data.js';
import {
  type Attribute,
  type Block,
  type Body,
  type Expression,
  type HclFile,
  literalString,
  type SyntaxProblem,
} from './ast.js';
import { Cursor } from './cursor.js';
import { expression, GRAMMAR } from './expression-parser.js';
import { tokenize, tokenizeTemplate } from './lexer.js';
import { attempt, type Parsed, stop } from './problem.js';
import { skipBody, skipExpression } from './skip.js';
import { parseBareTemplate, parseTemplate } from './template-parser.js';

const MAX_PROBLEMS = 20;

export interface ParseOptions {
  /**
   * The names of the blocks and arguments whose content matters. Other blocks come out empty and other
   * arguments null, each with its range. Most errors inside them go unseen.
   */
  readonly reads?: (name: string) => boolean;
}

class BodyBuilder {
  readonly #attributes = new Map<string, Attribute>();
  readonly #blocks: Block[] = [];
  readonly #options: ParseOptions;

  constructor(options: ParseOptions) {
    this.#options = options;
  }

  /**
   * Attribute : Name "=" Expression
   * Block     : Name ( Name | String )* BlockBody
   */
  readItem(cursor: Cursor): void {
    const nameRange = cursor.expect(
      'name',
      'an argument or a block',
      'An argument is written name = value, with no quotes on the name.',
    );
    const name = normalize(cursor.slice(nameRange));
    const { start } = nameRange;
    const isRead = this.#options.reads?.(name) ?? true;
    if (cursor.accept('=')) {
      if (this.#attributes.has(name)) stop(nameRange, 'This argument is already set above.', 'Keep one of the two.');
      const value = isRead ? expression(cursor) : skipExpression(cursor);
      this.#attributes.set(name, { name, nameRange, value, start, end: cursor.end });
      return;
    }
    const labels: string[] = [];
    while (cursor.peek().kind === 'name' || cursor.peek().kind === 'openQuote') labels.push(label(cursor));
    const header = { start, end: cursor.end };
    const body = isRead ? blockBody(cursor, this.#options) : skipBody(cursor);
    this.#blocks.push({ type: name, labels, header, body, start, end: cursor.end });
  }

  readLine(cursor: Cursor): void {
    this.readItem(cursor);
    if (cursor.peek().kind !== 'end')
      cursor.expect('newline', 'a line break', 'Each argument and block ends its line, with no comma.');
  }

  build(start: number, end: number): Body {
    return { attributes: [...this.#attributes.values()], blocks: this.#blocks, start, end };
  }
}

function label(cursor: Cursor): string {
  if (cursor.peek().kind === 'name') return cursor.slice(cursor.next());
  const template = parseTemplate(cursor, GRAMMAR);
  return literalString(template) ?? stop(template, 'A block label cannot hold an interpolation.');
}

/** BlockBody : "{" Newline ( ( Attribute | Block )? Newline )* "}" | "{" Attribute? "}" */
function blockBody(cursor: Cursor, options: ParseOptions): Body {
  const opener = cursor.expect('{', 'an equals sign or an opening brace');
  const builder = new BodyBuilder(options);
  const oneLine = !cursor.accept('newline');
  if (oneLine && cursor.peek().kind !== '}') builder.readItem(cursor);
  while (!oneLine && cursor.peek().kind !== '}') {
    if (cursor.peek().kind === 'end') stop(opener, 'This block is never closed.');
    if (!cursor.accept('newline')) builder.readLine(cursor);
  }
  cursor.expect('}', 'a closing brace', 'A block on one line holds one argument at most.');
  const body = builder.build(opener.start, cursor.end);
  if (oneLine && body.blocks[0]) stop(body.blocks[0].header, 'A block on one line cannot hold another block.');
  return body;
}

/** Moves to the next name at the left margin that is outside every bracket of the failed item. */
function recover(cursor: Cursor, itemStart: number): void {
  const { tokens, text } = cursor;
  let depth = 0;
  let index = itemStart;
  for (let token = tokens[index]; token && token.kind !== 'end'; token = tokens[++index]) {
    if (token.kind === '{' || token.kind === '[' || token.kind === '(') depth++;
    if (token.kind === '}' || token.kind === ']' || token.kind === ')') depth--;
    const atMargin = token.kind === 'name' && text[token.start - 1] === '\n';
    if (atMargin && depth <= 0 && index > itemStart && index >= cursor.index) break;
  }
  cursor.index = index;
}

/** File : ( ( Attribute | Block )? Newline )* */
export function parseHcl(text: string, options: ParseOptions = {}): HclFile {
  const builder = new BodyBuilder(options);
  const { result: tokens, problem } = attempt(() => tokenize(text));
  if (problem) return { body: builder.build(0, text.length), comments: [], problems: [problem] };
  const cursor = new Cursor(text, tokens);
  const problems: SyntaxProblem[] = [];
  while (cursor.peek().kind !== 'end' && problems.length < MAX_PROBLEMS) {
    if (cursor.accept('newline')) continue;
    const itemStart = cursor.index;
    const line = attempt(() => builder.readLine(cursor));
    if (!line.problem) continue;
    problems.push(line.problem);
    recover(cursor, itemStart);
  }
  return {
    body: builder.build(0, text.length),
    comments: tokens.filter((token) => token.kind === 'comment'),
    problems,
  };
}

/** Parses text that is one expression. It may span lines, as if it stood in parentheses. */
export function parseExpression(text: string): Parsed<Expression> {
  return attempt(() => {
    // A heredoc needs a line break after its closing marker.
    const padded = `${text}\n`;
    const cursor = new Cursor(padded, tokenize(padded));
    cursor.newlinesMatter = false;
    const parsed = expression(cursor);
    cursor.expect('end', 'the end of the expression');
    return parsed;
  });
}

/** Parses text that is a template without quotes, as a string in `.tf.json` is. */
export function parseTemplateText(text: string): Parsed<Expression> {
  return attempt(() => parseBareTemplate(new Cursor(text, tokenizeTemplate(text)), GRAMMAR));
}
