import type { Command } from 'commander';
import { run, withOutput } from './shared.js';

export function addImport(program: Command): void {
  withOutput(program.command('import'))
    .description("print a module's variables as JSON Schema")
    .argument('<dir>', "the module's folder")
    .option('--defaults <file>', 'do not require the variables that this file sets')
    .action(run(() => import('../commands/import.js')));
}
