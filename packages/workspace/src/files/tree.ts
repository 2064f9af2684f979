import { basename, dirname, join, normalize, resolve, sep } from 'node:path';
import type { FolderEntry, Host } from '@tfshape/core';
import { isTfvars } from '@tfshape/documents';
import type { Cache } from '../cache.js';
import { ancestorsOf, slashedFrom } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import { IGNORE_FILE, Ignores } from './ignores.js';

export interface FoundFile {
  readonly path: string;
  /** It was asked for by name, or is a folder that cannot be listed. Reading it says what is wrong. */
  readonly named: boolean;
}

const NEVER_ENTERED = ['.git', '.terraform', '.terragrunt-cache', 'node_modules'];

/** A folder that a search has come to. */
interface Visit {
  readonly folder: string;
  readonly ignores: Ignores;
  readonly isIgnored: boolean;
  /** Its path with no link in it, where that is known already. */
  readonly real?: string | undefined;
}

/** Lists folders, and searches them as a person would expect of a tool that knows git. */
export class Tree {
  readonly #host: Host;
  readonly #neverEntered: readonly string[];
  /** A folder's entries, in the order of their names. Throws an `InputError` if it cannot be listed. */
  readonly list: (folder: string) => readonly FolderEntry[];
  readonly #repositoryAbove: (folder: string) => string | undefined;
  readonly #trackedIn: (repository: string) => ReadonlySet<string> | undefined;

  /** `dataFolder` is Terraform's own folder in a root module. */
  constructor(cache: Cache, dataFolder: string) {
    const { host } = cache;
    this.#host = host;
    this.#neverEntered = [...NEVER_ENTERED, basename(dataFolder)];
    this.list = cache.memoize((folder) => host.list(folder).toSorted((a, b) => (a.name < b.name ? -1 : 1)));
    this.#repositoryAbove = cache.memoize((folder) => {
      if (host.kindOf(join(folder, '.git'))) return folder;
      return dirname(folder) === folder ? undefined : this.#repositoryAbove(dirname(folder));
    });
    this.#trackedIn = cache.memoize((repository) => {
      const files = host.trackedFiles ? host.trackedFiles(repository) : [];
      return files && new Set(files);
    });
  }

  /** The absolute path of the git repository that holds a folder. */
  repositoryOf(folder: string): string | undefined {
    return this.#repositoryAbove(resolve(folder));
  }

  /** The names of the files in a folder, or none if it cannot be listed. */
  fileNamesIn(folder: string): string[] {
    const entries = this.#listIfAble(folder) ?? [];
    return entries.filter(({ kind }) => kind !== 'folder').map(({ name }) => name);
  }

  /** The named files, and the `wanted` ones in the named folders. Each comes once, in a stable order. */
  find(paths: readonly string[], wanted: (name: string) => boolean): FoundFile[] {
    const entered = new Set<string>();
    const found = paths.flatMap((path) =>
      this.#host.kindOf(path) === 'folder'
        ? this.#search(path, wanted, entered)
        : { path: path.includes(sep) ? normalize(path) : path, named: true },
    );
    if (paths.length === 1) return found;
    const unique = new Map<string, FoundFile>();
    for (const file of found) if (!unique.get(resolve(file.path))?.named) unique.set(resolve(file.path), file);
    return [...unique.values()];
  }

  #search(top: string, wanted: (name: string) => boolean, entered: Set<string>): FoundFile[] {
    const found: FoundFile[] = [];
    // Links are followed last, so that a folder is reported under its own name if it has one.
    const pending: Visit[] = [{ folder: top, ignores: this.#ignoresAbove(top), isIgnored: false }];
    const enter = (visit: Visit): void => {
      const { folder, isIgnored, real = this.#host.realPath(folder) ?? resolve(folder) } = visit;
      if (entered.has(real)) return;
      entered.add(real);
      const entries = this.#listIfAble(folder);
      if (!entries && !isIgnored) found.push({ path: folder, named: true });
      const hasRules = !isIgnored && entries?.some(({ name, kind }) => name === IGNORE_FILE && kind === 'file');
      const ignores = hasRules ? visit.ignores.withFileIn(folder) : visit.ignores;
      const prefix = join(folder, '_').slice(0, -1);
      for (const { name, kind, isLink } of entries ?? []) {
        const path = prefix + name;
        if (kind === 'folder') {
          if (this.#neverEntered.includes(name)) continue;
          const inner = {
            folder: path,
            ignores: ignores.inside(name),
            isIgnored: isIgnored || ignores.hides(`${name}/`),
          };
          if (isLink) pending.push(inner);
          else enter({ ...inner, real: real + sep + name });
        } else if ((kind || isLink) && wanted(name)) {
          // People keep tfvars files out of git, and Terraform loads them all the same.
          if (isTfvars(name) || !(isIgnored || ignores.hides(name)) || this.#isTracked(path))
            found.push({ path, named: false });
        }
      }
    };
    for (const visit of pending) enter(visit);
    return found;
  }

  /** Up to the repository, or else the working folder. */
  #ignoresAbove(folder: string): Ignores {
    const ancestors = ancestorsOf(folder);
    const last = ancestors.indexOf(this.repositoryOf(folder) ?? resolve());
    return Ignores.above(this.#host, folder, ancestors.slice(1, last + 1));
  }

  /** If git cannot say, any file may be tracked. */
  #isTracked(path: string): boolean {
    const repository = this.repositoryOf(dirname(path));
    return repository !== undefined && (this.#trackedIn(repository)?.has(slashedFrom(repository, path)) ?? true);
  }

  #listIfAble(folder: string): readonly FolderEntry[] | undefined {
    return unlessUnusable(() => this.list(folder));
  }
}
