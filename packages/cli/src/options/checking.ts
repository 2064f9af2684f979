import { type Command, InvalidArgumentError, Option } from 'commander';
import { PLUGIN_NAMES } from '../plugin-names.js';
import { choice, repeated, run, withInputs, withInterface } from './shared.js';

const PATHS = 'files and folders, or - for standard input';

/** An address can hold `=` in its query, so the last one divides. */
function standIn(value: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  const [, address, folder] = /^(.+)=([^=]+)$/.exec(value) ?? [];
  if (address === undefined || folder === undefined) throw new InvalidArgumentError('Write ADDRESS=DIR.');
  return { ...earlier, [address]: folder };
}

export function withSources(command: Command): Command {
  return command.option('--source <address=dir>', 'use this folder in place of a remote module (repeatable)', standIn);
}

/** The flags that `conclude` reads. */
export function withReport(command: Command): Command {
  return command
    .addOption(choice('--format <format>', 'the form of the report', ['pretty', 'json', 'github', 'sarif', 'junit']))
    .option('--strict', 'fail on warnings too, and on what was not checked')
    .option('--verbose', 'name each input and call that was not checked')
    .option('--baseline <file>', 'leave out the findings that this file holds')
    .addOption(new Option('--write-baseline <file>', "write today's findings to this file").conflicts('baseline'));
}

export function addCheckers(program: Command): void {
  const partial = new Option('--partial', 'let required variables be absent');
  const varFile = new Option('--var-file <file>', "these files are all of the root's inputs (repeatable)")
    .argParser(repeated)
    .conflicts(['schema', 'module', 'merge']);
  withReport(withSources(withInterface(withInputs(program.command('validate')))))
    .description('check YAML, JSON and tfvars files, module calls, and the data that configurations load')
    .argument('[paths...]', PATHS, ['.'])
    .addOption(partial)
    .addOption(varFile)
    .option('--no-follow', 'check each file against its interface alone')
    .option('--fix', 'correct the mistakes that have one clear meaning, and list the changes')
    .option('--skip-unmatched', 'skip named files that have no interface, as in a folder')
    .action(run(() => import('../commands/validate.js')));
  withInterface(withInputs(program.command('resolve')))
    .description('print what the module receives, with the defaults filled in')
    .argument('<paths...>', PATHS)
    .addOption(partial)
    .addOption(choice('--format <format>', 'the form of the values', ['yaml', 'json', 'tfvars', 'jsonl']))
    .option('--show-sensitive', 'print sensitive values too')
    .action(run(() => import('../commands/resolve.js')));
  withInterface(withInputs(program.command('explain')))
    .description(`show the resources that a ${PLUGIN_NAMES.main} input leads to`)
    .argument('<paths...>', PATHS)
    .addOption(choice('--format <format>', 'tables for people, or JSON', ['pretty', 'json']))
    .action(run(() => import('../commands/explain.js')));
}
