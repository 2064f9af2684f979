import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, ROOT } from './files.js';
import { succeed } from './programs.js';

export function git(cwd, ...args) {
  return succeed(
    'git',
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
    { cwd },
  );
}

export async function commitAll(folder) {
  await git(folder, 'init', '-q', '-b', 'main');
  await git(folder, 'add', '-A');
  await git(folder, 'commit', '-q', '-m', 'Everything');
  return folder;
}

/** A repository of one commit that holds the working tree, with no pending changeset. */
export async function scratchCopy() {
  const folder = folderWith();
  const paths = (await git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const path of paths)
    if (path && !/^\.changeset\/.*\.md$/.test(path) && existsSync(join(ROOT, path)))
      cpSync(join(ROOT, path), join(folder, path));
  return commitAll(folder);
}
