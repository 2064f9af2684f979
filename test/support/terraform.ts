import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { execute, succeed } from './programs.js';

const env = { CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1' };

/** Nothing here needs a network, so the programs get none where the machine allows that. */
const LAUNCHER = spawnSync('unshare', ['-n', 'true']).status === 0 ? ['unshare', '-n'] : ['env'];

export function tryOffline(program, cwd, ...args) {
  return execute(LAUNCHER[0], [...LAUNCHER.slice(1), program, ...args], { cwd, env });
}

export function tryTerraform(cwd, ...args) {
  return tryOffline('terraform', cwd, ...args);
}

export function terraform(cwd, ...args) {
  return succeed(LAUNCHER[0], [...LAUNCHER.slice(1), 'terraform', ...args], { cwd, env });
}

/** conda-forge puts providers in `plugins`, beside the `bin` that holds Terraform. */
export async function init(cwd) {
  const plugins = process.env.TF_PLUGIN_DIR ?? join(dirname(await succeed('which', ['terraform'])), '../plugins');
  return terraform(cwd, 'init', `-plugin-dir=${plugins}`);
}

/** The outputs of a root module that has no resources. */
export async function outputsOf(cwd, ...args) {
  await init(cwd);
  await terraform(cwd, 'apply', '-auto-approve', ...args);
  return Object.fromEntries(
    Object.entries(JSON.parse(await terraform(cwd, 'output', '-json'))).map(([name, { value }]) => [name, value]),
  );
}

/** The value of an expression in a root module that needs no provider. */
export async function consoleValue(cwd, expression) {
  const input = `base64encode(jsonencode(${expression}))`;
  const printed = await succeed(LAUNCHER[0], [...LAUNCHER.slice(1), 'terraform', 'console'], { cwd, env, input });
  return JSON.parse(Buffer.from(printed.trim().split('\n').at(-1), 'base64').toString());
}
