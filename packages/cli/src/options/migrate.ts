import { type Command, Option } from 'commander';
import { run, withFactory } from './shared.js';

export function addMigrate(program: Command): void {
  withFactory(program.command('migrate'))
    .description('rewrite compute-vm inputs from before its refactoring')
    .argument('<paths...>', 'files and folders')
    .addOption(
      new Option('--from <version>', 'the version that they are written for').choices(['v54']).makeOptionMandatory(),
    )
    .option('--write', 'apply the diff')
    .option('--assume-old', 'also rewrite the inputs that fit both versions')
    .action(run(() => import('../commands/migrate.js')));
}
