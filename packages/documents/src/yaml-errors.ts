import type { Range } from '@tfshape/core';
import { stop, stopAtLimit } from '@tfshape/hcl';
import type { YAMLException } from 'js-yaml';

/** js-yaml's reasons that quote the file, or that a person would not understand. */
const REASONS: readonly (readonly [RegExp, string, string?])[] = [
  [/^unidentified alias/, 'No anchor above has the name of this alias.', 'Text that starts with * needs quotes.'],
  [/tag/, 'Terraform does not support this tag.', 'Text that starts with ! needs quotes.'],
  [/^no-break space/, 'There is a no-break space here or on the line above.', 'Replace it with an ordinary space.'],
  [/^fence/, 'This is the code fence of a Markdown page.', 'Remove the lines of backticks.'],
  [/^tab char/, 'YAML is indented with spaces, and this is a tab.'],
  [
    /^(?:bad indentation|can not read|end of the stream)/,
    'This line does not fit the ones around it.',
    'Check its indentation, and put quotes around text that holds ": " or starts with a symbol.',
  ],
];

/** Stops with js-yaml's error, in our words. */
export function refuseYaml(text: string, { reason, mark }: YAMLException): never {
  const start = Math.min(mark?.position ?? 0, text.length);
  const range: Range = { start, end: Math.min(start + 1, text.length) };
  if (reason.includes('maxDepth')) stopAtLimit(range);
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const lineAbove = text.lastIndexOf('\n', lineStart - 2) + 1;
  const line = text.slice(lineStart, start + 3);
  const sign = /^ *\t/.test(line) ? 'tab characters' : line.startsWith('```') ? 'fence' : undefined;
  const cause = sign ?? (/(?:^[ -]*|:)\u00A0/m.test(text.slice(lineAbove, start + 3)) ? 'no-break space' : reason);
  const [, message = `This is not valid YAML: ${reason}.`, help] =
    REASONS.find(([pattern]) => pattern.test(cause)) ?? [];
  return stop(range, message, help);
}
