import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, normalize, resolve, sep } from 'node:path';
import { Ignores } from './ignores.js';

export interface Found {
  readonly path: string;
  /** It was given on the command line, or is a folder that cannot be listed. Reading it says what is wrong. */
  readonly named: boolean;
}

const NEVER_ENTERED = ['.git', '.terraform', 'node_modules'];

/** People keep tfvars files out of git, and Terraform loads them all the same. */
const NEVER_IGNORED = /\.tfvars(?:\.json)?$/i;

/** `undefined` for a path that leads nowhere, in a circle, or out of reach. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

class Walk {
  readonly found: Found[] = [];
  readonly #wanted: (name: string) => boolean;
  readonly #entered = new Set<string>();
  /** Links are followed last, so that a folder is reported under its own name if it has one. */
  readonly #links: (() => void)[] = [];

  constructor(wanted: (name: string) => boolean) {
    this.#wanted = wanted;
  }

  tree(root: string): void {
    this.#folder(root, Ignores.above(root), false);
    for (let follow = this.#links.shift(); follow; follow = this.#links.shift()) follow();
  }

  /** `real` is the folder's path with no link in it, where that is known. */
  #folder(folder: string, outer: Ignores, isHidden: boolean, real?: string): void {
    let entries: Dirent[];
    try {
      real ??= realpathSync.native(folder);
      if (this.#entered.has(real)) return;
      this.#entered.add(real);
      entries = readdirSync(folder, { withFileTypes: true });
    } catch {
      if (!isHidden) this.found.push({ path: folder, named: true });
      return;
    }
    const ignores =
      !isHidden && entries.some((entry) => entry.name === '.gitignore' && entry.isFile())
        ? outer.withFileIn(folder)
        : outer;
    const prefix = join(folder, '_').slice(0, -1);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = entry;
      const path = prefix + name;
      const target = entry.isSymbolicLink() ? statOf(path) : entry;
      if (target?.isDirectory() && !NEVER_ENTERED.includes(name)) {
        const enter = (): void =>
          this.#folder(
            path,
            ignores.inside(name),
            isHidden || ignores.hides(`${name}/`),
            target === entry ? real + sep + name : undefined,
          );
        if (target === entry) enter();
        else this.#links.push(enter);
      } else if (
        target?.isFile() &&
        this.#wanted(name) &&
        (NEVER_IGNORED.test(name) || !(isHidden || ignores.hides(name)))
      ) {
        this.found.push({ path, named: false });
      }
    }
  }
}

/** The named files, and the `wanted` ones in the named folders. Each comes once, in a stable order. */
export function findFiles(paths: readonly string[], wanted: (name: string) => boolean): Found[] {
  const walk = new Walk(wanted);
  for (const path of paths) {
    if (statOf(path)?.isDirectory()) walk.tree(path);
    else walk.found.push({ path: path.includes(sep) ? normalize(path) : path, named: true });
  }
  if (paths.length === 1) return walk.found;
  const unique = new Map<string, Found>();
  for (const file of walk.found) if (!unique.get(resolve(file.path))?.named) unique.set(resolve(file.path), file);
  return [...unique.values()];
}
