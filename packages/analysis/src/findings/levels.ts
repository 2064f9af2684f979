import { childrenOf, type Data, isList, isRecord } from '@tfshape/hcl';
import type { Site } from '@tfshape/hcl/origins';
import type { Decoded } from '../files/data-files.js';
import type { Marks } from '../usage/marks.js';
import { Readers } from './readers.js';

/** A mapping or a list on the way down a document. */
export interface Level {
  readonly data: Data;
  readonly site: Site;
  readonly readers: Readers;
  readonly parent: Level | undefined;
}

export interface KeyVisitor {
  unread?(level: Level, keys: readonly string[]): void;
  /** A mapping that code has got hold of, and has done nothing with. */
  untouched?(level: Level): void;
  /** With `isWhole`, so are all its parts. */
  read?(site: Site, isWhole: boolean): void;
}

/** Sorts the keys of a document into those that are read and those that are not. It enters only what is read. */
export function visitKeys(level: Level, visitor: KeyVisitor): void {
  const { data, site, readers } = level;
  if (readers.isUsedWhole) return void visitor.read?.(site, true);
  const isByName =
    isRecord(data) &&
    (readers.marks.some(({ asked }) => asked) || readers.objectAcceptances.length > 0) &&
    !readers.isTable;
  if (isRecord(data) && readers.acceptances.length === 0 && !readers.sites.some(({ children }) => children))
    visitor.untouched?.(level);
  const unread: string[] = [];
  for (const [step, child] of childrenOf(data)) {
    const hasParts = isList(child) || isRecord(child);
    const isKnown = typeof step === 'number' || readers.isTable || readers.knows(step);
    if (!hasParts && !visitor.read && (isKnown || !isByName)) continue;
    const inner = readers.child(step);
    const isRead = isKnown || inner.hasUse(hasParts);
    if (isRead) visitor.read?.(site.child(step), false);
    else if (isByName) unread.push(step as string);
    if (hasParts && (isRead || !isByName) && inner.sites.length + inner.acceptances.length > 0)
      visitKeys({ data: child, site: site.child(step), readers: inner, parent: level }, visitor);
  }
  if (unread.length > 0) visitor.unread?.(level, unread);
}

export function topLevelOf(
  marks: ReadonlyMap<Site, Marks>,
  { document, site }: Pick<Decoded, 'document' | 'site'>,
): Level {
  return { data: document.data ?? null, site, readers: new Readers(marks, [site]), parent: undefined };
}
