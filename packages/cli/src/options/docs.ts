import type { Command } from 'commander';
import { choice, repeated, run, withInterface, withOutput } from './shared.js';

export function addDocs(program: Command): void {
  withOutput(withInterface(program.command('docs')))
    .description('regenerate the marked sections of READMEs')
    .argument('[paths...]', 'READMEs, modules, or trees of them. With none, the tables of the interface are printed')
    .addOption(choice('--style <style>', 'reference adds a table for each nested object', ['tfdoc', 'reference']))
    .option('--lint', 'check the order, descriptions, final periods and types of variables and outputs')
    .option('--files', 'add the table of files')
    .option('--show-extra', 'add the producer and consumers columns')
    .option('-x, --exclude-file <name>', 'leave a .tf file out', repeated)
    .option('--no-replace', 'print the result, and leave the README alone')
    .option('--toc-only', 'regenerate only the table of contents')
    .option('--toc-skip <anchor>', 'leave a heading out of the table of contents', repeated)
    .option('--repository-url <url>', 'the start of links to recipes')
    .option('-c, --config <file>', 'the terraform-docs configuration for every module')
    .option('--no-lockfile', 'show the constraints of providers, and not their locked versions')
    .option('--skip-unmatched', 'skip named files that have no marked README')
    .action(run(() => import('../commands/docs.js')));
}
