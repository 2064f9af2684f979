import { basename, join } from 'node:path';
import type { Location, Path, Source } from '@tfshape/core';
import { EVERY, type Site } from '@tfshape/hcl/origins';
import { childShapes, declarationOf, type Module, type Shape } from '@tfshape/model';
import { Readers } from '../findings/readers.js';
import type { Context } from '../run/context.js';
import { isIgnoredForTflint, isRefused, isSaidToBeRetired } from './excuses.js';

interface Part {
  readonly site: Site;
  readonly shape: Shape;
  /** From the name of the variable on. */
  readonly path: Path;
}

/** A variable of the root, or an attribute of one, that nothing reads. */
export interface UnreadPart extends Part {
  readonly at: Location;
}

/** Only the topmost ones. An element is no declaration, so its attributes stand in for it. */
function unreadWithin(context: Context, part: Part, readers: Readers): Part[] {
  const { site, shape, path } = part;
  if (context.explainedSites.has(site) || isSaidToBeRetired(shape) || readers.isCovered) return [];
  if (site.step !== EVERY && !readers.isRead) return [part];
  const isCollection = 'element' in shape;
  return childShapes(shape).flatMap(([name, child]) => {
    const inner = { site: site.child(isCollection ? EVERY : name), shape: child, path: [...path, name] };
    return unreadWithin(context, inner, isCollection ? readers.elements(new Set()) : readers.child(name));
  });
}

/** A folder of variables alone is a library of declarations, or is completed by generated files. */
function hasCode({ resources, calls, outputs, locals }: Module): boolean {
  return resources.size + calls.size + outputs.size + locals.size > 0;
}

/** A file that is linked into several modules declares what any of them needs. */
function isShared({ root, surroundings: { host } }: Context, { name }: Source): boolean {
  const folder = host.realPath(root.folder);
  return folder !== undefined && host.realPath(name) !== join(folder, basename(name));
}

export function findUnreadParts(context: Context): UnreadPart[] {
  const { root, usage } = context;
  if (context.isPartial || !hasCode(root)) return [];
  return [...context.variableSites].flatMap(([name, site]) => {
    const [block, shape] = [root.variables.get(name), root.interface.attributes.get(name)?.shape];
    if (!block || !shape) return [];
    const parts = unreadWithin(context, { site, shape, path: [name] }, Readers.of(usage.marks, site));
    if (parts.length === 0 || isShared(context, block.source)) return [];
    if (isIgnoredForTflint({ source: block.source, range: block.header })) return [];
    return parts.flatMap((part) => {
      const at = declarationOf(root, part.path);
      const isExcused = !at || isIgnoredForTflint(at) || isRefused(block, String(part.path.at(-1)));
      return isExcused ? [] : { ...part, at };
    });
  });
}
