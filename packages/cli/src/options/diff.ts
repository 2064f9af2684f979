import { type Command, Option } from 'commander';
import { choice, run, withRemote } from './shared.js';

export function addDiff(program: Command): void {
  withRemote(program.command('diff'))
    .description('list the changes between two interfaces, and the version bump that they need')
    .argument('[old]', 'a schema, a module, or a folder of modules. With --against, the folder as it is now')
    .argument('[new]', 'a schema, a module, or a folder of modules')
    .option('--against <revision>', 'compare each module under the folder with this git revision')
    .addOption(choice('--format <format>', 'the form of the list', ['text', 'markdown', 'json']))
    .addOption(
      new Option('--fail-on <bump>', 'exit with 1 if the changes need this bump or more').choices([
        'major',
        'minor',
        'patch',
      ]),
    )
    .option('--drift', 'compare only names, types and defaults')
    .action(run(() => import('../commands/diff.js')));
}
