import { plural } from '@tfshape/core';
import { diskHost, loadSource } from '@tfshape/core/node';
import { Baseline, type CheckResult, isBaseline, printBaseline } from '@tfshape/workspace';
import { UsageError } from '../exit.js';
import { writeFiles } from '../files/write.js';
import { stderr } from '../terminal.js';

export interface BaselineFlags {
  readonly baseline?: string | undefined;
  readonly writeBaseline?: string | undefined;
  readonly strict?: boolean | undefined;
}

function writeBaseline(result: CheckResult, path: string): void {
  const existing = diskHost.kindOf(path) === 'file' ? loadSource(path, Infinity) : undefined;
  if (existing?.text.trim() && !isBaseline(existing))
    throw new UsageError(`${path} is not a baseline, so it was not replaced.`);
  writeFiles([{ path, text: printBaseline(result, path), before: existing ? existing.bom + existing.text : null }]);
  stderr.line(`Wrote ${plural(result.diagnostics.length + result.unchecked.length, 'finding')} to ${path}.`);
}

/** Writes or reads the baseline, and leaves out what it holds. What was not checked stays in view unless it would fail. */
export function withoutBaseline(result: CheckResult, flags: BaselineFlags): CheckResult & { readonly known?: number } {
  const path = flags.writeBaseline ?? flags.baseline;
  if (path === undefined || !result.hasChecked) return result;
  if (flags.writeBaseline !== undefined) writeBaseline(result, path);
  const baseline = new Baseline(loadSource(path, Infinity));
  const diagnostics = baseline.newDiagnostics(result.diagnostics);
  const unchecked = flags.strict ? baseline.newUnchecked(result.unchecked) : result.unchecked;
  const known = result.diagnostics.length - diagnostics.length + result.unchecked.length - unchecked.length;
  return { ...result, diagnostics, unchecked, known };
}
