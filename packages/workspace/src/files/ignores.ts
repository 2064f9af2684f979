import { join } from 'node:path';
import type { Host } from '@tfshape/core';
import ignore, { type Ignore } from 'ignore';
import { slashedFrom } from '../paths.js';

export const IGNORE_FILE = '.gitignore';

interface IgnoreFile {
  readonly rules: Ignore;
  /** From the file's folder to the current one, with a final slash unless it is empty. */
  readonly prefix: string;
}

/** Git reads these as bytes, so a comment in another encoding does no harm. */
function loadRules(host: Host, folder: string): Ignore {
  const text = new TextDecoder().decode(host.loadBytes(join(folder, IGNORE_FILE)));
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
}

/** The `.gitignore` files that apply in one folder, outermost first. */
export class Ignores {
  readonly #host: Host;
  readonly #files: readonly IgnoreFile[];

  private constructor(host: Host, files: readonly IgnoreFile[]) {
    this.#host = host;
    this.#files = files;
  }

  /** Those in `ancestors`, which come nearest first. One that hides the folder itself is left out. */
  static above(host: Host, folder: string, ancestors: readonly string[]): Ignores {
    const files = ancestors
      .filter((ancestor) => host.kindOf(join(ancestor, IGNORE_FILE)) === 'file')
      .map((ancestor) => ({ rules: loadRules(host, ancestor), prefix: `${slashedFrom(ancestor, folder)}/` }));
    return new Ignores(host, files.filter(({ rules, prefix }) => !rules.ignores(prefix)).reverse());
  }

  withFileIn(folder: string): Ignores {
    return new Ignores(this.#host, [...this.#files, { rules: loadRules(this.#host, folder), prefix: '' }]);
  }

  inside(name: string): Ignores {
    const files = this.#files.map(({ rules, prefix }) => ({ rules, prefix: `${prefix}${name}/` }));
    return new Ignores(this.#host, files);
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
