import type { Location } from '@tfshape/core';
import { type Expression, type Reference, referencesOf, subexpressions } from '@tfshape/hcl';
import type { Argument, Module, ModuleBlock } from '@tfshape/model';

/** A reference to a variable, a local value or a module call. */
export interface Mention extends Location {
  readonly root: string;
  readonly name: string;
  /** The variable in whose own block it stands. */
  readonly owner: string | undefined;
}

const OWN_ROOTS: ReadonlySet<string> = new Set(['var', 'local', 'module']);
/** These hold addresses, which may name what no longer exists. */
const ADDRESS_BLOCKS: ReadonlySet<string> = new Set(['moved', 'removed', 'import']);

function argumentsIn({ arguments: own, blocks }: ModuleBlock): Argument[] {
  return [...own.values(), ...blocks.flatMap(argumentsIn)];
}

/** Every argument outside the `variable` blocks. */
function codeOf({ locals, resources, calls, outputs, others }: Module): Argument[] {
  const blocks = [
    ...resources.values(),
    ...[...calls.values()].map(({ block }) => block),
    ...outputs.values(),
    ...others.filter(({ type }) => !ADDRESS_BLOCKS.has(type)),
  ];
  return [...locals.values(), ...blocks.flatMap(argumentsIn)];
}

/** A dynamic block may be named `local` too. */
function isIterator({ root, name }: Reference): boolean {
  return root !== 'var' && (name === 'key' || name === 'value');
}

function mentionsIn({ source, value }: Argument, owner?: string): Mention[] {
  return referencesOf(value).flatMap((reference) => {
    const { root, name, expression } = reference;
    if (name === undefined || !OWN_ROOTS.has(root) || isIterator(reference)) return [];
    return { source, range: expression, root, name, owner };
  });
}

export function mentionsOf(module: Module): Mention[] {
  const inVariables = [...module.variables].flatMap(([name, block]) =>
    block.blocks.flatMap(argumentsIn).flatMap((argument) => mentionsIn(argument, name)),
  );
  return [...codeOf(module).flatMap((argument) => mentionsIn(argument)), ...inVariables];
}

/** The expressions that hold a node, innermost first. There are none for a node of a template file. */
export function expressionsAround(module: Module, { source, range }: Location): Expression[] {
  const pathFrom = (node: Expression): Expression[] | undefined => {
    if (node === range) return [];
    if (node.start > range.start || node.end < range.end) return undefined;
    for (const part of subexpressions(node)) {
      const path = pathFrom(part);
      if (path) return [...path, node];
    }
    return undefined;
  };
  for (const argument of [...codeOf(module), ...[...module.variables.values()].flatMap(argumentsIn)]) {
    const path = argument.source === source ? pathFrom(argument.value) : undefined;
    if (path) return path;
  }
  return [];
}
