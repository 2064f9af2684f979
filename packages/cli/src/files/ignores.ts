import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { loadSource } from '@tfshape/core/node';
import ignore, { type Ignore } from 'ignore';

interface IgnoreFile {
  readonly rules: Ignore;
  /** From the file's folder to the current one, with a final slash unless it is empty. */
  readonly prefix: string;
}

/** A folder and those above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  const found = [resolve(folder)];
  for (let last = found[0] as string; dirname(last) !== last; last = dirname(last)) found.push(dirname(last));
  return found;
}

function loadRules(folder: string): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(loadSource(join(folder, '.gitignore')).text);
}

/** The `.gitignore` files that apply in one folder, outermost first. */
export class Ignores {
  readonly #files: readonly IgnoreFile[];

  private constructor(files: readonly IgnoreFile[]) {
    this.#files = files;
  }

  /** Those above a folder, up to its repository or else the working folder. One that hides the folder itself is left out. */
  static above(folder: string): Ignores {
    const ancestors = ancestorsOf(folder);
    const repository = ancestors.findIndex((ancestor) => existsSync(join(ancestor, '.git')));
    const files = ancestors
      .slice(1, (repository < 0 ? ancestors.indexOf(resolve()) : repository) + 1)
      .filter((ancestor) => existsSync(join(ancestor, '.gitignore')))
      .map((ancestor) => ({
        rules: loadRules(ancestor),
        prefix: `${relative(ancestor, folder).replaceAll(sep, '/')}/`,
      }));
    return new Ignores(files.filter(({ rules, prefix }) => !rules.ignores(prefix)).reverse());
  }

  withFileIn(folder: string): Ignores {
    return new Ignores([...this.#files, { rules: loadRules(folder), prefix: '' }]);
  }

  inside(name: string): Ignores {
    return new Ignores(this.#files.map(({ rules, prefix }) => ({ rules, prefix: `${prefix}${name}/` })));
  }

  /** The name of a folder ends in a slash. The nearest file that has an opinion decides. */
  hides(name: string): boolean {
    let hidden = false;
    for (const { rules, prefix } of this.#files) {
      const { ignored, unignored } = rules.test(prefix + name);
      hidden = ignored || (hidden && !unignored);
    }
    return hidden;
  }
}
