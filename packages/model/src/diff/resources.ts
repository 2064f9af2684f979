import { memoize } from '@tfshape/core';
import type { Expression } from '@tfshape/hcl';
import type { Module, ModuleBlock } from '../module/module.js';
import { type Change, change } from './change.js';
import { findRenames, onlyIn } from './renames.js';

/** The names in an address, without its instance keys. */
function namesIn(node: Expression | undefined): string[] {
  if (node?.kind === 'attribute') return [...namesIn(node.target), node.name];
  if (node?.kind === 'index') return namesIn(node.target);
  if (node?.kind === 'group') return namesIn(node.inner);
  return node?.kind === 'variable' ? [node.name] : [];
}

/** The resources and calls that a `moved` or `removed` block speaks of, wholly or in part. */
function accountedFor({ others }: Module): Set<string> {
  const blocks = others.filter(({ type }) => type === 'moved' || type === 'removed');
  return new Set(blocks.map((block) => namesIn(block.arguments.get('from')?.value).slice(0, 2).join('.')));
}

/** What has a place in the state, by address. A `sort` is what a rename keeps. */
function statefulBlocks({ resources, calls }: Module): Map<string, { block: ModuleBlock; sort: string | undefined }> {
  const managed = [...resources].filter(([, { type }]) => type === 'resource');
  return new Map([
    ...managed.map(([address, block]) => [address, { block, sort: block.labels[0] }] as const),
    ...[...calls].map(
      ([name, { block, address }]) => [`module.${name}`, { block, sort: address?.replace(/\?.*/s, '') }] as const,
    ),
  ]);
}

function repetitionOf({ arguments: args }: ModuleBlock): string {
  return ['for_each', 'count'].find((name) => args.has(name)) ?? 'a single instance';
}

/** Resources and calls that the new version would destroy, because no `moved` or `removed` block says what became of them. */
export function* diffResources(before: Module, after: Module): Generator<Change> {
  const [old, now] = [statefulBlocks(before), statefulBlocks(after)];
  const accounted = accountedFor(after);
  const destinations = new Set(
    after.others.map((block) => block.type === 'moved' && namesIn(block.arguments.get('to')?.value).join('.')),
  );
  const removed = onlyIn(old, now).filter(([address]) => !accounted.has(address));
  const added = onlyIn(now, old).filter(([address]) => !destinations.has(address));
  const renamesAmong = memoize((sort: string | undefined): ReadonlyMap<string, string> => {
    const [gone = [], come = []] = [removed, added].map((side) =>
      side.filter(([, other]) => other.sort === sort).map(([name]) => ({ name, description: undefined })),
    );
    const [[from], [to]] = [gone, come];
    return from && to && gone.length + come.length === 2 ? new Map([[from.name, to.name]]) : findRenames(gone, come);
  });
  for (const [address, { block, sort }] of removed) {
    const renamedTo = renamesAmong(sort).get(address);
    const what = block.type === 'module' ? 'what it holds' : 'it';
    const message = renamedTo
      ? `Seems renamed to ${renamedTo}, with no moved block. Terraform will destroy ${what} and create it anew.`
      : `Removed, with no moved or removed block. Terraform will destroy ${what}.`;
    yield { ...change(address.split('.'), 'major', 'resource', message), ...(renamedTo && { renamedTo }) };
  }
  for (const [address, { block }] of old) {
    const later = now.get(address)?.block;
    if (!later || accounted.has(address)) continue;
    const [was, is] = [repetitionOf(block), repetitionOf(later)];
    // Terraform itself moves a single resource to index 0 and back, but no call.
    if (was === is || (block.type === 'resource' && was !== 'for_each' && is !== 'for_each')) continue;
    const message = `Changes from ${was} to ${is}, with no moved block. Terraform will destroy it and create it anew.`;
    yield change(address.split('.'), 'major', 'resource', message);
  }
}
