import type { Command } from 'commander';
import { repeated, run, withInterface } from './shared.js';

export function addPublish(program: Command): void {
  withInterface(program.command('publish'))
    .description('add a version of a schema or a module to a static registry')
    .requiredOption('--to <dir>', "the registry's folder")
    .requiredOption('--version <version>', 'the semantic version to publish')
    .requiredOption('--base-url <url>', 'where the folder is served')
    .option('--name <name>', 'the name in the registry')
    .option('--file-match <glob>', 'files for which editors should choose this schema', repeated)
    .option('--defaults <file>', 'do not require the variables that this file sets')
    .action(run(() => import('../commands/publish.js')));
}
