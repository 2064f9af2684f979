import { basename } from 'node:path';
import { isConfigurationFile } from '@tfshape/model';
import type { FoundInput, InputOptions } from '@tfshape/workspace';
import { type ExitCode, UsageError } from '../exit.js';
import { printDiagnostics, printUnchecked } from '../reporters/pretty.js';
import { stderr } from '../terminal.js';
import { exitCodeOf, NOTHING_CHECKED } from './conclude.js';
import { openPaths, type PathFlags } from './paths.js';

export type InputFlags = InputOptions & PathFlags;

export interface NamedInput extends FoundInput {
  /** The command line can name no other input, so the output need not say which this is. */
  readonly isAlone: boolean;
}

export function labelOf({ file, pointer }: Pick<NamedInput, 'file' | 'pointer'>): string {
  return pointer ? `${file}#${pointer}` : file;
}

/** Hands on each input that Terraform would accept, and reports the diagnostics on standard error. */
export async function forEachInput(
  written: readonly string[],
  flags: InputFlags,
  use: (input: NamedInput) => void,
): Promise<ExitCode> {
  const configuration = written.find((path) => isConfigurationFile(basename(path)));
  if (configuration)
    throw new UsageError(
      `The values in ${configuration} may be known only to Terraform. Give YAML, JSON or tfvars files.`,
    );
  const { workspace, paths } = await openPaths(written, flags);
  const isOne = flags.merge || (paths.length === 1 && paths.every((path) => workspace.host.kindOf(path) !== 'folder'));
  const result = await workspace.forEachInput(paths, flags, (input) =>
    use({ ...input, isAlone: isOne && !input.pointer }),
  );
  stderr.write(printDiagnostics(result.diagnostics, stderr) + printUnchecked(result.unchecked, stderr));
  if (!result.hasChecked && result.diagnostics.length === 0) stderr.line(NOTHING_CHECKED);
  return exitCodeOf(result);
}
