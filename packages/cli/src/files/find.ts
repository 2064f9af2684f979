import { type Stats, statSync } from 'node:fs';
import type { FoundFile } from '@tfshape/workspace';
import { openWorkspace } from '../workspace.js';

/** `undefined` for a path that leads nowhere, in a circle, or out of reach. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The named files, and the `wanted` ones in the named folders. Each comes once, in a stable order. */
export function findFiles(paths: readonly string[], wanted: (name: string) => boolean): FoundFile[] {
  return openWorkspace().findFiles(paths, wanted);
}
