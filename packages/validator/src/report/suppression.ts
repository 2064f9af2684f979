import { type Finding, isRejection, memoizeWeakly, type Source } from '@tfshape/core';
import type { Note } from '@tfshape/documents';
import type { Replacement } from '@tfshape/documents/edit';

const IGNORE_COMMENT = /(?:#|\/\/) *tfshape-ignore:? +([\w, -]+)/d;

const hasIgnores = memoizeWeakly(({ text }: Source) => text.includes('tfshape-ignore'));

function commentAbove(source: Source, line: number): string {
  const above = line > 1 ? source.slice(source.lineRange(line - 1)) : '';
  return /^\s*(?:#|\/\/)/.test(above) ? above : '';
}

/** A comment counts on its own line or, when it stands alone, on the next. */
function isIgnored(source: Source, line: number, code: string): boolean {
  return [source.slice(source.lineRange(line)), commentAbove(source, line)].some((text) =>
    IGNORE_COMMENT.exec(text)?.[1]?.split(/[, ]+/).includes(code),
  );
}

/** The edit that turns a code off for a line: a comment above it, or one more code in the comment that is there. */
export function ignoreComment(source: Source, line: number, code: string): Replacement {
  const insertion = (start: number, text: string): Replacement => ({ start, end: start, text });
  const [codesStart] = IGNORE_COMMENT.exec(commentAbove(source, line))?.indices?.[1] ?? [];
  if (codesStart !== undefined) return insertion(source.lineRange(line - 1).start + codesStart, `${code}, `);
  const range = source.lineRange(line);
  const indent = /^[ \t]*/.exec(source.slice(range))?.[0];
  return insertion(range.start, `${indent}# tfshape-ignore ${code}${source.newline}`);
}

/** What Terraform refuses, or tfshape cannot read, is not a matter of taste, and cannot be turned off. */
export function canBeTurnedOff(finding: Pick<Finding, 'code' | 'severity' | 'effect'>): boolean {
  return !isRejection(finding) && finding.code !== 'limit';
}

export function isTurnedOff(source: Source, { range, finding }: Note, disabled: ReadonlySet<string>): boolean {
  if (!canBeTurnedOff(finding)) return false;
  return (
    disabled.has(finding.code) ||
    (hasIgnores(source) && isIgnored(source, source.position(range.start).line, finding.code))
  );
}
