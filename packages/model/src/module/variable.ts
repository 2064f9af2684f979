import { didYouMean, type Range, type Source } from '@tfshape/core';
import { BOOL, type Data, referencesOf, STRING, stop } from '@tfshape/hcl';
import type { Code, Condition, Shape, Variable } from '../shape.js';
import { constantOf, readCode, readConstant } from './argument.js';
import type { Declarations } from './declarations.js';
import { type Faults, invalidDeclaration, within } from './faults.js';
import type { Argument, ModuleBlock } from './module.js';
import { ANY_SHAPE, coerceDefault, readTypeConstraint } from './type-constraint.js';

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

function expectOnly(block: ModuleBlock, args: readonly string[], blocks: readonly string[]): void {
  const expect = (name: string, source: Source, range: Range, allowed: readonly string[], what: string): void => {
    if (allowed.includes(name)) return;
    const message = `A ${block.type} block has no ${what} named ${name}.`;
    throw invalidDeclaration(source, { range, message, help: didYouMean(name, allowed) });
  };
  for (const { name, source, nameRange } of block.arguments.values()) expect(name, source, nameRange, args, 'argument');
  for (const { type, source, header } of block.blocks) expect(type, source, header, blocks, 'block');
}

function readShape(argument: Argument | undefined, { comments }: Declarations): Shape {
  if (!argument) return ANY_SHAPE;
  const { source, value } = argument;
  return within(source, () => readTypeConstraint(value, (key) => comments.get(source)?.describe(key) ?? {}));
}

function readCondition(block: ModuleBlock, variable: string, declarations: Declarations): Condition {
  expectOnly(block, ['condition', 'error_message'], []);
  const read = (name: string): Code => {
    const argument = block.arguments.get(name) ?? stop(block.header, `A validation block needs ${name}.`);
    const references = referencesOf(argument.value);
    for (const { root, name: target, expression } of references) {
      if (target === undefined)
        stop(expression, `${root} is not a reference on its own.`, 'Put text in double quotes.');
      if (root !== 'var' && root !== 'local') continue;
      const declared = root === 'var' ? declarations.variables : declarations.locals;
      if (!declared.has(target))
        stop(expression, `${root}.${target} is not declared in this module.`, didYouMean(target, declared.keys()));
    }
    if (name === 'condition' && !references.some((found) => found.root === 'var' && found.name === variable))
      stop(argument.value, `This condition must refer to var.${variable}.`);
    return readCode(argument);
  };
  return within(block.source, () => ({ test: read('condition'), message: read('error_message') }));
}

function readDefault({ source, value }: Argument, shape: Shape, nullable: boolean): Data {
  return within(source, () => {
    const data = coerceDefault(constantOf(value), shape, (reason) => stop(value, reason));
    return data === null && !nullable ? stop(value, 'The default cannot be null when nullable is false.') : data;
  });
}

/** Throws an `InputError` for a fault of its type, default or flags. A faulty `validation` block is only left out. */
export function readVariable(name: string, block: ModuleBlock, declarations: Declarations, faults: Faults): Variable {
  faults.collect(() => expectOnly(block, VARIABLE_ARGUMENTS, ['validation']));
  const args = block.arguments;
  const flag = (key: string): boolean | undefined => readConstant(args.get(key), BOOL) as boolean | undefined;
  const text = (key: string): string | undefined =>
    (readConstant(args.get(key), STRING) as string | undefined)?.replaceAll('\r\n', '\n');
  const shape: Shape = {
    ...readShape(args.get('type'), declarations),
    description: text('description'),
    deprecated: text('deprecated'),
    sensitive: flag('sensitive'),
  };
  const nullable = flag('nullable') ?? true;
  const fallback = args.get('default');
  return {
    shape,
    required: !fallback,
    default: fallback ? readDefault(fallback, shape, nullable) : null,
    nullable,
    ephemeral: flag('ephemeral') ?? false,
    conditions: block.blocks
      .filter(({ type }) => type === 'validation')
      .flatMap((validation) => faults.collect(() => readCondition(validation, name, declarations)) ?? []),
  };
}
