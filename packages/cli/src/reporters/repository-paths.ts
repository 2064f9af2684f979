import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { memoize } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';

/** In a worktree or a submodule, `.git` is a file. */
function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}

function pathWithin(root: string, path: string): string | undefined {
  const inner = relative(root, path);
  return inner.split(sep)[0] === '..' || isAbsolute(inner) ? undefined : inner;
}

/** Standard input and remote schemas have names that are no paths. */
export function isPath(file: string): boolean {
  return !/^(?:<|https?:\/\/)/.test(file);
}

/**
 * GitHub knows a file by its path from the root of the repository, with forward slashes, whatever the working folder.
 * A checkout without git starts at `GITHUB_WORKSPACE`. A file outside all of these keeps its absolute path.
 */
export function repositoryPaths(): (file: string) => string {
  const working = process.cwd();
  const current = repositoryAround(working);
  const workspace = process.env.GITHUB_WORKSPACE && diskHost.realPath(process.env.GITHUB_WORKSPACE);
  return memoize((file: string) => {
    if (!isPath(file)) return file;
    const folder = diskHost.realPath(dirname(resolve(file))) ?? dirname(resolve(file));
    const path = join(folder, basename(resolve(file)));
    const roots = [current, repositoryAround(folder), workspace, working];
    const inner = roots.map((root) => root && pathWithin(root, path)).find(Boolean);
    return (inner ?? path).replaceAll(sep, '/');
  });
}
