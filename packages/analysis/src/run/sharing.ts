// What the instances of a module have in common is worked out once.
import { memoizeWeakly } from '@tfshape/core';
import { referencesOf, type Value } from '@tfshape/hcl';
import type { Argument, Call, Module } from '@tfshape/model';
import type { Converted } from './variables.js';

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

/** Whether a local depends on none of these variables, and so is the same in instances that differ only in them. */
export function isIndependent(module: Module, local: string, variables: Pick<ReadonlySet<string>, 'has'>): boolean {
  const inputs = inputsIn(module)(local);
  if (!inputs) return false;
  for (const name of inputs) if (variables.has(name)) return false;
  return true;
}

const varyingIn = memoizeWeakly(({ inputs }: Call): ReadonlySet<string> => {
  const varies = ({ value }: Argument): boolean =>
    referencesOf(value).some(({ root }) => root === 'each' || root === 'count');
  return new Set([...inputs.values()].filter(varies).map(({ name }) => name));
});

/** What the instances that one `count` or `for_each` makes of a module share. */
export class Siblings {
  /** The variables whose arguments name `each` or `count`. */
  readonly varying: ReadonlySet<string>;
  /** The values of the other arguments. */
  readonly converted = new Map<string, Converted>();
  /** Those of them that one instance has fitted to their types, so that no other need. */
  readonly fitted = new Set<Converted>();
  /** The locals that depend on no varying argument. */
  readonly locals = new Map<Argument, Value>();

  constructor(call: Call) {
    this.varying = varyingIn(call);
  }
}
