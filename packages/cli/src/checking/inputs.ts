import type { AcceptedInput, Validator } from '@tfshape/validator';
import { type ExitCode, UsageError } from '../exit.js';
import { statOf } from '../files/find.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { stderr } from '../terminal.js';
import { type CheckFlags, JobChecker } from './checker.js';
import { isValuesFile, planJobs } from './jobs.js';
import { addOutcome, emptyTally, exitCodeOf, joinTallies, NOTHING_CHECKED } from './outcome.js';

export interface NamedInput extends AcceptedInput {
  readonly file: string;
  readonly validator: Validator;
  /** The command line can name no other input, so the output need not say which this is. */
  readonly isAlone: boolean;
}

export function labelOf({ file, pointer }: Pick<NamedInput, 'file' | 'pointer'>): string {
  return pointer ? `${file}#${pointer}` : file;
}

/** Hands on each input that Terraform would accept, and reports the diagnostics on standard error. */
export async function forEachInput(
  paths: readonly string[],
  flags: CheckFlags,
  use: (input: NamedInput) => void,
  concerns: (validator: Validator) => boolean = () => true,
): Promise<ExitCode> {
  const configuration = paths.find((path) => path.endsWith('.tf'));
  if (configuration)
    throw new UsageError(
      `The values in ${configuration} may be known only to Terraform. Give YAML, JSON or tfvars files.`,
    );
  const checker = new JobChecker(flags);
  await checker.prepare(paths);
  const isOne = flags.merge || (paths.length === 1 && !statOf(paths[0] as string)?.isDirectory());
  const tally = emptyTally();
  for (const job of planJobs(paths, flags.merge, isValuesFile)) {
    const outcome = await checker.check(job);
    const { inputs, files } = outcome;
    if (inputs && !concerns(inputs.validator)) continue;
    addOutcome(tally, outcome);
    for (const input of inputs?.accepted ?? [])
      use({
        ...input,
        file: files.at(-1) as string,
        validator: inputs?.validator as Validator,
        isAlone: isOne && !input.pointer,
      });
  }
  const total = joinTallies([tally]);
  stderr.write(printDiagnostics(total.diagnostics, stderr));
  if (total.files.length === 0) stderr.line(NOTHING_CHECKED);
  return exitCodeOf(total);
}
