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
import { type Token, tokenize, tokenizeTemplate } from './lexer.js';
import { attempt, type Parsed, stop } from './problem.js';
import { closeBrackets, recovering, unreadValue, withUnclosed } from './recovery.js';
import { parseBareTemplate, parseTemplate } from './template-parser.js';

const MAX_REPORTED = 20;

class BodyBuilder {
  readonly #attributes = new Map<string, Attribute>();
  readonly #blocks: Block[] = [];

  /**
   * Attribute : Name "=" Expression
   * Block     : Name ( Name | String )* BlockBody
   *
   * Gives false if the item had a problem, and was skipped from there on.
   */
  readItem(cursor: Cursor): boolean {
    const nameRange = cursor.expect(
      'name',
      'an argument or a block',
      'An argument is written name = value, with no quotes on the name.',
    );
    const name = cursor.name(nameRange);
    const { start } = nameRange;
    if (cursor.accept('=')) {
      if (this.#attributes.has(name)) stop(nameRange, 'This argument is already set above.', 'Keep one of the two.');
      const valueStart = cursor.peek().start;
      const parsed = recovering(cursor, expression);
      const value = parsed ?? unreadValue({ start: Math.min(valueStart, cursor.end), end: cursor.end });
      this.#attributes.set(name, { name, nameRange, value, start, end: cursor.end });
      return parsed !== undefined;
    }
    const labels: string[] = [];
    while (cursor.peek().kind === 'name' || cursor.peek().kind === 'openQuote') labels.push(label(cursor));
    const header = { start, end: cursor.end };
    const body = blockBody(cursor);
    this.#blocks.push({ type: name, labels, header, body, start, end: cursor.end });
    return true;
  }

  /** Lines : ( ( Attribute | Block )? Newline )* */
  readLines(cursor: Cursor, closer: '}' | 'end'): void {
    const readLine = (): void => {
      if (this.readItem(cursor) && cursor.peek().kind !== 'end')
        cursor.expect('newline', 'a line break', 'Each argument and block ends its line, with no comma.');
    };
    for (let { kind } = cursor.peek(); kind !== closer && kind !== 'end'; { kind } = cursor.peek()) {
      if (kind !== 'newline') recovering(cursor, readLine);
      // A brace that closes nothing is passed over, like a line break.
      if (kind === 'newline' || kind === '}') cursor.next();
    }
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

/** BlockBody : "{" Newline Lines "}" | "{" Attribute? "}" */
function blockBody(cursor: Cursor): Body {
  const opener = cursor.expect('{', 'an equals sign or an opening brace');
  const builder = new BodyBuilder();
  const oneLine = !cursor.accept('newline');
  cursor.nested(true, () => {
    if (oneLine && cursor.peek().kind !== '}') {
      recovering(cursor, () => {
        if (builder.readItem(cursor) && cursor.peek().kind !== '}')
          cursor.fail('a closing brace', 'A block on one line holds one argument at most.');
      });
    }
    builder.readLines(cursor, '}');
  });
  if (!cursor.accept('}'))
    cursor.report({ range: { start: opener.start, end: opener.end }, message: 'This brace is never closed.' });
  const body = builder.build(opener.start, cursor.end);
  const [inner] = body.blocks;
  if (oneLine && inner && !cursor.text.slice(opener.end, inner.start).includes('\n'))
    cursor.report({ range: inner.header, message: 'A block on one line cannot hold another block.' });
  return body;
}

function parseTokens(text: string, tokens: readonly Token[]): Omit<HclFile, 'comments'> {
  const builder = new BodyBuilder();
  const problems: SyntaxProblem[] = [];
  // After too many problems, the cursor gives up.
  attempt(() => builder.readLines(new Cursor(text, tokens, problems), 'end'));
  return { body: builder.build(0, text.length), problems };
}

/**
 * File : Lines
 *
 * Blocks of the `unread` types come out empty, as does an object that is passed to a function of such a name. Errors
 * inside them go unseen.
 */
export function parseHcl(text: string, unread?: ReadonlySet<string>): HclFile {
  const { result: tokens, problem } = attempt(() => tokenize(text, unread));
  if (problem) return { body: new BodyBuilder().build(0, text.length), comments: [], problems: [problem] };
  const comments = tokens.filter((token) => token.kind === 'comment');
  const parsed = parseTokens(text, tokens);
  if (parsed.problems.length === 0) return { ...parsed, comments };
  const closed = closeBrackets(text, tokens);
  const { body, problems } = closed.unclosed.length > 0 ? parseTokens(text, closed.tokens) : parsed;
  // A text that only stops early is reported where Terraform reports it.
  const lastToken = tokens.findLast(({ kind }) => kind !== 'end' && kind !== 'newline' && kind !== 'comment');
  const stopsEarly = closed.unclosed.every(({ at }) => at === lastToken?.end);
  const reported = stopsEarly ? [] : withUnclosed(problems, closed.unclosed, tokens);
  return { body, comments, problems: (reported.length > 0 ? reported : parsed.problems).slice(0, MAX_REPORTED) };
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
