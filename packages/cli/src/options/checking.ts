import { type Command, Option } from 'commander';
import { choice, run, withInputs, withInterface } from './shared.js';

export function addCheckers(program: Command): void {
  const partial = new Option('--partial', 'let required variables be absent');
  withInterface(withInputs(program.command('validate')))
    .description('check YAML, JSON and tfvars files, and module calls')
    .addOption(partial)
    .addOption(choice('--format <format>', 'the form of the report', ['pretty', 'json', 'github', 'sarif', 'junit']))
    .option('--strict', 'fail on warnings too')
    .option('--skip-unmatched', 'skip named files that have no interface, as in a folder')
    .action(run(() => import('../commands/validate.js')));
  withInterface(withInputs(program.command('resolve')))
    .description('print what the module receives, with the defaults filled in')
    .addOption(partial)
    .addOption(choice('--format <format>', 'the form of the values', ['yaml', 'json', 'tfvars', 'jsonl']))
    .option('--show-sensitive', 'print sensitive values too')
    .action(run(() => import('../commands/resolve.js')));
  withInterface(withInputs(program.command('explain')))
    .description('show the resources, disks and scheduling that a compute-vm input leads to')
    .addOption(choice('--format <format>', 'tables for people, or JSON', ['pretty', 'json']))
    .action(run(() => import('../commands/explain.js')));
}
