// Installs and builds what is out of date. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const env = {
  ...process.env,
  PATH: [join(process.cwd(), 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  // Inside `npm install --global`, this would send pnpm to the global folder too.
  npm_config_global: 'false',
};

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', 'dist', 'test', '.turbo'].includes(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/** Runs a command unless `files` are as they were when it last succeeded. It prints only if it fails. */
function step(name, files, command) {
  const stamp = join('node_modules', `.tfshape-${name}`);
  const state = () => {
    const times = files.map((file) => [file, statSync(file, { throwIfNoEntry: false })?.mtimeMs]);
    return createHash('sha256').update(JSON.stringify(times)).digest('hex');
  };
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  const { status, stdout, stderr } = spawnSync(command, { shell: true, env, encoding: 'utf8' });
  if (status !== 0) {
    process.stderr.write(`${stdout}${stderr}\nThe ${name} step failed: ${command}\n`);
    process.exit(2);
  }
  writeFileSync(stamp, state());
}

// `prepare` builds for an install from git. pnpm runs it too, in the middle of the install below.
if (!(process.argv.includes('--unless-pnpm') && process.env.npm_config_user_agent?.startsWith('pnpm'))) {
  const install = 'install --frozen-lockfile --prod=false --config.confirm-modules-purge=false';
  step('install', ['pnpm-lock.yaml'], `npx -y ${packageManager} ${install}`);
  if (process.argv.includes('--peers'))
    step('peers', ['peers/pnpm-lock.yaml'], `pnpm --dir peers --ignore-workspace ${install}`);
  const sources = ['pnpm-lock.yaml', 'tsconfig.base.json', ...filesIn('packages'), ...filesIn('schemas')];
  step('build', [...sources, 'packages/cli/dist/tfshape.cjs'], 'turbo run build --output-logs=errors-only');
}
