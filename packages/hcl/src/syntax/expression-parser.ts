import { parseNumber } from '../values/number.js';
import { type BinaryOperator, type Expression, type ForClause, type ObjectItem, SPLAT_ITEM } from './ast.js';
import type { Cursor } from './cursor.js';
import type { Token, TokenKind } from './lexer.js';
import { stop } from './problem.js';
import { recovering, unreadValue } from './recovery.js';
import { parseTemplate, type TemplateGrammar } from './template-parser.js';

const PRECEDENCE: ReadonlyMap<TokenKind, number> = new Map(
  ([['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']] as const).flatMap(
    (operators, level) => operators.map((operator): [TokenKind, number] => [operator, level]),
  ),
);

export const GRAMMAR: TemplateGrammar = { expression, forClause };

/** Expression : Operation ( "?" Expression ":" Expression )? */
export function expression(cursor: Cursor): Expression {
  const { chain } = cursor;
  let parsed = operation(cursor, 0);
  if (cursor.peek().kind === '?') {
    cursor.link();
    parsed = cursor.nested(cursor.newlinesMatter, branches, parsed);
  }
  cursor.chain = chain;
  return parsed;
}

function branches(cursor: Cursor, condition: Expression): Expression {
  const whenTrue = expression(cursor);
  cursor.expect(':', 'a colon and the value for a false condition');
  const whenFalse = expression(cursor);
  return { kind: 'conditional', start: condition.start, end: cursor.end, condition, whenTrue, whenFalse };
}

/** Operation : Unary ( BinaryOperator Unary )* */
function operation(cursor: Cursor, lowest: number): Expression {
  let left = unary(cursor);
  for (;;) {
    const level = PRECEDENCE.get(cursor.peek().kind);
    if (level === undefined || level < lowest) return left;
    const operator = cursor.link().kind as BinaryOperator;
    const { chain } = cursor;
    const right = operation(cursor, level + 1);
    cursor.chain = chain;
    left = { kind: 'binary', start: left.start, end: right.end, operator, left, right };
  }
}

/** Unary : ( "-" | "!" ) Unary | Term Accessor* */
function unary(cursor: Cursor): Expression {
  const { kind, start } = cursor.peek();
  if (kind !== '-' && kind !== '!') return accessors(cursor, term(cursor));
  cursor.next();
  const operand = cursor.nested(cursor.newlinesMatter, unary);
  return { kind: 'unary', start, end: operand.end, operator: kind, operand };
}

/** Accessor : "." Name | "." Digits | ".*" ( "." Name )* | "[" Expression "]" | "[*]" Accessor* */
function accessors(cursor: Cursor, base: Expression): Expression {
  let target = base;
  const { start } = base;
  for (;;) {
    const { kind } = cursor.peek();
    if (kind !== '.' && kind !== '[') return target;
    const opener = cursor.link();
    if (kind === '[') {
      const key = cursor.nested(false, indexKey);
      if (key) {
        target = { kind: 'index', start, end: cursor.end, target, key };
      } else {
        const each = cursor.nested(cursor.newlinesMatter, accessors, splatItem(opener));
        target = { kind: 'splat', start, end: cursor.end, target, each };
      }
    } else if (cursor.accept('*')) {
      let each = splatItem(opener);
      while (cursor.peek().kind === '.' && cursor.link()) each = dotted(cursor, each);
      target = { kind: 'splat', start, end: cursor.end, target, each };
    } else {
      target = dotted(cursor, target);
    }
  }
}

function splatItem({ start, end }: Token): Expression {
  return { kind: 'variable', start, end, name: SPLAT_ITEM };
}

/** `undefined` for the star of a splat. */
function indexKey(cursor: Cursor): Expression | undefined {
  const key = cursor.accept('*') ? undefined : expression(cursor);
  cursor.expect(']', 'a closing bracket');
  return key;
}

function dotted(cursor: Cursor, target: Expression): Expression {
  const { start } = target;
  const token = cursor.peek();
  if (token.kind === 'number' && /^\d+$/.test(cursor.slice(token))) {
    return { kind: 'index', start, end: token.end, target, key: term(cursor) };
  }
  const name = cursor.name(cursor.expect('name', 'an attribute name after the dot'));
  return { kind: 'attribute', start, end: cursor.end, target, name };
}

/** Term : Number | Name | Call | Template | Tuple | Object | For | "(" Expression ")" */
function term(cursor: Cursor): Expression {
  const token = cursor.peek();
  const { start, end } = token;
  switch (token.kind) {
    case 'number': {
      const value = parseNumber(cursor.slice(cursor.next()));
      if (value === undefined) stop(token, 'This is not a valid number.', 'Put it in double quotes if it is text.');
      return { kind: 'literal', start, end, value };
    }
    case 'name':
      return named(cursor);
    case 'openQuote':
    case 'openHeredoc':
      return parseTemplate(cursor, GRAMMAR);
    case '(':
    case '[':
    case '{':
      return cursor.nested(false, bracketed, cursor.next());
    default:
      return cursor.fail('a value');
  }
}

function bracketed(cursor: Cursor, opener: Token): Expression {
  if (opener.kind === '(') {
    const inner = expression(cursor);
    cursor.expect(')', 'a closing parenthesis');
    return { kind: 'group', start: opener.start, end: cursor.end, inner };
  }
  if (cursor.acceptKeyword('for')) return forExpression(cursor, opener);
  return opener.kind === '[' ? tuple(cursor, opener) : object(cursor, opener);
}

/** Call : Name ( "::" Name )* "(" Arguments ")" */
function named(cursor: Cursor): Expression {
  const token = cursor.next();
  const { start, end } = token;
  let name = cursor.name(token);
  const following = cursor.peek().kind;
  if (following !== '(' && following !== '::') {
    if (name === 'null') return { kind: 'literal', start, end, value: null };
    if (name === 'true' || name === 'false') return { kind: 'literal', start, end, value: name === 'true' };
    return { kind: 'variable', start, end, name };
  }
  while (cursor.accept('::')) name += `::${cursor.slice(cursor.expect('name', 'a function name'))}`;
  cursor.expect('(', "the function's arguments");
  const args: Expression[] = [];
  const expandLast = cursor.nested(false, readArguments, args);
  return { kind: 'call', start, end: cursor.end, name, args, expandLast };
}

/**
 * Arguments : ( Expression ( "," Expression )* ( "," | "..." )? )?
 *
 * Gives whether the last one is expanded.
 */
function readArguments(cursor: Cursor, args: Expression[]): boolean {
  let expandLast = false;
  while (cursor.peek().kind !== ')') {
    args.push(expression(cursor));
    if (cursor.accept(',')) continue;
    expandLast = cursor.accept('...');
    break;
  }
  cursor.expect(')', 'a comma or a closing parenthesis');
  return expandLast;
}

/** Tuple : "[" ( Expression ( "," Expression )* ","? )? "]" */
function tuple(cursor: Cursor, opener: Token): Expression {
  const items: Expression[] = [];
  while (cursor.peek().kind !== ']' && cursor.peek().kind !== 'end') {
    items.push(expression(cursor));
    if (!cursor.accept(',')) break;
  }
  if (cursor.peek().kind === 'end') stop(opener, 'This bracket is never closed.');
  cursor.expect(']', 'a comma or a closing bracket', 'A line break alone does not separate the items of a list.');
  return { kind: 'tuple', start: opener.start, end: cursor.end, items };
}

/** Object : "{" ( ( Name | Expression ) ( "=" | ":" ) Expression ( "," | Newline ) )* "}" */
function object(cursor: Cursor, opener: Token): Expression {
  cursor.newlinesMatter = true;
  const items: ObjectItem[] = [];
  const readItem = (): true => {
    const key = objectKey(cursor);
    const { start } = cursor.peek();
    const value = recovering(cursor, expression, true);
    items.push({ key, value: value ?? unreadValue({ start: Math.min(start, cursor.end), end: cursor.end }) });
    if (cursor.peek().kind !== '}' && !cursor.accept('newline'))
      cursor.expect(',', 'a comma, a line break or a closing brace');
    return true;
  };
  for (;;) {
    while (cursor.accept('newline'));
    if (cursor.accept('}')) return { kind: 'object', start: opener.start, end: cursor.end, items };
    if (cursor.peek().kind === 'end') cursor.fail('a closing brace');
    if (recovering(cursor, readItem, true) === undefined) cursor.accept(',');
  }
}

function objectKey(cursor: Cursor): Expression {
  const first = cursor.peek();
  const key = expression(cursor);
  if (!cursor.accept('=')) cursor.expect(':', 'an equals sign after the key');
  if (first.kind !== 'name' || key.end !== first.end) return key;
  return { kind: 'literal', start: key.start, end: key.end, value: cursor.name(first) };
}

/** ForClause : Name ( "," Name )? "in" Expression */
function forClause(cursor: Cursor): ForClause {
  const name = (): string =>
    cursor.slice(cursor.expect('name', 'a variable name after for', 'A first key named for needs quotes.'));
  const first = name();
  const second = cursor.accept(',') ? name() : undefined;
  if (!cursor.acceptKeyword('in')) cursor.fail('the keyword in');
  return { keyName: second && first, valueName: second ?? first, collection: expression(cursor) };
}

/**
 * For : "[" "for" ForClause ":" Expression ( "if" Expression )? "]"
 *     | "{" "for" ForClause ":" Expression "=>" Expression "..."? ( "if" Expression )? "}"
 */
function forExpression(cursor: Cursor, opener: Token): Expression {
  const buildsObject = opener.kind === '{';
  const clause = forClause(cursor);
  cursor.expect(':', 'a colon after the collection');
  const key = buildsObject ? expression(cursor) : undefined;
  if (buildsObject) cursor.expect('=>', '=> and a value after the key');
  const value = expression(cursor);
  const grouped = buildsObject && cursor.accept('...');
  const filter = cursor.acceptKeyword('if') ? expression(cursor) : undefined;
  cursor.expect(buildsObject ? '}' : ']', 'the end of the for expression');
  return { kind: 'for', start: opener.start, end: cursor.end, ...clause, key, value, filter, grouped };
}
