import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { ExitCode } from './exit.js';

type Handler = (...args: never[]) => ExitCode | Promise<ExitCode>;

/** A command's code is loaded only when it runs. */
function run(load: () => Promise<{ readonly run: Handler }>): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...(args as never[]));
  };
}

function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).default(choices[0]);
}

function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function commaSeparated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(',').map((item) => item.trim())];
}

function pointer(value: string): string {
  if (/^(?:\/|$)/.test(value)) return value;
  throw new InvalidArgumentError('A JSON Pointer starts with a slash.');
}

function withRemote(command: Command): Command {
  return command.option('--allow-remote', 'fetch schemas from http and https addresses');
}

function withInterface(command: Command): Command {
  return withRemote(command)
    .option('--schema <name|file>', 'compute-vm, compute-vm-proposed, or the path or address of a JSON Schema')
    .addOption(new Option('--module <dir>', "a folder with a module's variable blocks").conflicts('schema'));
}

function withFactory(command: Command): Command {
  return command
    .option('--defaults <file>', 'the variables that a factory passes to every file')
    .option('--each <pointer>', 'take every member of this map or list as one input', pointer);
}

function withInputs(command: Command): Command {
  return withFactory(command)
    .argument('<paths...>', 'files and folders, or - for standard input')
    .option('--merge', 'layer the files, as repeated -var-file does')
    .option('--stdin-name <path>', 'the name of standard input, which gives its format and its folder');
}

function withOutput(command: Command): Command {
  return command
    .option('--out <file>', 'write to this file')
    .option('--check', 'only compare, and exit with 1 if it is stale');
}

function addCheckers(program: Command): void {
  const partial = new Option('--partial', 'let required variables be absent');
  withInterface(withInputs(program.command('validate')))
    .description('check YAML, JSON and tfvars files, and module calls')
    .addOption(partial)
    .addOption(choice('--format <format>', 'the form of the report', ['pretty', 'json', 'github', 'sarif', 'junit']))
    .option('--strict', 'fail on warnings too')
    .option('--skip-unmatched', 'skip named files that have no interface, as in a folder')
    .action(run(() => import('./commands/validate.js')));
  withInterface(withInputs(program.command('resolve')))
    .description('print what the module receives, with the defaults filled in')
    .addOption(partial)
    .addOption(choice('--format <format>', 'the form of the values', ['yaml', 'json', 'tfvars', 'jsonl']))
    .option('--show-sensitive', 'print sensitive values too')
    .action(run(() => import('./commands/resolve.js')));
  withInterface(withInputs(program.command('explain')))
    .description('show the resources, disks and scheduling that a compute-vm input leads to')
    .addOption(choice('--format <format>', 'tables for people, or JSON', ['pretty', 'json']))
    .action(run(() => import('./commands/explain.js')));
  withFactory(program.command('migrate'))
    .description('rewrite compute-vm inputs from before its refactoring')
    .argument('<paths...>', 'files and folders')
    .addOption(
      new Option('--from <version>', 'the version that they are written for').choices(['v54']).makeOptionMandatory(),
    )
    .option('--write', 'apply the diff')
    .action(run(() => import('./commands/migrate.js')));
}

function addGenerators(program: Command): void {
  withOutput(program.command('import'))
    .description("print a module's variables as JSON Schema")
    .argument('<dir>', "the module's folder")
    .action(run(() => import('./commands/import.js')));
  withOutput(withInterface(program.command('export')))
    .description('print a schema as variables.tf')
    .action(run(() => import('./commands/export.js')));
  withOutput(withInterface(program.command('types')))
    .description('print a schema or a module as TypeScript')
    .option('--name <name>', 'the name of the root type')
    .action(run(() => import('./commands/types.js')));
  withOutput(withInterface(program.command('docs')))
    .description('regenerate the marked sections of READMEs')
    .argument('[paths...]', 'READMEs, modules, or trees of them. With none, the tables of the interface are printed')
    .addOption(choice('--style <style>', "tfdoc's tables, or a table for each nested object", ['tfdoc', 'reference']))
    .option('--lint', 'check the order, descriptions, final periods and types of variables and outputs')
    .option('--files', 'add the table of files')
    .option('--show-extra', 'add the producer and consumers columns')
    .option('-x, --exclude-file <name>', 'leave a .tf file out', repeated)
    .option('--no-replace', 'print the result, and leave the README alone')
    .option('--toc-only', 'regenerate only the table of contents')
    .option('--toc-skip <anchor>', 'leave a heading out of the table of contents', repeated)
    .option('--repository-url <url>', 'the start of links to recipes')
    .option('--skip-unmatched', 'skip named files that have no marked README')
    .action(run(() => import('./commands/docs.js')));

  const unpack = program.command('unpack').description('generate the wiring of a module or a resource');
  withOutput(withInterface(unpack.command('module')))
    .description('print the module block that feeds a folder of YAML files to a module')
    .option('--source <address>', 'the source of the module block')
    .option('--module-version <constraint>', 'the version of the module block, for a registry')
    .option('--name <name>', 'the label of the module block')
    .option('--data <dir>', 'the folder of YAML files')
    .option('--defaults <file>', 'the variables that every file gets, unless it sets them')
    .addOption(new Option('--forward', 'redeclare the variables, and pass each one on').conflicts(['data', 'defaults']))
    .action(run(() => import('./commands/unpack-module.js')));
  withOutput(unpack.command('resource'))
    .description('print one typed variable, and the resource that unpacks it')
    .argument('<type>', 'a resource type')
    .requiredOption('--provider-schema <file>', 'the output of `terraform providers schema -json`')
    .option('--name <name>', 'the name of the variable')
    .option('--only <paths>', 'keep these paths, and whatever is required', commaSeparated)
    .option('--except <paths>', 'leave these paths out', commaSeparated)
    .option('--set <path=expression>', 'fix an argument outside the variable', repeated)
    .action(run(() => import('./commands/unpack-resource.js')));
}

function addReleaseTools(program: Command): void {
  withRemote(program.command('diff'))
    .description('list the changes between two interfaces, and the version bump that they need')
    .argument('<old>', 'a schema, or the folder of a module')
    .argument('<new>', 'a schema, or the folder of a module')
    .addOption(choice('--format <format>', 'the form of the list', ['text', 'markdown', 'json']))
    .addOption(
      new Option('--fail-on <bump>', 'exit with 1 if the changes need this bump or more').choices([
        'major',
        'minor',
        'patch',
      ]),
    )
    .option('--drift', 'compare only names, types and defaults')
    .action(run(() => import('./commands/diff.js')));
  withInterface(program.command('publish'))
    .description('add a version of a schema or a module to a static registry')
    .requiredOption('--to <dir>', "the registry's folder")
    .requiredOption('--version <version>', 'the semantic version to publish')
    .requiredOption('--base-url <url>', 'where the folder is served')
    .option('--name <name>', 'the name in the registry')
    .option('--file-match <glob>', 'files for which editors should choose this schema', repeated)
    .action(run(() => import('./commands/publish.js')));
}

export function createProgram(): Command {
  const program = new Command('tfshape')
    .description(manifest.description)
    .version(manifest.version)
    // `publish` has a --version of its own.
    .enablePositionalOptions()
    .exitOverride();
  addCheckers(program);
  addGenerators(program);
  addReleaseTools(program);
  return program;
}
