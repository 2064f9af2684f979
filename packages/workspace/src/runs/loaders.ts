import { resolve } from 'node:path';
import type { Module } from '@tfshape/model';
import type { Context } from '../context.js';
import { mayPair } from '../pairing/pairing.js';
import { canonical } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import type { RunPlan } from './plan.js';
import { pairedPlans } from './var-file-plans.js';

/** Whether a root, or a module that it leads to, decodes some file. */
export function loadsData({ modules, repository, callees }: Context, folder: string): boolean {
  const root = modules.in(folder);
  const reached = new Map<Module, readonly string[]>([[root, []]]);
  for (const [module, names] of reached) {
    if (repository.decodesData(resolve(module.folder))) return true;
    for (const call of module.calls.values()) {
      const callee = callees.of(call, module, root, [...names, call.name]).module;
      if (callee && !reached.has(callee)) reached.set(callee, [...names, call.name]);
    }
  }
  return false;
}

/** Every run that may load one of these files, wherever in the repository its root is. */
export function plansThatMayLoad(context: Context, files: readonly string[]): RunPlan[] {
  const { repository } = context;
  const candidates = repository.rootsOver(repository.modulesThatMayReach(files));
  const pointedAt = pairedPlans(context, repository.varFilesThatMayReach(files).map(canonical)).map(({ root }) => root);
  const roots = [...new Set([...candidates.map(canonical), ...pointedAt])].filter((root) => loadsData(context, root));
  const varFiles = new Set(roots.flatMap((root) => repository.varFilesAround(resolve(root))));
  const mayBeFor = (file: string): boolean =>
    context.configs.settingsOf(file).address !== undefined ||
    roots.some((root) => mayPair(context, file, resolve(root), () => repository.sourceOf(file)));
  const likely = [...varFiles].filter((file) => unlessUnusable(() => mayBeFor(file)));
  const paired = pairedPlans(context, likely.map(canonical)).filter(({ root }) => roots.includes(root));
  const unpaired = roots.filter((root) => !paired.some((plan) => plan.root === root));
  return [...paired, ...unpaired.map((root) => ({ root }))];
}
