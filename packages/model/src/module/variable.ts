import { didYouMean, type Range } from '@tfshape/core';
import {
  attempt,
  attributeNamed,
  type Block,
  BOOL,
  literalString,
  parseExpression,
  referencesOf,
  STRING,
  stop,
} from '@tfshape/hcl';
import type { Condition, Shape, Variable } from '../shape.js';
import {
  type Argument,
  type ConfigurationFile,
  constantOf,
  invalidDeclaration,
  readCode,
  readConstant,
  unwrapParsed,
  within,
} from './argument.js';
import { ANY_SHAPE, coerceDefault, readTypeConstraint } from './type-constraint.js';

/** A `variable` block, with the arguments of its overrides laid over its own. */
export interface Declaration {
  readonly name: string;
  readonly file: ConfigurationFile;
  readonly block: Block;
  readonly args: Map<string, Argument>;
}

export interface DeclaredNames {
  readonly var: ReadonlyMap<string, unknown>;
  readonly local: ReadonlyMap<string, unknown>;
}

const VARIABLE_ARGUMENTS = [
  'type',
  'default',
  'description',
  'nullable',
  'sensitive',
  'ephemeral',
  'deprecated',
  'const',
];

function expectOnly({ body, type }: Block, args: readonly string[], blocks: readonly string[]): void {
  const unexpected = (name: string, at: Range, allowed: readonly string[], what: string): void => {
    if (!allowed.includes(name)) stop(at, `A ${type} block has no ${what} named ${name}.`, didYouMean(name, allowed));
  };
  for (const { name, nameRange } of body.attributes) unexpected(name, nameRange, args, 'argument');
  for (const block of body.blocks) unexpected(block.type, block.header, blocks, 'block');
}

export function argumentsOf(block: Block, file: ConfigurationFile): Map<string, Argument> {
  expectOnly(block, VARIABLE_ARGUMENTS, ['validation']);
  return new Map(block.body.attributes.map(({ name, value }) => [name, { file, value }]));
}

function readShape(argument: Argument | undefined): Shape {
  if (!argument) return ANY_SHAPE;
  const { file, value } = argument;
  const quoted = file.isJson ? literalString(value) : undefined;
  return within(file, () => {
    if (quoted === undefined) return readTypeConstraint(value, (key) => file.comments.describe(key));
    const type = unwrapParsed(parseExpression(quoted), value);
    return unwrapParsed(
      attempt(() => readTypeConstraint(type, () => ({}))),
      value,
    );
  });
}

function readCondition(block: Block, { name, file }: Declaration, declared: DeclaredNames): Condition {
  expectOnly(block, ['condition', 'error_message'], []);
  const [test, message] = ['condition', 'error_message'].map((argument) => {
    const { value } =
      attributeNamed(block.body, argument) ?? stop(block.header, `A validation block needs ${argument}.`);
    const code = readCode({ file, value });
    const references = referencesOf(code.expression);
    for (const { root, name: target, expression } of references) {
      const at = file.isJson ? value : expression;
      if (target === undefined) stop(at, `${root} is not a reference on its own.`, 'Put text in double quotes.');
      if ((root === 'var' || root === 'local') && !declared[root].has(target)) {
        stop(at, `${root}.${target} is not declared in this module.`, didYouMean(target, declared[root].keys()));
      }
    }
    if (
      argument === 'condition' &&
      !references.some((reference) => reference.root === 'var' && reference.name === name)
    ) {
      stop(value, `This condition must refer to var.${name}.`);
    }
    return code;
  });
  return { test, message } as Condition;
}

export function readVariable(declaration: Declaration, declared: DeclaredNames): Variable {
  const { args, block, file } = declaration;
  const flag = (name: string): boolean | undefined => readConstant(args.get(name), BOOL) as boolean | undefined;
  const text = (name: string): string | undefined =>
    (readConstant(args.get(name), STRING) as string | undefined)?.replaceAll('\r\n', '\n');
  const shape: Shape = {
    ...readShape(args.get('type')),
    description: text('description'),
    deprecated: text('deprecated'),
    sensitive: flag('sensitive'),
  };
  const nullable = flag('nullable') ?? true;
  const fallback = args.get('default');
  const defaultValue =
    fallback &&
    within(fallback.file, () =>
      coerceDefault(constantOf(fallback.value), shape, (reason) => stop(fallback.value, reason)),
    );
  if (fallback && defaultValue === null && !nullable) {
    throw invalidDeclaration(fallback.file.source, {
      range: fallback.value,
      message: 'The default cannot be null when nullable is false.',
    });
  }
  return {
    shape,
    required: !fallback,
    default: defaultValue ?? null,
    nullable,
    ephemeral: flag('ephemeral') ?? false,
    conditions: block.body.blocks.map((validation) =>
      within(file, () => readCondition(validation, declaration, declared)),
    ),
  };
}
