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

/** The sum of outcomes, as plain data that can pass between threads. */
export interface Tally {
  readonly files: string[];
  readonly diagnostics: Diagnostic[];
  checked: number;
  skipped: number;
}

export function emptyTally(): Tally {
  return { files: [], diagnostics: [], checked: 0, skipped: 0 };
}

export function addOutcome(tally: Tally, { status, files, diagnostics }: Outcome): void {
  if (status === 'checked') tally.checked++;
  if (status === 'skipped') tally.skipped += files.length;
  else for (const file of files) tally.files.push(file);
  for (const diagnostic of diagnostics) tally.diagnostics.push(diagnostic);
}

/** A broken schema or a shared layer gives many jobs the same diagnostic, which is kept once. */
export function joinTallies(tallies: readonly Tally[]): Tally {
  const unique = new Map(
    tallies.flatMap(({ diagnostics }) => diagnostics).map((found) => [diagnosticKey(found), found]),
  );
  const sum = (name: 'checked' | 'skipped'): number => tallies.reduce((total, tally) => total + tally[name], 0);
  return {
    files: tallies.flatMap(({ files }) => files),
    diagnostics: [...unique.values()],
    checked: sum('checked'),
    skipped: sum('skipped'),
  };
}

export function exitCodeOf({ checked, diagnostics }: Tally, strict: boolean = false): ExitCode {
  if (checked === 0) return EXIT.failed;
  return diagnostics.some((diagnostic) => strict || isError(diagnostic)) ? EXIT.found : EXIT.ok;
}

export const NOTHING_CHECKED =
  'tfshape: No file was checked. Give files an interface with --schema, --module, a modeline or tfshape.yaml.';
