import { LIMITS, plural } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import type { Context } from '../context.js';
import type { Unchecked } from '../jobs/job.js';
import { keyOf, type RunPlan } from './plan.js';
import type { RunResult } from './run.js';

function sizeOf({ sources }: Module): number {
  return sources.reduce((sum, { text }) => sum + text.length, 0);
}

/**
 * Keeps a huge root with hundreds of tfvars files from taking minutes. It counts code and not time, so that every
 * machine gives the same report.
 */
export class Budget {
  readonly #context: Context;
  readonly #spent = new Map<string, number>();
  readonly #leftOut = new Map<string, Set<string>>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** A plan that is not allowed is listed in `unchecked`. */
  allows(plan: RunPlan): boolean {
    const { root, varFiles = [] } = plan;
    if (varFiles.length === 0 || (this.#spent.get(root) ?? 0) < LIMITS.codeRunPerRoot) return true;
    this.#leftOut.set(root, (this.#leftOut.get(root) ?? new Set<string>()).add(keyOf(plan)));
    return false;
  }

  charge({ root }: RunPlan, { calls }: RunResult): void {
    const reached = new Set([
      this.#context.modules.in(root),
      ...[...calls.values()].flatMap(({ module }) => module ?? []),
    ]);
    this.#spent.set(
      root,
      [...reached].reduce((sum, module) => sum + sizeOf(module), this.#spent.get(root) ?? 0),
    );
  }

  unchecked(): Unchecked[] {
    return [...this.#leftOut].flatMap(([root, { size }]) => {
      const file = this.#context.modules.in(root).sources[0]?.name ?? root;
      const reason = `This root is too large to run for each of its tfvars files, so the values of ${plural(size, 'file')} were checked only against its variables. Name fewer files at a time.`;
      return this.#context.disabledIn(file)?.has('unchecked') ? [] : { file, line: 1, reason };
    });
  }
}
