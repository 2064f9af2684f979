import { dirname } from 'node:path';
import { findingOf, InputError, Source, START_OF_FILE } from '@tfshape/core';
import { readDocument } from '@tfshape/documents';
import { childrenOf, type Data } from '@tfshape/hcl';
import { moduleFilesIn } from '@tfshape/model';
import type { Context } from '../run/context.js';
import type { Spotted } from './findings.js';

export interface MissedFile extends Spotted {
  readonly file: string;
}

function keysOf(data: Data | undefined): (string | number)[] {
  return childrenOf(data).map(([step]) => step);
}

/** The files that a `fileset` would give under the other spelling of their extension. */
export function findMissedFiles({ files, surroundings: { host } }: Context): MissedFile[] {
  return files.globs.flatMap((glob) => {
    if (glob.nearMisses.size === 0) return [];
    const peers = files.decoded.filter(({ document }) => files.globOf.get(document.source.name) === glob);
    const peerKeys = new Set(peers.flatMap(({ document }) => keysOf(document.data)));
    return [...glob.nearMisses].flatMap(([file, name]): MissedFile[] => {
      if (files.loaded.has(file) || files.globOf.has(file)) return [];
      try {
        // Beside the code lie the files of other tools, so there it must look like those that are loaded.
        const isBesideCode = moduleFilesIn(host, dirname(file)).length > 0;
        if (isBesideCode && !keysOf(readDocument(host.load(file)).data).some((key) => peerKeys.has(key))) return [];
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
      const finding = findingOf(
        'missed-file',
        'Nothing loads this file, because its extension is not the one that the fileset asks for.',
        `Rename it to ${name}.`,
      );
      return [{ file, spot: { source: new Source(file, ''), range: START_OF_FILE }, finding }];
    });
  });
}
