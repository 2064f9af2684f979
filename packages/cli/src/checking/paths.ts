import { decodeSource, diskHost } from '@tfshape/core/node';
import { OverlayHost, readLimited, type Workspace } from '@tfshape/workspace';
import { openWorkspace, type WorkspaceFlags } from '../workspace.js';

const STANDARD_INPUT = '-';

export interface PathFlags extends WorkspaceFlags {
  readonly stdinName?: string | undefined;
}

/** A workspace for the paths of a command line. Standard input becomes a file in it. */
export async function openPaths(
  written: readonly string[],
  flags: PathFlags,
): Promise<{ readonly workspace: Workspace; readonly paths: readonly string[] }> {
  if (!written.includes(STANDARD_INPUT)) return { workspace: openWorkspace(flags), paths: written };
  const { name, bom, text } = decodeSource(flags.stdinName ?? '<stdin>', await readLimited(process.stdin));
  return {
    workspace: openWorkspace(flags, new OverlayHost(diskHost, { [name]: bom + text })),
    paths: written.map((path) => (path === STANDARD_INPUT ? name : path)),
  };
}
