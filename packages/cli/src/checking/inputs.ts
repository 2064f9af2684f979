import type { AcceptedInput, Validator } from '@tfshape/validator';
import { type ExitCode, UsageError } from '../exit.js';
import { statOf } from '../files/find.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { stderr } from '../terminal.js';
import { checkAll } from './check-all.js';
import type { CheckFlags } from './checker.js';
import { isValuesFile } from './jobs.js';
import { NOTHING_CHECKED, type Outcome } from './outcome.js';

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
): Promise<ExitCode> {
  const configuration = paths.find((path) => path.endsWith('.tf'));
  if (configuration)
    throw new UsageError(
      `The values in ${configuration} may be known only to Terraform. Give YAML, JSON or tfvars files.`,
    );
  const isOne = flags.merge || (paths.length === 1 && !statOf(paths[0] as string)?.isDirectory());
  const onOutcome = ({ inputs, files }: Outcome): void => {
    if (!inputs) return;
    const { validator, accepted } = inputs;
    for (const input of accepted)
      use({ ...input, file: files.at(-1) as string, validator, isAlone: isOne && !input.pointer });
  };
  const tally = await checkAll(paths, flags, { wanted: isValuesFile, onOutcome });
  stderr.write(printDiagnostics(tally.diagnostics, stderr));
  if (tally.isEmpty) stderr.line(NOTHING_CHECKED);
  return tally.exitCode();
}
