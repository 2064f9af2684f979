import {
  dataEquals,
  evaluateConstant,
  formatHcl,
  parseExpression,
  parseHcl,
  parseJson,
  printData,
  printDataInline,
  printJson,
} from '@tfshape/hcl';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyData, mutationsOf } from '../../../test/support/inputs.js';

const SAMPLE = `# a comment
variable "x" {
  type    = map(object({ a = optional(list(string), []) }))
  default = { "k" = null, b : 1.5e3 }
  validation {
    condition     = alltrue([for k, v in var.x : !(v.a[0] == "\${k}%{if true}y%{endif}") if k != ""])
    error_message = <<-EOT
      No \${join(",", var.x.*.a...)} /* here */
    EOT
  }
}
`;
const PIECES = [
  '"',
  '${',
  '%{',
  '}',
  '{',
  '[',
  ']',
  '(',
  ')',
  '\n',
  '\r\n',
  '<<EOT\n',
  'EOT\n',
  '/*',
  '#',
  '\\',
  '.',
  '?',
  ':',
  '=>',
  'for ',
  '~',
  'é',
  ' ',
];

test.each([
  ['printData', (data) => parseExpression(formatHcl(printData(data)))],
  ['printDataInline', (data) => parseExpression(printDataInline(data))],
  ['printJson', (data) => parseJson(printJson(data, { indent: '  ' }))],
])('what %s prints reads back', (_, roundTrip) => {
  fc.assert(fc.property(anyData, (data) => dataEquals(evaluateConstant(roundTrip(data).result).data, data)));
});

test('broken text gives problems inside the text, and never an exception', () => {
  fc.assert(
    fc.property(mutationsOf(SAMPLE, PIECES), (text) =>
      parseHcl(text).problems.every(
        ({ range: { start, end }, message }) => start >= 0 && start <= end && end <= text.length + 1 && message !== '',
      ),
    ),
  );
});

test('formatting settles, and changes only spaces', () => {
  const valid = mutationsOf(SAMPLE, [' ', '  ', '\n', '\t']).filter((text) => parseHcl(text).problems.length === 0);
  fc.assert(
    fc.property(valid, (text) => {
      const once = formatHcl(text);
      expect(formatHcl(once)).toBe(once);
      expect(once.replace(/[ \t]/g, '')).toBe(text.replace(/[ \t]/g, ''));
      expect(parseHcl(once).problems).toEqual([]);
    }),
  );
  expect(formatHcl('a {\nb=1\nlong   =  [1,2]\n}\n')).toBe('a {\n  b    = 1\n  long = [1, 2]\n}\n');
});

test('the parser goes on after a mistake', () => {
  const { body, problems } = parseHcl("a = 'x'\nb = 2\nc = 1;\n");
  expect(problems.map(({ message }) => message)).toEqual([
    'Strings take straight double quotes.',
    'A semicolon is not valid here.',
  ]);
  expect(body.attributes.map(({ name }) => name)).toContain('b');
});

test.each(['(', '[', '-', '"${', 'a ? b : ', '1 + '])('50,000 times %s meets a limit', (opener) => {
  expect(parseHcl(`a = ${opener.repeat(50_000)}1\n`).problems[0].limit).toBe(true);
});
