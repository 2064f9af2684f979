import type { Command } from 'commander';
import { repeated, run, withOutput } from './shared.js';

export function addImport(program: Command): void {
  withOutput(program.command('import'))
    .description("print a module's variables, or what it reads of its data files, as JSON Schema")
    .argument('<dir>', "the module's folder")
    .option('--defaults <file>', 'do not require the variables that this file sets')
    .option(
      '--data <path>',
      'print the schema of the files that the module loads from this file, folder or glob, inferred from its code',
    )
    .option('--var-file <file>', 'with --data, inputs that tell the module where its files are (repeatable)', repeated)
    .action(run(() => import('../commands/import.js')));
}
