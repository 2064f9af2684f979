// npm run vsix -- [FILE]. Packs the extension with the built CLI, which is its server.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { printLicences } from '../../cli/scripts/licences.js';

const EXTENSION = resolve(import.meta.dirname, '..');
const ROOT = resolve(EXTENSION, '../..');
const VSCE = join(ROOT, 'peers/node_modules/@vscode/vsce/vsce');

function loadJson(name: string): Record<string, unknown> {
  return JSON.parse(readFileSync(join(EXTENSION, name), 'utf8'));
}

async function stage(folder: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: [join(EXTENSION, 'src/extension.ts')],
    outfile: join(folder, 'extension.cjs'),
    bundle: true,
    external: ['vscode'],
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    minify: true,
    legalComments: 'none',
    metafile: true,
  });
  writeFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), printLicences(metafile.inputs));
  cpSync(join(ROOT, 'packages/cli/dist'), join(folder, 'server'), { recursive: true });
  cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
  cpSync(join(EXTENSION, 'README.md'), join(folder, 'README.md'));
  // An extension's name has no scope, which the package needs in order to share the version of the others.
  const { version, description, license } = loadJson('package.json');
  const manifest = { ...loadJson('manifest.json'), version, description, license };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
}

const target = resolve(process.argv[2] ?? join(ROOT, 'dist/tfshape.vsix'));
const scratch = mkdtempSync(join(tmpdir(), 'tfshape-vsix-'));
try {
  await stage(scratch);
  mkdirSync(dirname(target), { recursive: true });
  const args = ['package', '--no-dependencies', '--allow-missing-repository', '--out', target];
  execFileSync(process.execPath, [VSCE, ...args], { cwd: scratch, stdio: ['ignore', 'inherit', 'inherit'] });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
