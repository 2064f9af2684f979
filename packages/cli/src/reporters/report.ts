import { isAbsolute, relative, sep } from 'node:path';
import { type Diagnostic, isError, plural } from '@tfshape/core';

/** What a run of `validate` found. */
export interface Report {
  /** The files that were checked, or should have been. */
  readonly files: readonly string[];
  readonly skipped: number;
  readonly diagnostics: readonly Diagnostic[];
  /** Warnings fail the run. */
  readonly strict: boolean;
}

export function summarize({ files, skipped, diagnostics }: Report): string {
  const errors = diagnostics.filter(isError).length;
  const counts = [plural(errors, 'error'), plural(diagnostics.length - errors, 'warning')].filter(
    (count) => !count.startsWith('0'),
  );
  return `Checked ${plural(files.length, 'file')}${skipped > 0 ? `, skipped ${skipped}` : ''}: ${counts.join(', ') || 'no problems'}.`;
}

export function fullMessage({ message, help }: Diagnostic): string {
  return help ? `${message} ${help}` : message;
}

/** CI services know files by their path from the checkout, with forward slashes. */
export function portablePath(file: string): string {
  const inside = isAbsolute(file) ? relative('', file) : file;
  return (inside.startsWith(`..${sep}`) ? file : inside).replaceAll(sep, '/');
}
