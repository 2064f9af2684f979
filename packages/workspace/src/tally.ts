import { isAbsolute, resolve } from 'node:path';
import { type Diagnostic, memoize } from '@tfshape/core';
import { diagnosticKey } from '@tfshape/validator';
import type { JobResult, Unchecked } from './jobs/job.js';
import { canonical, isWithin } from './paths.js';

/** What a check found. */
export interface CheckResult {
  /** The files that were checked, or should have been. */
  readonly files: readonly string[];
  /** Whether any of them could be checked. */
  readonly hasChecked: boolean;
  /** How many files are no inputs, or have no interface. */
  readonly skipped: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly unchecked: readonly Unchecked[];
}

/** The sum of the results of jobs. */
export class Tally {
  readonly #files: string[] = [];
  #hasChecked = false;
  #skipped = 0;
  /** A broken schema or a shared layer gives many jobs the same diagnostic, which is kept once. */
  readonly #diagnostics = new Map<string, Diagnostic>();
  readonly #unchecked = new Map<string, Unchecked>();
  readonly #spell: (file: string) => string;

  /** A file at or below one of `paths` is named absolutely if that path is absolute. */
  constructor(paths: readonly string[]) {
    const absolute = paths.filter((path) => isAbsolute(path)).map((path) => resolve(path));
    this.#spell = memoize((file: string) => {
      if (/^[a-z][a-z\d+.-]+:\/\//i.test(file)) return file;
      return absolute.some((path) => isWithin(resolve(file), path)) ? resolve(file) : canonical(file);
    });
  }

  add({ status, files, diagnostics, unchecked = [] }: JobResult): void {
    this.#hasChecked ||= status === 'checked';
    if (status === 'skipped' || (status === 'unmatched' && diagnostics.length === 0)) this.#skipped += files.length;
    else for (const file of files) this.#files.push(file);
    for (const found of diagnostics) {
      const diagnostic = { ...found, file: this.#spell(found.file) };
      this.#diagnostics.set(diagnosticKey(diagnostic), diagnostic);
    }
    for (const entry of unchecked) {
      const file = this.#spell(entry.file);
      this.#unchecked.set(`${file}:${entry.line}`, { ...entry, file });
    }
  }

  result(): CheckResult {
    return {
      files: this.#files,
      hasChecked: this.#hasChecked,
      skipped: this.#skipped,
      diagnostics: [...this.#diagnostics.values()],
      unchecked: [...this.#unchecked.values()],
    };
  }
}
