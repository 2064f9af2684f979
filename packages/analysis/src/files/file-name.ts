import { Source, START_OF_FILE } from '@tfshape/core';
import type { Literal } from '@tfshape/hcl/origins';
import type { DataFiles } from './data-files.js';

/** The origin of a name that `fileset` gives. A mistake in it is reported at the top of that file. */
export class FileName implements Literal {
  readonly kind = 'literal';
  readonly range = START_OF_FILE;
  readonly data: string;
  readonly #files: DataFiles;

  constructor(files: DataFiles, path: string) {
    this.#files = files;
    this.data = path;
  }

  get source(): Source {
    return this.#files.loadIfAble(this.data) ?? new Source(this.data, '');
  }
}
