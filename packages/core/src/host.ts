import type { Source } from './source.js';

export type EntryKind = 'file' | 'folder';

export interface FolderEntry {
  readonly name: string;
  /** What it is once links are followed. `undefined` for a link that leads nowhere, or a device. */
  readonly kind: EntryKind | undefined;
  readonly isLink: boolean;
}

/** Where files come from: the disk, memory, an editor or a git revision. A path may be relative to the working folder. */
export interface Host {
  /** A text file, named by `path`. Throws an `InputError` if it cannot be read, is not UTF-8, or is past a limit. */
  load(path: string): Source;
  /** Any file. Throws an `InputError` if it cannot be read, or is past a limit. */
  loadBytes(path: string): Uint8Array;
  /** In no particular order. Throws an `InputError` if the folder cannot be listed. */
  list(folder: string): readonly FolderEntry[];
  /** Follows links. `undefined` for a path that leads nowhere. */
  kindOf(path: string): EntryKind | undefined;
  /** The absolute path with no link in it. `undefined` for a path that leads nowhere. */
  realPath(path: string): string | undefined;
  /** What git tracks in a repository, as paths from its root with forward slashes. `undefined` if git cannot say. */
  trackedFiles?(repository: string): readonly string[] | undefined;
}
