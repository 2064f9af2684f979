import { createTwoFilesPatch } from 'diff';
import { inert, stdout } from '../terminal.js';

/** Finding the shortest diff takes quadratic time, so it is given up past this many changed lines. */
const MAX_CHANGED_LINES = 2000;

/** A unified diff for standard output. */
export function printPatch(path: string, before: string, after: string): string {
  const { red, green, cyan } = stdout.colours();
  const name = inert(path);
  const patch = createTwoFilesPatch(name, name, before, after, undefined, undefined, {
    context: 3,
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (patch === undefined) return `${name}: more than ${MAX_CHANGED_LINES} lines change.\n`;
  const paints: Readonly<Record<string, (line: string) => string>> = { '-': red, '+': green, '@': cyan };
  return patch
    .slice(patch.indexOf('\n--- ') + 1)
    .split(/\r?\n/)
    .map((line) => (paints[line.charAt(0)] ?? String)(inert(line)))
    .join('\n');
}
