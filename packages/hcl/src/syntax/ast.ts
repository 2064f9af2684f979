import type { Range } from '@tfshape/core';
import type { Data } from '../values/data.js';

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

type Node<Kind extends string, Fields> = Range & { readonly kind: Kind } & Readonly<Fields>;

export interface ObjectItem {
  /** A bare name is a string literal here. */
  readonly key: Expression;
  readonly value: Expression;
}

export interface ForClause {
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
}

export type Expression =
  /** A scalar, or a string without interpolation. Where a value has a syntax error, it is unknown. */
  | Node<'literal', { value: Data }>
  | Node<'template', { parts: readonly Expression[] }>
  | Node<'templateFor', ForClause & { body: Expression }>
  /** Parentheses, or a string that is one interpolation and so keeps its type. */
  | Node<'group', { inner: Expression }>
  | Node<'variable', { name: string }>
  | Node<'attribute', { target: Expression; name: string }>
  | Node<'index', { target: Expression; key: Expression }>
  /** `each` is evaluated for every element of `target`, which it sees as the variable `SPLAT_ITEM`. */
  | Node<'splat', { target: Expression; each: Expression }>
  | Node<'call', { name: string; args: readonly Expression[]; expandLast: boolean }>
  | Node<'unary', { operator: '!' | '-'; operand: Expression }>
  | Node<'binary', { operator: BinaryOperator; left: Expression; right: Expression }>
  | Node<'conditional', { condition: Expression; whenTrue: Expression; whenFalse: Expression }>
  | Node<'tuple', { items: readonly Expression[] }>
  | Node<'object', { items: readonly ObjectItem[] }>
  /** With a `key` it builds an object, and otherwise a tuple. */
  | Node<
      'for',
      ForClause & { key: Expression | undefined; value: Expression; filter: Expression | undefined; grouped: boolean }
    >;

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export const SPLAT_ITEM = '*';

export interface Attribute extends Range {
  readonly name: string;
  readonly nameRange: Range;
  readonly value: Expression;
}

export interface Block extends Range {
  readonly type: string;
  readonly labels: readonly string[];
  /** The type and the labels. */
  readonly header: Range;
  readonly body: Body;
}

/** A block's body includes its braces. */
export interface Body extends Range {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

/** Its message never quotes the source, which may be a secret. */
export interface SyntaxProblem {
  readonly range: Range;
  readonly message: string;
  readonly help?: string | undefined;
  /** The text is past one of tfshape's limits, rather than invalid. */
  readonly limit?: boolean;
}

export interface HclFile {
  readonly body: Body;
  readonly comments: readonly Range[];
  /** With any problem, `body` holds the items that could be read. A value that could not is an unknown literal. */
  readonly problems: readonly SyntaxProblem[];
}

export function attributeNamed(body: Body, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name === name);
}

export function ungroup(expression: Expression): Expression {
  return expression.kind === 'group' ? ungroup(expression.inner) : expression;
}

export function literalString(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined;
}
