import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { vmOf } from './fleet.js';
import { type Contender, onPath, runOnce } from './measure.js';

/** A peer with the speed that tfshape must have, as a multiple of the peer's. */
export type Peer = Contender & { readonly target?: number };

const SCHEMA = resolve('schemas/compute-vm.schema.json');
export const FABRIC = process.env.FABRIC && resolve(process.env.FABRIC);

export const CLI = resolve('packages/cli/dist/tfshape.cjs');
const PEERS = resolve('peers/node_modules');

export function tfshape(...args: string[]): Contender {
  return { name: 'tfshape', command: [process.execPath, CLI, ...args] };
}

/** Packs the CLI and installs the tarball, as a user gets it. */
export function installedTfshape(scratch: string, ...args: string[]): Contender {
  const npm = (...words: string[]): string => execFileSync('npm', words, { cwd: scratch, encoding: 'utf8' }).trim();
  const tarball = npm('pack', '--silent', resolve('packages/cli'));
  npm('install', '--silent', '--offline', '--no-audit', '--prefix', 'installed', `./${tarball}`);
  return {
    name: 'tfshape',
    command: [process.execPath, join(scratch, 'installed/node_modules/.bin/tfshape'), ...args],
  };
}

export function ajvCli(folder: string, target?: number, status: number = 0): Peer[] {
  const entry = join(PEERS, 'ajv-cli/dist/index.js');
  const command = [
    process.execPath,
    entry,
    'validate',
    '--strict=false',
    '--all-errors',
    '-s',
    SCHEMA,
    '-d',
    join(folder, '*.yaml'),
  ];
  return existsSync(entry) ? [{ name: 'ajv-cli', command, target, status }] : [];
}

/** The native program itself, without the Node wrapper of its npm package. */
export function sourcemeta(folder: string, target: number): Peer[] {
  const program = join(
    PEERS,
    `@sourcemeta/jsonschema/build/github-releases/jsonschema-${process.platform}-${process.arch.replace('x64', 'x86_64')}`,
  );
  return existsSync(program)
    ? [{ name: 'Sourcemeta jsonschema', command: [program, 'validate', SCHEMA, folder, '-e', 'yaml'], target }]
    : [];
}

export function checkJsonschema(folder: string, target: number): Peer[] {
  const program = onPath('check-jsonschema');
  return program
    ? [
        {
          name: 'check-jsonschema',
          command: [program, '--schemafile', SCHEMA, ...readdirSync(folder)],
          cwd: folder,
          target,
        },
      ]
    : [];
}

/** compute-vm's variables alone. The exported ones have far more validation blocks, which flatters tfshape. */
export function variablesModule(scratch: string): string {
  const file = join(scratch, 'variables', 'variables.tf');
  if (FABRIC) cpSync(join(FABRIC, 'modules/compute-vm/variables.tf'), file);
  else runOnce(tfshape('export', '--schema', SCHEMA, '--out', file));
  return dirname(file);
}

/** `terraform plan` on the variables alone: with a var file for one input, and through the generated factory for a folder. */
export function terraform(root: string, folder: string | undefined, target?: number): Peer[] {
  const module = variablesModule(root);
  writeFileSync(join(module, 'terraform.tfvars.json'), JSON.stringify(vmOf(0)));
  if (folder)
    runOnce(tfshape('unpack', 'module', '--module', module, '--data', folder, '--out', join(root, 'main.tf')));
  return terraformPlan(folder ? root : module, target);
}

/** `terraform plan` on a root that needs no provider. `init` is not timed. */
export function terraformPlan(root: string, target?: number): Peer[] {
  const program = onPath('terraform');
  if (!program) return [];
  runOnce({ name: 'terraform init', command: [program, 'init'], cwd: root });
  return [{ name: 'Terraform', command: [program, 'plan'], cwd: root, target }];
}

/** tflint with its bundled rules. It evaluates local modules too. `--force` gives findings the exit code 0. */
export function tflint(cwd: string, target: number, ...args: string[]): Peer[] {
  const program = onPath('tflint');
  return program ? [{ name: 'tflint', command: [program, '--force', ...args], cwd, target }] : [];
}

/** One of Fabric's own scripts. It needs the packages in Fabric's `tools/requirements.txt`. */
export function fabricScript(script: string, cwd: string, target?: number): Peer[] {
  const python = onPath('python3');
  return python
    ? [{ name: script, command: [python, join(FABRIC ?? '', 'tools', script), 'modules', 'fast'], cwd, target }]
    : [];
}
