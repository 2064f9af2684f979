// Applies the pending changesets, and carries the new version into the schemas' addresses and the generated files.
import { execFileSync, execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

function run(command: string): void {
  execSync(command, { stdio: 'inherit' });
}

function rewrite(path: string, pattern: RegExp, replacement: string): void {
  writeFileSync(path, readFileSync(path, 'utf8').replace(pattern, replacement));
}

run('changeset version');
const { version } = JSON.parse(readFileSync('schemas/package.json', 'utf8'));
rewrite('package.json', /(?<="version": ")[^"]+/, version);

const mentions = execFileSync('git', ['grep', '-l', 'npm/@tfshape/schemas@', '--', 'schemas'], { encoding: 'utf8' });
for (const path of mentions.trim().split('\n'))
  rewrite(path, /(?<=npm\/@tfshape\/schemas@)\d+\.\d+\.\d+[^/\s]*/g, version);
run('npm run generate');
