import { type Diagnostic, isError } from '@tfshape/core';
import { type AcceptedInput, diagnosticKey, type Validator } from '@tfshape/validator';
import { EXIT, type ExitCode } from '../exit.js';

/** What came of one job. */
export interface Outcome {
  /** `failed` could not be checked. `layer` is a defaults file, which is checked as part of other jobs. */
  readonly status: 'checked' | 'failed' | 'skipped' | 'layer';
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  readonly inputs?: { readonly validator: Validator; readonly accepted: readonly AcceptedInput[] };
}

/** The sum of outcomes. */
export class Tally {
  /** The files that were checked, or should have been. */
  readonly files: string[] = [];
  skipped = 0;
  #checked = 0;
  /** A broken schema or a shared layer gives many jobs the same diagnostic, which is kept once. */
  readonly #diagnostics = new Map<string, Diagnostic>();

  get diagnostics(): Diagnostic[] {
    return [...this.#diagnostics.values()];
  }

  get isEmpty(): boolean {
    return this.#checked + this.#diagnostics.size === 0;
  }

  add({ status, files, diagnostics }: Outcome): this {
    if (status === 'checked') this.#checked++;
    if (status === 'skipped') this.skipped += files.length;
    else for (const file of files) this.files.push(file);
    for (const diagnostic of diagnostics) this.#diagnostics.set(diagnosticKey(diagnostic), diagnostic);
    return this;
  }

  exitCode(strict: boolean = false): ExitCode {
    if (this.#checked === 0) return EXIT.failed;
    return this.diagnostics.some((diagnostic) => strict || isError(diagnostic)) ? EXIT.found : EXIT.ok;
  }
}

export const NOTHING_CHECKED =
  'tfshape: No file was checked. Give files an interface with --schema, --module, a modeline or tfshape.yaml.';
