import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ExitCode } from '../exit.js';
import { PLUGIN_NAMES } from '../plugin-names.js';

type Handler = (...args: never[]) => ExitCode | Promise<ExitCode>;

/** A command's code is loaded only when it runs. */
export function run(load: () => Promise<{ readonly run: Handler }>): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...(args as never[]));
  };
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).default(choices[0]);
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function commaSeparated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(',').map((item) => item.trim())];
}

function pointer(value: string): string {
  if (/^(?:\/|$)/.test(value)) return value;
  throw new InvalidArgumentError('A JSON Pointer starts with a slash.');
}

export function withRemote(command: Command): Command {
  return command.option('--allow-remote', 'fetch schemas from http and https addresses');
}

export function withInterface(command: Command): Command {
  const bundled = PLUGIN_NAMES.schemas.join(', ');
  return withRemote(command)
    .option('--schema <name|file>', `${bundled}, or the path or address of a JSON Schema`)
    .addOption(new Option('--module <dir>', "a folder with a module's variable blocks").conflicts('schema'));
}

export function withFactory(command: Command): Command {
  return command
    .option('--defaults <file>', 'the variables that a factory passes to every file')
    .option('--each <pointer>', 'take every member of this map or list as one input', pointer);
}

export function withInputs(command: Command): Command {
  return withFactory(command)
    .option('--merge', 'layer the files, as repeated -var-file does')
    .option('--stdin-name <path>', 'the name of standard input, which gives its format and its folder');
}

export function withOutput(command: Command): Command {
  return command
    .option('--out <file>', 'write to this file, or to standard output if it is -')
    .option('--force', 'replace that file even if this command did not generate it')
    .option('--check', 'only compare, and exit with 1 if it is stale');
}
