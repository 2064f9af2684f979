import { InputError, isError } from '@tfshape/core';
import type { CheckResult } from '@tfshape/workspace';
import { EXIT, type ExitCode } from '../exit.js';
import { printGithub } from '../reporters/github.js';
import { printJsonReport } from '../reporters/json.js';
import { printJunit } from '../reporters/junit.js';
import { printPretty } from '../reporters/pretty.js';
import { printSarif } from '../reporters/sarif.js';
import { stderr, stdout } from '../terminal.js';
import { type BaselineFlags, withoutBaseline } from './baseline.js';

const REPORTERS = {
  pretty: printPretty,
  json: printJsonReport,
  github: printGithub,
  sarif: printSarif,
  junit: printJunit,
};

/** The flags that `withReport` adds. */
export interface ReportFlags extends BaselineFlags {
  readonly format: keyof typeof REPORTERS;
  readonly verbose?: boolean | undefined;
  readonly skipUnmatched?: boolean | undefined;
}

export const NOTHING_CHECKED =
  'tfshape: No file was checked. Give files an interface with --schema, --module, a modeline or tfshape.yaml.';

/** An unusable `--schema` is reported in the chosen format too, so that CI can show it. */
export function resultOfFailure(error: unknown): CheckResult {
  if (!(error instanceof InputError)) throw error;
  return { files: [], hasChecked: false, skipped: 0, diagnostics: error.diagnostics, unchecked: [] };
}

export function exitCodeOf({ hasChecked, diagnostics, unchecked }: CheckResult, strict: boolean = false): ExitCode {
  if (!hasChecked) return EXIT.failed;
  const fails = strict ? diagnostics.length + unchecked.length > 0 : diagnostics.some(isError);
  return fails ? EXIT.found : EXIT.ok;
}

/** Prints the report of a check, less its baseline, and gives the command's exit code. */
export function conclude(found: CheckResult, flags: ReportFlags, nothingChecked: string = NOTHING_CHECKED): ExitCode {
  const { format, strict = false, verbose = false, skipUnmatched } = flags;
  const result = withoutBaseline(found, flags);
  stdout.write(REPORTERS[format]({ ...result, strict, verbose }));
  if (result.hasChecked || result.diagnostics.some(isError)) return exitCodeOf(result, strict);
  // A commit may touch no input at all.
  if (skipUnmatched) return exitCodeOf({ ...result, hasChecked: true }, strict);
  stderr.line(nothingChecked);
  return EXIT.failed;
}
