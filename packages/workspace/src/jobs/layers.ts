import { basename, dirname, join } from 'node:path';
import { isTfvars } from '@tfshape/documents';
import type { Context } from '../context.js';
import type { FoundFile } from '../files/tree.js';
import { isAutomaticVarFile } from '../modules/modules.js';

/** One file to check, with those that Terraform reads before it. */
export interface Stack extends FoundFile {
  readonly below?: readonly string[];
  /** The files of `below` that were asked for, and have no stack of their own. */
  readonly covers?: readonly string[];
  /** These are a module's automatic files. */
  readonly isAutomatic?: boolean;
}

/** All the files as one input, as with repeated `-var-file`. */
export function mergedStack(files: readonly FoundFile[]): Stack[] {
  const below = files.slice(0, -1).map(({ path }) => path);
  return files.slice(-1).map(({ path }) => ({ path, named: true, below, covers: below }));
}

/** A module's automatic files make one stack, which belongs to the last of them. Every other file stands alone. */
export function stacksOf(files: readonly FoundFile[], { modules }: Context): Stack[] {
  const coversByFolder = new Map<string, string[]>();
  const stackOf = (file: FoundFile): Stack | undefined => {
    if (!isTfvars(file.path) || !isAutomaticVarFile(file.path)) return file;
    const folder = dirname(file.path);
    const below = modules.automaticVarFilesIn(folder).map((path) => join(folder, basename(path)));
    const last = below.includes(file.path) ? below.pop() : undefined;
    if (last === undefined) return file;
    const isFirst = !coversByFolder.has(folder);
    const covers = coversByFolder.get(folder) ?? [];
    coversByFolder.set(folder, covers);
    if (last !== file.path) covers.push(file.path);
    return isFirst ? { path: last, named: file.named, below, covers, isAutomatic: true } : undefined;
  };
  return files.map(stackOf).filter((stack) => stack !== undefined);
}
