import { type Command, Option } from 'commander';
import { MAIN_PLUGIN } from '../plugins.js';
import { run, withFactory } from './shared.js';

export function addMigrate(program: Command): void {
  const { name, migration } = MAIN_PLUGIN;
  withFactory(program.command('migrate'))
    .description(`rewrite ${name} inputs that are written for ${migration.from}`)
    .argument('<paths...>', 'files and folders')
    .addOption(
      new Option('--from <version>', 'the version that they are written for')
        .choices([migration.from])
        .makeOptionMandatory(),
    )
    .option('--write', 'apply the diff')
    .option('--assume-old', 'also rewrite the inputs that fit both versions')
    .action(run(() => import('../commands/migrate.js')));
}
