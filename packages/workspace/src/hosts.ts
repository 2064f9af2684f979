import { basename, dirname, join, resolve } from 'node:path';
import { type EntryKind, type FolderEntry, findingOf, type Host, InputError, type Source } from '@tfshape/core';
import { decodeSource } from '@tfshape/core/node';

/** Texts in memory that hide the files of another host, such as an editor's unsaved ones. Tell the workspace of each change. */
export class OverlayHost implements Host {
  readonly #base: Host;
  readonly #texts = new Map<string, string>();
  /** The names on the way to the texts, by folder. */
  readonly #children = new Map<string, Set<string>>();

  constructor(base: Host, texts: Readonly<Record<string, string>> = {}) {
    this.#base = base;
    for (const [path, text] of Object.entries(texts)) this.set(path, text);
  }

  set(path: string, text: string): void {
    this.#texts.set(resolve(path), text);
    for (let child = resolve(path); dirname(child) !== child; child = dirname(child))
      this.#children.set(
        dirname(child),
        (this.#children.get(dirname(child)) ?? new Set<string>()).add(basename(child)),
      );
  }

  /** Lets the other host's file show again, if there is one. */
  delete(path: string): void {
    if (!this.#texts.delete(resolve(path))) return;
    for (let child = resolve(path); dirname(child) !== child; child = dirname(child)) {
      const siblings = this.#children.get(dirname(child));
      siblings?.delete(basename(child));
      if (siblings?.size) return;
      this.#children.delete(dirname(child));
    }
  }

  load(path: string): Source {
    const text = this.#texts.get(resolve(path));
    return text === undefined ? this.#base.load(path) : decodeSource(path, Buffer.from(text));
  }

  loadBytes(path: string): Uint8Array {
    const text = this.#texts.get(resolve(path));
    return text === undefined ? this.#base.loadBytes(path) : Buffer.from(text);
  }

  list(folder: string): readonly FolderEntry[] {
    const names = this.#children.get(resolve(folder));
    if (!names) return this.#base.list(folder);
    const below = this.#base.kindOf(folder) === 'folder' ? this.#base.list(folder) : [];
    const entries = new Map(below.map((entry) => [entry.name, entry]));
    for (const name of names)
      entries.set(name, { name, kind: this.kindOf(join(folder, name)), isLink: entries.get(name)?.isLink ?? false });
    return [...entries.values()];
  }

  kindOf(path: string): EntryKind | undefined {
    if (this.#texts.has(resolve(path))) return 'file';
    return this.#children.has(resolve(path)) ? 'folder' : this.#base.kindOf(path);
  }

  realPath(path: string): string | undefined {
    const real = this.#base.realPath(path);
    if (real !== undefined || !this.kindOf(path)) return real;
    const absolute = resolve(path);
    const parent = dirname(absolute) === absolute ? undefined : this.realPath(dirname(absolute));
    return parent === undefined ? absolute : join(parent, basename(absolute));
  }

  trackedFiles(repository: string): readonly string[] | undefined {
    return this.#base.trackedFiles ? this.#base.trackedFiles(repository) : [];
  }
}

function throwMissing(path: string): never {
  throw InputError.in(path, findingOf('unreadable-file', `Cannot read ${path}: no such file or directory.`));
}

const EMPTY_HOST: Host = {
  load: throwMissing,
  loadBytes: throwMissing,
  list: throwMissing,
  kindOf: () => undefined,
  realPath: () => undefined,
};

/** Files that exist only in memory, by their paths. */
export class MemoryHost extends OverlayHost {
  constructor(texts: Readonly<Record<string, string>> = {}) {
    super(EMPTY_HOST, texts);
  }
}
