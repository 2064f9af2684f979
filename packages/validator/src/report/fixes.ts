import type { Finding, Fix, Range } from '@tfshape/core';
import { type Fixable, fixFor, replacementsOf } from '@tfshape/documents/edit';
import { blot } from './secret-text.js';

/**
 * The fixes of a finding whose path starts at the root of its file. A move repeats the text that it moves, so there
 * is none unless `maskedText`, the file's text without its secrets, shows that text as it is.
 */
export function fixesOf(file: Fixable, range: Range, finding: Finding, maskedText?: string): Fix[] | undefined {
  const fix = fixFor(file, range, finding);
  if (!fix || finding.remedy?.kind !== 'move') return fix && [fix];
  const isShown = (moved: Range): boolean => maskedText?.slice(moved.start, moved.end) === file.source.slice(moved);
  // A file of code may come with its secrets blotted already, and the asterisks must not be written in their place.
  const isBlotted = file.format === 'module-call' && fix.edits.some(({ text }) => text.includes(blot('.')));
  return !isBlotted && replacementsOf(file.source, fix).every(isShown) ? [fix] : undefined;
}
