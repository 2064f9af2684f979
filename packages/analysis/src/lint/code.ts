import { type Location, type Range, START_OF_FILE } from '@tfshape/core';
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

/** The top-level blocks that hold code, other than variables and locals. */
function blocksOf({ resources, calls, outputs, others }: Module): ModuleBlock[] {
  return [
    ...resources.values(),
    ...[...calls.values()].map(({ block }) => block),
    ...outputs.values(),
    ...others.filter(({ type }) => !ADDRESS_BLOCKS.has(type)),
  ];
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
  const code = [...module.locals.values(), ...blocksOf(module).flatMap(argumentsIn)];
  return [...code.flatMap((argument) => mentionsIn(argument)), ...inVariables];
}

/** The first one outside the variable's own block. */
export function mentionOfVariable(mentions: readonly Mention[], variable: string): Mention | undefined {
  return mentions.find(({ root, name, owner }) => root === 'var' && name === variable && owner !== variable);
}

/** Where a node stands in a module's code. */
export interface Setting {
  /** The top-level block or the local value. */
  readonly item: Location;
  /** The expressions that hold it, innermost first. */
  readonly around: readonly Expression[];
}

function holds(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function pathTo(target: Range, node: Expression): Expression[] | undefined {
  if (node === target) return [];
  for (const part of holds(node, target) ? subexpressions(node) : []) {
    const path = pathTo(target, part);
    if (path) return [...path, node];
  }
  return undefined;
}

/** A node of a template file has that file as its item. */
export function settingOf(module: Module, { source, range }: Location): Setting {
  const locals = [...module.locals.values()].map((local) => ({ range: local.value, args: [local] }));
  const blocks = [...blocksOf(module), ...module.variables.values()];
  for (const item of [...locals, ...blocks.map((block) => ({ range: block.range, args: argumentsIn(block) }))])
    for (const argument of item.args) {
      const around = argument.source === source ? pathTo(range, argument.value) : undefined;
      if (around) return { item: { source, range: item.range }, around };
    }
  return { item: { source, range: START_OF_FILE }, around: [] };
}
