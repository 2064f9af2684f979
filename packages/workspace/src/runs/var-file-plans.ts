import { dirname, resolve } from 'node:path';
import { findingOf, InputError } from '@tfshape/core';
import { isTfvars } from '@tfshape/documents';
import type { Context } from '../context.js';
import { canonical } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import type { Planner, RunPlan, Selection } from './plan.js';

/** The modules that take a tfvars file as it is. With `each` or `defaults` it is a factory's data, and no var file. */
function modulesTaking(context: Context, file: string): readonly string[] {
  const { address, each, defaults, isDefaults } = context.configs.settingsOf(file);
  if (each !== undefined || defaults !== undefined || isDefaults) return [];
  if (address && 'module' in address) return [address.module];
  const pairing = context.pairingOf(file);
  return pairing.kind === 'paired' ? pairing.modules : [];
}

/** One run for each pairing of one of these files with a module. A file that cannot be used is reported by its own job. */
export function pairedPlans(context: Context, files: readonly string[]): RunPlan[] {
  return files.filter(isTfvars).flatMap((file) => {
    const roots = unlessUnusable(() => modulesTaking(context, file)) ?? [];
    return roots
      .filter((root) => context.modules.existsIn(root))
      .map((root) => ({ root, varFiles: context.modules.automaticVarFilesIn(root).includes(file) ? [] : [file] }));
  });
}

/** The roots that `--var-file` speaks of: the named modules, or else the one root in the named folders. */
export function rootsForVarFiles({ modules, repository, host }: Context, selection: Selection): string[] {
  const folders = selection.paths.map((path) => (host.kindOf(path) === 'folder' ? path : canonical(dirname(path))));
  const named = [...new Set(folders)].filter((folder) => modules.existsIn(folder));
  if (named.length > 0) return named;
  const roots = selection.modules.filter((folder) => repository.isRoot(resolve(folder)));
  if (roots.length === 1) return roots;
  const message = `There ${roots.length === 0 ? 'is no root module' : 'are several root modules'} here to pass the var files to.`;
  throw InputError.in(selection.paths[0] ?? '.', findingOf('invalid-module', message, 'Name the folder of one root.'));
}

export const planVarFiles: Planner = (context, selection, { varFiles }) => {
  if (!varFiles) return pairedPlans(context, selection.files());
  const roots = rootsForVarFiles(context, selection);
  const given = varFiles.map(canonical);
  const others = pairedPlans(
    context,
    selection.files().filter((file) => !given.includes(file)),
  );
  return [
    ...roots.map((root) => ({ root, varFiles: given, isComplete: true })),
    ...others.filter(({ root }) => !roots.includes(root)),
  ];
};
