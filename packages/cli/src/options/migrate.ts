import { type Command, Option } from 'commander';
import { PLUGIN_NAMES } from '../plugin-names.js';
import { run, withFactory } from './shared.js';

export function addMigrate(program: Command): void {
  const { main, migratesFrom } = PLUGIN_NAMES;
  withFactory(program.command('migrate'))
    .description(`rewrite ${main} inputs that are written for ${migratesFrom}`)
    .argument('<paths...>', 'files and folders')
    .addOption(
      new Option('--from <version>', 'the version that they are written for')
        .choices([migratesFrom])
        .makeOptionMandatory(),
    )
    .option('--write', 'apply the diff')
    .option('--assume-old', 'also rewrite the inputs that fit both versions')
    .action(run(() => import('../commands/migrate.js')));
}
