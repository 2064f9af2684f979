import { type Command, Option } from 'commander';
import { commaSeparated, repeated, run, withInterface, withOutput } from './shared.js';

export function addGenerators(program: Command): void {
  withOutput(withInterface(program.command('export')))
    .description('print a schema as variables.tf')
    .action(run(() => import('../commands/export.js')));
  withOutput(withInterface(program.command('types')))
    .description('print a schema or a module as TypeScript')
    .option('--name <name>', 'the name of the root type')
    .action(run(() => import('../commands/types.js')));

  const unpack = program.command('unpack').description('generate the wiring of a module or a resource');
  withOutput(withInterface(unpack.command('module')))
    .description('print the module block that feeds a folder of YAML files to a module')
    .option('--source <address>', 'the source of the module block')
    .option('--module-version <constraint>', 'the version of the module block, for a registry')
    .option('--name <name>', 'the label of the module block')
    .option('--data <dir>', 'the folder of YAML files')
    .option('--defaults <file>', 'the variables that every file gets, unless it sets them')
    .addOption(new Option('--forward', 'redeclare the variables, and pass each one on').conflicts(['data', 'defaults']))
    .action(run(() => import('../commands/unpack-module.js')));
  withOutput(unpack.command('resource'))
    .description('print one typed variable, and the resource that unpacks it')
    .argument('<type>', 'a resource type')
    .requiredOption('--provider-schema <file>', 'the output of `terraform providers schema -json`')
    .option('--name <name>', 'the name of the variable')
    .option('--only <paths>', 'keep these paths, and whatever is required', commaSeparated)
    .option('--except <paths>', 'leave these paths out', commaSeparated)
    .option('--set <path=expression>', 'fix an argument outside the variable', repeated)
    .action(run(() => import('../commands/unpack-resource.js')));
}
