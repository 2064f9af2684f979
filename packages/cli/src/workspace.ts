import type { Host } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';
import { Workspace, type WorkspaceOptions } from '@tfshape/workspace';
import { PLUGINS } from './plugins.js';

export interface WorkspaceFlags {
  readonly allowRemote?: boolean | undefined;
  /** Folders that stand in for remote modules, by address. */
  readonly source?: Readonly<Record<string, string>> | undefined;
}

/** All that the flags and the environment say about a workspace. */
export function workspaceOptions({ allowRemote, source }: WorkspaceFlags, host: Host = diskHost): WorkspaceOptions {
  return { host, plugins: PLUGINS, allowRemote, sources: source, dataFolder: process.env.TF_DATA_DIR };
}

/** The workspace of a command that runs once. */
export function openWorkspace(flags: WorkspaceFlags = {}, host: Host = diskHost): Workspace {
  return new Workspace({ ...workspaceOptions(flags, host), isOneShot: true });
}
