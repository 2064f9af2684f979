import type { Finding, Fix, Range } from '@tfshape/core';
import { type Fixable, fixFor, replacementsOf } from '@tfshape/documents/edit';

/**
 * The fixes of a finding whose path starts at the root of its file. A move repeats the text that it moves, so there
 * is none unless `maskedText`, the file's text without its secrets, shows that text as it is.
 */
export function fixesOf(file: Fixable, range: Range, finding: Finding, maskedText?: string): Fix[] | undefined {
  const fix = fixFor(file, range, finding);
  if (!fix || finding.remedy?.kind !== 'move') return fix && [fix];
  const isShown = (moved: Range): boolean => maskedText?.slice(moved.start, moved.end) === file.source.slice(moved);
  return replacementsOf(file.source, fix).every(isShown) ? [fix] : undefined;
}
