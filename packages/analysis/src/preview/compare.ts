import { groupBy, type Path, toPointer } from '@tfshape/core';
import { childrenOf, type Data, dataAt, dataEquals, isList, isRecord, printJson } from '@tfshape/hcl';
import type { Preview, PreviewedResource } from './preview.js';

/** One side of a changed argument. */
export type Side =
  { readonly kind: 'value'; readonly data: Data } | { readonly kind: 'absent' | 'unknown' | 'sensitive' };

export interface ValueChange {
  readonly path: Path;
  readonly before: Side;
  readonly after: Side;
}

export interface ResourceChange {
  readonly resource: PreviewedResource;
  readonly earlier: PreviewedResource;
  readonly changes: readonly ValueChange[];
}

/** A resource with the same arguments at another address. */
export interface Move {
  readonly from: PreviewedResource;
  readonly to: PreviewedResource;
}

export interface PreviewChanges {
  readonly added: readonly PreviewedResource[];
  readonly removed: readonly PreviewedResource[];
  readonly moved: readonly Move[];
  readonly changed: readonly ResourceChange[];
}

function sideOf(resource: PreviewedResource, path: Path): Side {
  const pointer = toPointer(path);
  if (resource.unknown.includes(pointer)) return { kind: 'unknown' };
  const data = dataAt(resource.values, path);
  if (data === null && resource.sensitive.includes(pointer)) return { kind: 'sensitive' };
  // To a provider, null and no blocks are the same as leaving an argument out.
  const isAbsent = data === undefined || data === null || (path.length === 1 && isList(data) && data.length === 0);
  return isAbsent ? { kind: 'absent' } : { kind: 'value', data };
}

function changesAt(old: PreviewedResource, current: PreviewedResource, path: Path): ValueChange[] {
  const [before, after] = [sideOf(old, path), sideOf(current, path)];
  if (before.kind === 'sensitive' || after.kind === 'sensitive') {
    const [a, b] = [old, current].map(
      (resource): Data | undefined => resource.secretAt(toPointer(path)) ?? dataAt(resource.values, path),
    );
    return dataEquals(a, b) ? [] : [{ path, before: hidden(before), after: hidden(after) }];
  }
  if (before.kind !== 'value' || after.kind !== 'value')
    return before.kind === after.kind ? [] : [{ path, before, after }];
  const [a, b]: [Data, Data] = [before.data, after.data];
  const hasSameParts = (isRecord(a) && isRecord(b)) || (isList(a) && isList(b) && a.length === b.length);
  if (!hasSameParts) return dataEquals(a, b) ? [] : [{ path, before, after }];
  const steps = new Set([...childrenOf(a), ...childrenOf(b)].map(([step]) => step));
  return [...steps].flatMap((step) => changesAt(old, current, [...path, step]));
}

/** What is a secret on one side was one on the other too. */
function hidden(side: Side): Side {
  return side.kind === 'value' ? { kind: 'sensitive' } : side;
}

/** The type of a resource with its arguments, or `undefined` if too little is known to tell it from others. */
function fingerprintOf(resource: PreviewedResource): string | undefined {
  const { address, module, values, unknown, sensitive } = resource;
  if (childrenOf(values).every(([, value]) => value === null)) return undefined;
  const type = /^\.?((?:data\.)?[^.]+)/.exec(address.slice(module.length))?.[1] ?? '';
  return printJson([type, values, unknown, sensitive.map((pointer): Data => resource.secretAt(pointer) ?? null)], {
    sortKeys: true,
  });
}

/** Two resources are one that moved only if no other added or removed one looks the same. */
function findMoves(removed: readonly PreviewedResource[], added: readonly PreviewedResource[]): Move[] {
  const arrivals = groupBy(added, fingerprintOf);
  return [...groupBy(removed, fingerprintOf)].flatMap(([key, [from, ...alike]]) => {
    const [to, ...rivals] = arrivals.get(key) ?? [];
    return key !== undefined && from && to && alike.length + rivals.length === 0 ? [{ from, to }] : [];
  });
}

/** What is added, removed, moved and changed between two previews. */
export function comparePreviews(before: Preview, after: Preview): PreviewChanges {
  const old = new Map(before.resources.map((resource) => [resource.address, resource]));
  const current = new Set(after.resources.map(({ address }) => address));
  const added = after.resources.filter(({ address }) => !old.has(address));
  // What can no longer be worked out is not thereby removed.
  const isInDoubt = ({ address }: PreviewedResource): boolean =>
    after.incomplete.some(
      (block) => address.startsWith(`${block.address}[`) || address.startsWith(`${block.address}.`),
    );
  const removed = before.resources.filter((resource) => !current.has(resource.address) && !isInDoubt(resource));
  const moved = findMoves(removed, added);
  const inMove = new Set(moved.flatMap(({ from, to }) => [from, to]));
  const changed = after.resources.flatMap((resource) => {
    const earlier = old.get(resource.address);
    const changes = earlier ? changesAt(earlier, resource, []) : [];
    return earlier && changes.length > 0 ? [{ resource, earlier, changes }] : [];
  });
  return {
    added: added.filter((resource) => !inMove.has(resource)),
    removed: removed.filter((resource) => !inMove.has(resource)),
    moved,
    changed,
  };
}
