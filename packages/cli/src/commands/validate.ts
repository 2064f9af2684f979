import { InputError } from '@tfshape/core';
import { checkAll } from '../checking/check-all.js';
import type { CheckFlags } from '../checking/checker.js';

import { isValuesOrCallsFile } from '../checking/jobs.js';
import { NOTHING_CHECKED, Tally } from '../checking/outcome.js';
import { EXIT, type ExitCode } from '../exit.js';
import { printGithub } from '../reporters/github.js';
import { printJsonReport } from '../reporters/json.js';
import { printJunit } from '../reporters/junit.js';
import { printPretty } from '../reporters/pretty.js';
import { printSarif } from '../reporters/sarif.js';
import { stderr, stdout } from '../terminal.js';

const REPORTERS = {
  pretty: printPretty,
  json: printJsonReport,
  github: printGithub,
  sarif: printSarif,
  junit: printJunit,
};

interface Flags extends CheckFlags {
  readonly format: keyof typeof REPORTERS;
  readonly strict?: boolean;
}

/** An unusable `--schema` is reported in the chosen format too, so that CI can show it. */
function tallyOfFailure(error: unknown): Tally {
  if (!(error instanceof InputError)) throw error;
  return new Tally().add({ status: 'failed', files: [], diagnostics: error.diagnostics });
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const { format, strict = false, skipUnmatched } = flags;
  const tally = await checkAll(paths, flags, { wanted: isValuesOrCallsFile }).catch(tallyOfFailure);
  const { files, skipped, diagnostics } = tally;
  stdout.write(REPORTERS[format]({ files, skipped, diagnostics, strict }));
  if (!tally.isEmpty) return tally.exitCode(strict);
  if (skipUnmatched) return EXIT.ok;
  stderr.line(NOTHING_CHECKED);
  return EXIT.failed;
}
