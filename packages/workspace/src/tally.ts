import { isAbsolute, resolve } from 'node:path';
import { compareText, type Diagnostic, isError, memoize } from '@tfshape/core';
import { diagnosticKey } from '@tfshape/validator';
import type { JobResult, Unchecked } from './jobs/job.js';
import { absolutePath, canonical, isWithin } from './paths.js';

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

/** Two findings are of one mistake if they have a place in common. */
function placesOf({ file, line, column, pointer }: Diagnostic): string[] {
  return [`${file}:${line}:${column}`, ...(pointer === '' ? [] : [`${file}#${pointer}`])];
}

/** An error outweighs a warning, and what Terraform does outweighs what a schema wants. */
function weightOf(diagnostic: Diagnostic): number {
  return (isError(diagnostic) ? 2 : 0) + (diagnostic.effect === 'schema' ? 0 : 1);
}

function heaviestByPlace(diagnostics: readonly Diagnostic[]): (found: Diagnostic) => number {
  const weights = new Map<string, number>();
  for (const found of diagnostics)
    for (const place of placesOf(found)) weights.set(place, Math.max(weights.get(place) ?? 0, weightOf(found)));
  return (found) => Math.max(...placesOf(found).map((place) => weights.get(place) ?? -1));
}

function comparePlaces(a: Unchecked | Diagnostic, b: Unchecked | Diagnostic): number {
  return compareText(a.file, b.file) || a.line - b.line || ('column' in a && 'column' in b ? a.column - b.column : 0);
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
      const resolved = absolute.length > 0 ? absolutePath(file) : file;
      return absolute.some((path) => isWithin(resolved, path)) ? resolved : canonical(file);
    });
  }

  add({ status, files, diagnostics, unchecked = [] }: JobResult): void {
    this.#hasChecked ||= status === 'checked';
    if (status === 'skipped' || (status === 'unmatched' && diagnostics.length === 0)) this.#skipped += files.length;
    else for (const file of files) this.#files.push(file);
    for (const found of diagnostics) {
      const diagnostic = this.#respelt(found);
      this.#diagnostics.set(diagnosticKey(diagnostic), diagnostic);
    }
    for (const entry of unchecked) {
      const file = this.#spell(entry.file);
      this.#unchecked.set(`${file}:${entry.line}`, { ...entry, file });
    }
  }

  /** Adds what the runs found, last of all. Where a run and an interface find one mistake, the weightier finding stays. */
  addFollowed(followed: readonly Diagnostic[], unchecked: readonly Unchecked[]): void {
    this.add({ status: 'skipped', files: [], diagnostics: [], unchecked });
    if (followed.length === 0) return;
    const own = [...this.#diagnostics.values()];
    const ownWeight = heaviestByPlace(own);
    const added = followed.map((found) => this.#respelt(found)).filter((found) => weightOf(found) > ownWeight(found));
    const addedWeight = heaviestByPlace(added);
    const kept = own.filter((found) => weightOf(found) >= addedWeight(found));
    this.#diagnostics.clear();
    this.add({ status: 'skipped', files: [], diagnostics: [...kept, ...added].sort(comparePlaces) });
  }

  result(): CheckResult {
    return {
      // Only a path that leaves the working folder can be spelt in another way than diagnostics spell it.
      files: this.#files.map((file) => (file.startsWith('..') ? this.#spell(file) : file)),
      hasChecked: this.#hasChecked,
      skipped: this.#skipped,
      diagnostics: [...this.#diagnostics.values()],
      unchecked: [...this.#unchecked.values()].sort(comparePlaces),
    };
  }

  #respelt(found: Diagnostic): Diagnostic {
    const file = this.#spell(found.file);
    if (!found.related && file === found.file) return found;
    const related = found.related?.map((place) => ({ ...place, file: this.#spell(place.file) }));
    return { ...found, file, related };
  }
}
