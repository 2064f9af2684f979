import { type Command, Option } from 'commander';
import { withSources } from './checking.js';
import { run, withRemote } from './shared.js';

export function addLsp(program: Command): void {
  withSources(withRemote(program.command('lsp')))
    .description('run the language server, on standard input and output')
    // Clients add these two unasked. The server's library reads the second by itself.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(run(() => import('../commands/lsp.js')));
}
