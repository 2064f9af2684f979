import type { FoundFile } from '@tfshape/workspace';
import { openWorkspace } from '../workspace.js';

/** The named files, and the `wanted` ones in the named folders. Each comes once, in a stable order. */
export function findFiles(paths: readonly string[], wanted: (name: string) => boolean): FoundFile[] {
  return openWorkspace().findFiles(paths, wanted);
}
