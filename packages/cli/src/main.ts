import { InputError } from '@tfshape/core';
import { CommanderError } from 'commander';
import { EXIT, type ExitCode, UsageError } from './exit.js';
import { createProgram } from './program.js';
import { printDiagnostics } from './reporters/pretty.js';
import { stderr } from './terminal.js';

function report(error: unknown): ExitCode {
  // Commander has printed its message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.failed;
  if (error instanceof InputError) stderr.write(printDiagnostics(error.diagnostics, stderr));
  else if (error instanceof UsageError) stderr.line(`tfshape: ${error.message}`);
  else if (process.env.TFSHAPE_DEBUG) throw error;
  else stderr.line(`tfshape: This is a bug in tfshape: ${error}. Set TFSHAPE_DEBUG=1 for details.`);
  return EXIT.failed;
}

export async function main(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}
