import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compareText, memoize } from '@tfshape/core';
import { isConfigurationFile } from '@tfshape/model';
import { formatOf } from '@tfshape/validator';
import { type Found, findFiles, statOf } from '../files/find.js';
import { CONFIG_NAME } from '../interfaces/config.js';

/** One file to check, with those that Terraform reads before it. */
export interface Job extends Found {
  readonly below?: readonly string[];
  /** The files of `below` that were asked for, and have no job of their own. */
  readonly covers?: readonly string[];
  /** Other files supply the rest of its variables. */
  readonly partial?: boolean;
}

export function isTfvars(path: string): boolean {
  return /\.tfvars(?:\.json)?$/i.test(path);
}

export function isValuesFile(name: string): boolean {
  return formatOf(name) !== undefined && name !== CONFIG_NAME && !name.endsWith('.tf.json');
}

export function isValuesOrCallsFile(name: string): boolean {
  return isValuesFile(name) || (name.endsWith('.tf') && isConfigurationFile(name));
}

interface RootModule {
  /** The tfvars files that Terraform loads unasked, in its order. */
  readonly automatic: readonly string[];
  readonly hasOtherTfvars: boolean;
  /** An override file can add arguments to a `module` block in another file. */
  readonly hasOverrides: boolean;
}

/** `undefined` for a folder with no `.tf` files. */
export const rootModuleIn: (folder: string) => RootModule | undefined = memoize((folder: string) => {
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder).sort(compareText) : [];
  if (!names.some(isConfigurationFile)) return undefined;
  const automatic = [/^terraform\.tfvars(?:\.json)?$/, /\.auto\.tfvars(?:\.json)?$/].flatMap((form) =>
    names.filter((name) => form.test(name)),
  );
  return {
    automatic: automatic.map((name) => join(folder, name)),
    hasOtherTfvars: names.filter(isTfvars).length > automatic.length,
    hasOverrides: names.some((name) => /(?:^|_)override\.tf(?:\.json)?$/.test(name)),
  };
});

/** A module's own tfvars files make one job, which belongs to the last of them. */
function layerAutomaticFiles(files: readonly Found[]): Job[] {
  const groups = new Map<RootModule, string[]>();
  return files.flatMap((file): Job | Job[] => {
    const root = isTfvars(file.path) ? rootModuleIn(dirname(file.path)) : undefined;
    if (!root?.automatic.some((path) => basename(path) === basename(file.path))) return file;
    const last = root.automatic.at(-1) as string;
    const covers = groups.get(root) ?? [];
    if (basename(last) !== basename(file.path)) covers.push(file.path);
    if (groups.has(root)) return [];
    groups.set(root, covers);
    return { path: last, named: file.named, below: root.automatic.slice(0, -1), covers, partial: root.hasOtherTfvars };
  });
}

export function planJobs(
  paths: readonly string[],
  merge: boolean | undefined,
  wanted: (name: string) => boolean,
): Job[] {
  const files = findFiles(paths, merge ? isValuesFile : wanted);
  const last = files.at(-1);
  if (!merge || !last) return layerAutomaticFiles(files);
  const below = files.slice(0, -1).map(({ path }) => path);
  return [{ path: last.path, named: true, below, covers: below }];
}
