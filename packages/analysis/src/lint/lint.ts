import type { Diagnostic } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import { evaluateConfiguration } from '../run/run.js';
import type { RunOptions, Surroundings, Unchecked } from '../surroundings.js';
import { reportCutDefaults } from './defaults.js';
import { Reads } from './reads.js';
import { reportUnused } from './unused.js';

export interface Lint {
  readonly diagnostics: readonly Diagnostic[];
  readonly unchecked: readonly Unchecked[];
}

/** Runs a module over its types, each variable an unknown, and reports where its code and its interface disagree. */
export function lintModule(
  module: Module,
  surroundings: Surroundings,
  { disabled }: Pick<RunOptions, 'disabled'> = {},
): Lint {
  if (module.diagnostics.length > 0) return { diagnostics: module.diagnostics, unchecked: [] };
  const reads = new Reads();
  const onRootRead: Reads['note'] = (...args) => reads.note(...args);
  const context = evaluateConfiguration(
    module,
    surroundings,
    { disabled },
    { staysInRoot: true, ignoresDefaults: true, onRootRead },
  );
  reads.report(context);
  for (const judge of context.afterwards) judge();
  reportCutDefaults(context);
  reportUnused(context);
  return { diagnostics: context.findings.diagnostics(), unchecked: [...context.unchecked.values()] };
}
