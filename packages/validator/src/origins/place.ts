import { type Location, type Path, START_OF_FILE } from '@tfshape/core';
import { type Document, type Place, placeIn, rangeOf } from '@tfshape/documents';
import type { Expression } from '@tfshape/hcl';
import type { Origin, Site } from '@tfshape/hcl/origins';
import { type Culprit, holderOf } from './blame.js';

/** Where something is written: in a document at a path, or else in code. */
export interface Written extends Location {
  readonly document?: Document;
  readonly path: Path;
}

/** The file that a site is a part of, if it is one. */
export function documentOf({ whole }: Site): Document | undefined {
  return 'outline' in whole ? (whole as Document) : undefined;
}

/** The part of a document that a value is an unchanged copy of. */
export function outlineAt(origin: Origin): (Place & { readonly document: Document; readonly path: Path }) | undefined {
  const site = holderOf(origin);
  if (site.kind !== 'site') return undefined;
  const document = documentOf(site);
  const { path } = site;
  const place = document && path && placeIn(document, path);
  return place && { document, path, node: place.node, key: place.key, exact: place.exact };
}

/** What to underline. `undefined` for what no file holds, such as a variable that nothing sets. */
export function locate({ origin, isKey }: Culprit): Written | undefined {
  if (origin.kind === 'site') {
    const document = documentOf(origin);
    const place = outlineAt(origin);
    const range = place ? rangeOf(place, isKey ? 'key' : 'value') : START_OF_FILE;
    return document && { source: document.source, range, document, path: place?.path ?? origin.path ?? [] };
  }
  const node = origin.range as Expression;
  // A whole object is too big to underline.
  const range = origin.kind === 'built' ? { start: node.start, end: node.start + 1 } : node;
  return origin.source && { source: origin.source, range, path: [] };
}
