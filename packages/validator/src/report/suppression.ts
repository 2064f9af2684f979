import { isRejection, memoizeWeakly, type Source } from '@tfshape/core';
import type { Note } from '@tfshape/documents';

const IGNORE_COMMENT = /(?:#|\/\/) *tfshape-ignore:? +([\w, -]+)/;

const hasIgnores = memoizeWeakly(({ text }: Source) => IGNORE_COMMENT.test(text));

/** A comment counts on its own line or, when it stands alone, on the next. */
function isIgnored(source: Source, line: number, code: string): boolean {
  const above = line > 1 ? source.slice(source.lineRange(line - 1)) : '';
  return [source.slice(source.lineRange(line)), /^\s*(?:#|\/\/)/.test(above) ? above : ''].some((text) =>
    IGNORE_COMMENT.exec(text)?.[1]?.split(/[, ]+/).includes(code),
  );
}

/** What Terraform refuses, or tfshape cannot read, is not a matter of taste, and cannot be turned off. */
export function isTurnedOff(source: Source, { range, finding }: Note, disabled: ReadonlySet<string>): boolean {
  if (isRejection(finding) || finding.code === 'limit') return false;
  return (
    disabled.has(finding.code) ||
    (hasIgnores(source) && isIgnored(source, source.position(range.start).line, finding.code))
  );
}
