import { type Callee, type Run, runConfiguration, type Surroundings } from '@tfshape/analysis';
import { type Diagnostic, InputError } from '@tfshape/core';
import type { Call } from '@tfshape/model';
import type { Validator } from '@tfshape/validator';
import type { Context } from '../context.js';
import type { Progress } from '../progress.js';
import { unlessUnusable } from '../unusable.js';
import type { RunPlan } from './plan.js';
import { loadVarFiles, surroundingsOf } from './surroundings.js';

/** What came of one plan. */
export interface RunResult {
  /** `undefined` if it could not be run. */
  readonly run: Run | undefined;
  readonly diagnostics: readonly Diagnostic[];
  /** The calls that it came to, and what it found at their sources. */
  readonly calls: ReadonlyMap<Call, Callee>;
}

/** A call is checked if it was checked on any of the ways to it. */
export function noteCallee(calls: Map<Call, Callee>, call: Call, callee: Callee): void {
  if (!calls.has(call) || callee.unchecked === undefined) calls.set(call, callee);
}

export function execute(
  context: Context,
  plan: RunPlan,
  assumed: Validator | undefined,
  progress?: Progress,
): RunResult {
  const { root, varFiles = [], feed, isComplete = false, isShallow = false } = plan;
  const calls = new Map<Call, Callee>();
  const outer = surroundingsOf(context, assumed);
  const calleeOf: Surroundings['calleeOf'] = (call, ...rest) => {
    const callee = outer.calleeOf(call, ...rest);
    noteCallee(calls, call, callee);
    return callee;
  };
  // A var file that cannot be read is reported by its own job. The run then knows none of the inputs.
  const loaded = isShallow || feed ? [] : unlessUnusable(() => loadVarFiles(context, root, varFiles));
  const isReadable = loaded?.every(({ data }) => data !== undefined) ?? false;
  try {
    const run = runConfiguration(
      feed?.module ?? context.modules.in(root),
      { ...outer, calleeOf, host: feed?.host ?? outer.host },
      {
        varFiles: isReadable ? loaded : [],
        inputs: feed?.inputs,
        expectedFailures: feed?.expectedFailures,
        isComplete: isComplete && isReadable,
        follows: !isShallow,
        progress,
        disabled: (file) => context.disabledIn(file),
      },
    );
    return { run, diagnostics: run.diagnostics, calls };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { run: undefined, diagnostics: error.diagnostics, calls };
  }
}
