import { attributeNamed, type Body, type Expression, referencesOf } from '@tfshape/hcl';
import type { Argument, Module } from '@tfshape/model';
import type { Feed } from '../feeds/feed.js';

/** `var.size` or `aws_instance.web`, without any index. */
function addressOf(node: Expression): string {
  if (node.kind === 'variable') return node.name;
  if (node.kind === 'index') return addressOf(node.target);
  return node.kind === 'attribute' ? `${addressOf(node.target)}.${node.name}` : '';
}

/** Terraform does not get to a local or a validation that reads a variable which has failed. */
function withDependents({ variables, locals }: Module, failing: readonly string[]): Set<string> {
  const readers = new Map<string, string[]>();
  const note = (reader: string, argument: Argument | undefined): void => {
    for (const { root, name } of argument ? referencesOf(argument.value) : [])
      if (!readers.get(`${root}.${name}`)?.push(reader)) readers.set(`${root}.${name}`, [reader]);
  };
  for (const [name, local] of locals) note(`local.${name}`, local);
  for (const [name, { blocks }] of variables)
    for (const block of blocks) note(`var.${name}`, block.arguments.get('condition'));
  const all = new Set(failing);
  for (const address of all) for (const reader of readers.get(address) ?? []) all.add(reader);
  return all;
}

function variablesOnly(module: Module, unreached: ReadonlySet<string>): Module {
  const { folder, sources, diagnostics, unparsed, variables } = module;
  const locals = new Map([...module.locals].filter(([name]) => !unreached.has(`local.${name}`)));
  const nothing = { outputs: new Map(), resources: new Map(), calls: new Map(), others: [] };
  return { folder, sources, diagnostics, unparsed, variables, locals, interface: module.interface, ...nothing };
}

/** Whether a run, or its file, leaves some of the module's code out. */
function skipsCode(run: Body, file: Body): boolean {
  const options = run.blocks.find(({ type }) => type === 'plan_options');
  const isTargeted = options !== undefined && attributeNamed(options.body, 'target') !== undefined;
  return isTargeted || [...run.blocks, ...file.blocks].some(({ type }) => type === 'override_module');
}

/** How much of a module a run gets to. Where that is not all of it, only the variables are checked. */
export function narrowed(
  module: Module,
  run: Body,
  file: Body,
): Pick<Feed, 'module' | 'expectedFailures' | 'isShallow'> {
  const list = attributeNamed(run, 'expect_failures')?.value;
  const failing = list?.kind === 'tuple' ? list.items.map(addressOf) : [];
  const isShallow = skipsCode(run, file) || failing.some((address) => !/^(?:check|output)\./.test(address));
  const expectedFailures = withDependents(module, failing);
  return { module: isShallow ? variablesOnly(module, expectedFailures) : module, expectedFailures, isShallow };
}
