// Regenerates every file that follows from the schemas and the code. With --check, it only compares.
import { spawnSync } from 'node:child_process';
import { emit } from '../packages/cli/src/files/generated.js';
import { printDiagnosticsPage } from './diagnostics-page.js';

const COMMANDS = [
  ...['compute-vm', 'compute-vm-proposed'].flatMap((name) => [
    `types --schema ${name} --out packages/types/src/generated/${name}.ts`,
    `docs --schema ${name} docs/${name}.md`,
  ]),
  'unpack module --schema compute-vm --name vm --data vms --out examples/factory/main.tf',
  'unpack module --schema compute-vm --name vm --forward --out examples/factory/bastion/main.tf',
];

const check = process.argv.includes('--check');

function run(command: string): number {
  const args = ['packages/cli/dist/tfshape.cjs', ...command.split(' '), ...(check ? ['--check'] : [])];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 2;
}

process.exitCode = Math.max(...COMMANDS.map(run), emit(printDiagnosticsPage(), { out: 'docs/diagnostics.md', check }));
