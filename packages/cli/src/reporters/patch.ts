import { type StructuredPatchHunk, structuredPatch } from 'diff';
import { type Mask, overlay } from '../files/masks.js';
import { inert, stdout } from '../terminal.js';

/** Finding the shortest diff takes quadratic time, so it is given up past this many changed lines. */
const MAX_CHANGED_LINES = 2000;

/** An empty range is named by the line before it. */
function printRange(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

/** The hunk says which lines differ, and the masked texts give their words. So a changed secret shows as changed. */
function hunkLines(hunk: StructuredPatchHunk, before: readonly string[], after: readonly string[]): string[] {
  let oldIndex = hunk.oldStart - 1;
  let newIndex = hunk.newStart - 1;
  const lines = hunk.lines.map((line) => {
    if (line.startsWith('-')) return `-${before[oldIndex++]}`;
    if (line.startsWith('+')) return `+${after[newIndex++]}`;
    if (!line.startsWith(' ')) return line;
    // A mark that one side has and the other lacks hides the line on both.
    return ` ${overlay([before[oldIndex++], after[newIndex++]])}`;
  });
  return [`@@ -${printRange(hunk.oldStart, hunk.oldLines)} +${printRange(hunk.newStart, hunk.newLines)} @@`, ...lines];
}

/** A unified diff for standard output. Both texts are shown through `mask`. */
export function printPatch(path: string, before: string, after: string, mask: Mask = String): string {
  const name = inert(path);
  const patch = structuredPatch(name, name, before, after, undefined, undefined, {
    context: 3,
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (patch === undefined) return `${name}: more than ${MAX_CHANGED_LINES} lines change.\n`;
  const [old, current] = [before, after].map((text) => mask(text)?.split(/\r?\n/));
  if (!old || !current) return `${name}: the changes are not shown, since they may hold a sensitive value.\n`;
  const { red, green, cyan } = stdout.colours();
  const paints: Readonly<Record<string, (line: string) => string>> = { '-': red, '+': green, '@': cyan };
  return [`--- ${name}`, `+++ ${name}`, ...patch.hunks.flatMap((hunk) => hunkLines(hunk, old, current))]
    .map((line) => `${(paints[line.charAt(0)] ?? String)(inert(line))}\n`)
    .join('');
}
