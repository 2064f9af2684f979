import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './files.js';

export const CLI = join(ROOT, 'packages/cli/dist/tfshape.cjs');

/** What npm and the terminal put in the environment would reach the programs under test. */
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_(?!config_(?:registry|cache))|INIT_CWD|FORCE_COLOR|NO_COLOR|NODE_ENV)/.test(name),
  ),
);

export function execute(program, args, { cwd = ROOT, input = '', env = {} } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      program,
      args,
      { cwd, env: { ...inherited, ...env }, maxBuffer: 2 ** 29 },
      (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Runs a program that must succeed, and returns what it prints. */
export async function succeed(program, args, options = {}) {
  const { code, stdout, stderr } = await execute(program, args, options);
  if (code !== 0)
    throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${stdout.slice(-3000)}${stderr.slice(-3000)}`);
  return stdout;
}

/** `command` is a list of arguments, or a string with spaces between them. */
export function tfshape(cwd, command, options = {}) {
  return execute(process.execPath, [CLI, ...(Array.isArray(command) ? command : command.split(' '))], {
    cwd,
    ...options,
  });
}

/** The JSON report of `validate`, with each diagnostic also as `file:line code`. */
export async function validate(cwd, command, options = {}) {
  const args = Array.isArray(command) ? command : command.split(' ');
  const { code, stdout, stderr } = await tfshape(cwd, ['validate', '--format', 'json', ...args], options);
  const report = JSON.parse(stdout);
  return {
    code,
    stderr,
    ...report,
    found: report.diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`),
  };
}

/** The errors of strict TypeScript in these files. */
export async function typeErrors(cwd, ...files) {
  const flags = [
    '--noEmit',
    '--strict',
    '--ignoreConfig',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    '--pretty',
    'false',
  ];
  const { code, stdout, stderr } = await execute(join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...files], { cwd });
  return code === 0 ? '' : stdout + stderr || `tsc exited with ${code}`;
}
