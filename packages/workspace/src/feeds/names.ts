import { basename, dirname, resolve } from 'node:path';
import type { Context } from '../context.js';
import { ancestorsOf, isWithin } from '../paths.js';

export const UNIT_NAME = 'terragrunt.hcl';

export function isUnitPath(path: string): boolean {
  return /^terragrunt\.(?:hcl|hcl\.json|stack\.hcl)$/.test(basename(path));
}

export function isTestPath(path: string): boolean {
  return /\.(?:tf|tofu)test\.(?:hcl|json)$/.test(path);
}

/** Whether a file may be Terragrunt's, or a test. */
export function mayFeed(path: string): boolean {
  return /\.hcl(?:\.json)?$/.test(path) ? !basename(path).startsWith('.') : isTestPath(path);
}

export const JSON_SYNTAX = 'tfshape reads Terragrunt and test files only in the native syntax, and not in JSON.';

/** Whether a file of Terragrunt's may stand beside or above one of these files, so that some unit may read it. */
export function isNearTerragrunt({ tree, repository }: Context, files: readonly string[]): boolean {
  const folders = [...new Set(files.map((file) => dirname(file)))].map((folder) => resolve(folder));
  const around = folders.flatMap((folder) => {
    const top = repository.topOf(folder);
    return ancestorsOf(folder).filter((ancestor) => isWithin(ancestor, top));
  });
  return [...new Set(around)].some((folder) =>
    tree.fileNamesIn(folder).some((name) => mayFeed(name) && !isTestPath(name)),
  );
}
