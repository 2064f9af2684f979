import { type Diagnostic, findingOf, isError, plural } from '@tfshape/core';
import type { CheckResult } from '@tfshape/workspace';

/** What a run of `validate` or `lint` found. */
export interface Report extends CheckResult {
  /** Warnings, and what was not checked, fail the run. */
  readonly strict: boolean;
  /** Each thing that was not checked is named. */
  readonly verbose: boolean;
  /** How many findings a baseline has hidden. */
  readonly known?: number | undefined;
}

export function summarize({ files, skipped, diagnostics, unchecked, known = 0 }: Report): string {
  const errors = diagnostics.filter(isError).length;
  const counts = [plural(errors, 'error'), plural(diagnostics.length - errors, 'warning')].filter(
    (count) => !count.startsWith('0'),
  );
  if (counts.length === 0) counts.push(known > 0 ? 'no new problems' : 'no problems');
  if (known > 0) counts.push(`${known} in the baseline`);
  if (unchecked.length > 0) counts.push(`${unchecked.length} not checked`);
  return `Checked ${plural(files.length, 'file')}${skipped > 0 ? `, skipped ${skipped}` : ''}: ${counts.join(', ')}.`;
}

/** What was not checked, for the formats that have only one kind of entry. */
export function uncheckedAsDiagnostics({ unchecked }: Report): Diagnostic[] {
  return unchecked.map(({ file, line, reason }) => ({
    ...findingOf('unchecked', `This was not checked. ${reason}`),
    ...{ file, line, column: 1, endLine: line, endColumn: 1, pointer: '' },
  }));
}

export function fullMessage({ message, help }: Diagnostic): string {
  return help ? `${message} ${help}` : message;
}
