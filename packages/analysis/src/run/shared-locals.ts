import { memoizeWeakly } from '@tfshape/core';
import { referencesOf } from '@tfshape/hcl';
import type { Module } from '@tfshape/model';

/** The variables that a local depends on. `undefined` if it also depends on a resource or a module, or on itself. */
type Inputs = ReadonlySet<string> | undefined;

const MAX_DEPTH = 100;

const inputsIn = memoizeWeakly(({ locals }: Module) => {
  const found = new Map<string, Inputs>();
  const inputsOf = (name: string, depth: number = 0): Inputs => {
    const local = locals.get(name);
    if (found.has(name) || !local || depth > MAX_DEPTH) return found.get(name);
    found.set(name, undefined);
    const variables = new Set<string>();
    for (const { root, name: target = '' } of referencesOf(local.value)) {
      const inner = root === 'local' ? inputsOf(target, depth + 1) : [];
      if (!inner || (root !== 'local' && root !== 'var' && root !== 'path')) return undefined;
      for (const variable of root === 'var' ? [target] : inner) variables.add(variable);
    }
    found.set(name, variables);
    return variables;
  };
  return inputsOf;
});

/** Whether a local depends on none of the variables that a call sets, and so is the same in every such instance. */
export function isSameInAll(module: Module, local: string, given: ReadonlyMap<string, unknown>): boolean {
  const inputs = inputsIn(module)(local);
  if (!inputs) return false;
  for (const name of inputs) if (given.has(name)) return false;
  return true;
}
