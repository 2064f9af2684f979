import { type FSWatcher, watch } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { EntryKind, FolderEntry, Host, Source } from '@tfshape/core';
import { describeSystemError } from '@tfshape/core/node';

interface WatchedFolder {
  /** `undefined` while the folder does not exist, in which case its parent tells of its arrival. */
  readonly watcher: FSWatcher | undefined;
  /** The entries that were asked about, present or not. */
  readonly names: Set<string>;
  isListed: boolean;
}

/** A checkout changes many files at once, and a save may be a removal and then a creation. */
const SETTLE_MS = 30;

/**
 * A host that tells of changes to whatever was read through it. An editor's own watching is not enough: Neovim has
 * none on Linux by default, and no editor watches a module outside the folder that it has opened.
 */
export class WatchingHost implements Host {
  readonly #disk: Host;
  readonly #onChange: (path: string) => void;
  #warn: ((message: string) => void) | undefined;
  readonly #folders = new Map<string, WatchedFolder>();
  /** The changed paths, each with whether it came or went. */
  readonly #pending = new Map<string, boolean>();

  constructor(disk: Host, onChange: (path: string) => void, warn: (message: string) => void) {
    this.#disk = disk;
    this.#onChange = onChange;
    this.#warn = warn;
  }

  load(path: string): Source {
    return this.#disk.load(this.#watched(path));
  }

  loadBytes(path: string): Uint8Array {
    return this.#disk.loadBytes(this.#watched(path));
  }

  list(folder: string): readonly FolderEntry[] {
    this.#folderAt(resolve(folder)).isListed = true;
    return this.#disk.list(folder);
  }

  kindOf(path: string): EntryKind | undefined {
    return this.#disk.kindOf(this.#watched(path));
  }

  realPath(path: string): string | undefined {
    const real = this.#disk.realPath(this.#watched(path));
    return real && this.#watched(real);
  }

  trackedFiles(repository: string): readonly string[] | undefined {
    return this.#disk.trackedFiles ? this.#disk.trackedFiles(repository) : [];
  }

  #watched(path: string): string {
    const absolute = resolve(path);
    if (dirname(absolute) !== absolute) this.#folderAt(dirname(absolute)).names.add(basename(absolute));
    return path;
  }

  #folderAt(path: string): WatchedFolder {
    let folder = this.#folders.get(path);
    if (!folder) {
      folder = { watcher: this.#start(this.#watched(path)), names: new Set(), isListed: false };
      this.#folders.set(path, folder);
    }
    return folder;
  }

  #start(folder: string): FSWatcher | undefined {
    try {
      const watcher = watch(folder, { persistent: false }, (event, name) => this.#note(folder, event, name));
      return watcher.on('error', () => this.#note(folder, 'rename', null));
    } catch (error) {
      if (this.#disk.kindOf(folder) !== 'folder') return undefined;
      this.#warn?.(`Cannot watch ${folder}: ${describeSystemError(error)}. Changes on disk may go unnoticed.`);
      this.#warn = undefined;
      return undefined;
    }
  }

  #note(folder: string, event: string, name: string | null): void {
    const watched = this.#folders.get(folder);
    const cameOrWent = event === 'rename';
    if (name !== null && !watched?.names.has(name) && !(cameOrWent && watched?.isListed)) return;
    if (this.#pending.size === 0) setTimeout(() => this.#flush(), SETTLE_MS).unref();
    const path = join(folder, name ?? '');
    this.#pending.set(path, cameOrWent || (this.#pending.get(path) ?? false));
  }

  #flush(): void {
    const changes = [...this.#pending];
    this.#pending.clear();
    for (const [path, cameOrWent] of changes) {
      if (cameOrWent && this.#folders.has(path)) this.#release(path);
      this.#onChange(path);
    }
  }

  /** A watcher stays with a folder that was replaced. Whatever still matters is asked about again, and watched anew. */
  #release(top: string): void {
    for (const [path, { watcher }] of this.#folders) {
      if (path !== top && !path.startsWith(top + sep)) continue;
      watcher?.close();
      this.#folders.delete(path);
    }
  }
}
