import type { Command } from 'commander';
import { withReport, withSources } from './checking.js';
import { choice, repeated, run } from './shared.js';

export function addAnalyses(program: Command): void {
  withSources(program.command('preview'))
    .description('list the resources that a root module leads to, with their known arguments')
    .argument('[dir]', "the root module's folder", '.')
    .option('--var-file <file>', "these files are all of the root's inputs (repeatable)", repeated)
    .option('--against <revision>', 'list only what has changed since this git revision')
    .addOption(choice('--format <format>', 'the form of the list', ['text', 'json', 'markdown']))
    .option('--show-sensitive', 'print sensitive values too')
    .action(run(() => import('../commands/preview.js')));
  withReport(withSources(program.command('lint')))
    .description("check each module's code against its own variables, and against the schemas that its data names")
    .argument('[paths...]', 'modules, trees of them, or their files', ['.'])
    .action(run(() => import('../commands/lint.js')));
}
