import { basename } from 'node:path';
import { findingOf, type Location } from '@tfshape/core';
import { type Data, dataEquals, isRecord, type Value } from '@tfshape/hcl';
import { originOf } from '@tfshape/hcl/origins';
import { Blame, locate } from '@tfshape/validator/internal';
import type { Context } from '../run/context.js';
import { isData, show } from './culprits.js';
import { printPlace, type Spot } from './findings.js';

/** Files that are named for their order or their role are layers, which override one another on purpose. */
const LAYER_NAME = /^\d+[-_.]|^_|^z+[-_]|(?:^|[-_.])(?:defaults?|overrides?|common|base|globals?|local)[-_.]/i;

function spotOfKey(mapping: Value, step: string): Spot | undefined {
  const suspects = new Blame(isData).of({ kind: 'key', of: originOf(mapping), step }).flat();
  const culprit = suspects.at(-1);
  return culprit && locate(culprit);
}

/** `merge(list...)` keeps the last of two entries with one name. Between the files of one `fileset`, that loses one. */
export function noteCollisions(context: Context, mappings: readonly Value[], at: Location): void {
  const { files, findings } = context;
  const holders = new Map<string, Value>();
  for (const mapping of files.globs.length > 0 ? mappings : []) {
    if (!isRecord(mapping.data)) continue;
    for (const [key, data] of Object.entries(mapping.data)) {
      const earlier = holders.get(key);
      holders.set(key, mapping);
      if (!earlier || key === '$schema' || dataEquals((earlier.data as Record<string, Data>)[key], data)) continue;
      context.afterwards.push(() => {
        const [lost, kept] = [spotOfKey(earlier, key), spotOfKey(mapping, key)];
        const names = [lost?.source.name ?? '', kept?.source.name ?? ''] as const;
        const glob = files.globOf.get(names[0]);
        if (!lost || !kept || !glob || glob !== files.globOf.get(names[1]) || names[0] === names[1]) return;
        if (names.some((name) => LAYER_NAME.test(basename(name)))) return;
        const name = show(context, key, { kind: 'key', of: originOf(earlier), step: key }) ?? 'of this name';
        const finding = findingOf(
          'colliding-key',
          `${printPlace(kept)} also has an entry ${name}, which replaces this one.`,
          'Rename one of the two, or keep only one.',
        );
        findings.add(lost, {
          ...finding,
          related: [
            ...findings.related(kept, 'This entry wins.'),
            ...findings.related(at, 'The files are merged here.'),
          ],
        });
      });
    }
  }
}
