// test/terraform/functions.test.ts compares the same functions with Terraform itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { anyData, trickyText } from '../../../test/support/inputs.js';
import { checkTree, inRepository, previewTree, workspaceWith } from '../../../test/support/trees.js';

async function evaluate(expression, files = {}) {
  const main = `resource "terraform_data" "a" {\n  input = ${expression}\n}\n`;
  const { resources } = await previewTree({ files: { ...files, 'main.tf': main } });
  return resources[0].unknown.length > 0 ? '(unknown)' : JSON.parse(JSON.stringify(resources[0].values.input));
}

test('yamldecode reads a file of what yamlencode writes', () => {
  const long = fc.array(trickyText, { maxLength: 60, size: 'max' }).map((parts) => parts.join(' '));
  const data = fc.oneof(
    anyData,
    fc.tuple(long, long).map(([key, text]) => ({ [`k${key}`]: [text] })),
  );
  return fc.assert(
    fc.asyncProperty(data, async (written) => {
      const json = JSON.stringify(written);
      // Terraform takes this key for a merge, even in quotes.
      fc.pre(!json.includes('"<<":'));
      const yaml = await evaluate('yamlencode(jsondecode(file("a.json")))', { 'a.json': json });
      expect(await evaluate('yamldecode(file("a.yaml"))', { 'a.yaml': yaml })).toEqual(JSON.parse(json));
    }),
  );
});

test('csvdecode reads back any cells', () => {
  const cell = trickyText.map((text) => text.replaceAll('\r', ''));
  const print = (text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell)), fc.constantFrom('\n', '\r\n'), async (rows, newline) => {
      const text = [['a', 'b'], ...rows].map((row) => row.map(print).join(',')).join(newline);
      expect(await evaluate('csvdecode(file("a.csv"))', { 'a.csv': text })).toEqual(rows.map(([a, b]) => ({ a, b })));
    }),
  );
});

test.each([
  ['carriage return', 'name,port\ra,1\r'],
  ['commas', 'name;port\na;1\n'],
  ['commas', 'name\tport\na\t1\n'],
  ['byte order mark', '\uFEFFname,port\na,1\n'],
])('a CSV file that Terraform misreads gets a message about the %s', async (cause, text) => {
  const files = { 'main.tf': 'output "a" {\n  value = csvdecode(file("a.csv"))\n}\n', 'a.csv': text };
  expect((await checkTree({ files })).diagnostics).toMatchObject([
    { file: 'a.csv', line: 1, message: expect.stringContaining(cause) },
  ]);
});

test('a template gives back its text, once what would start an expression is escaped', () =>
  fc.assert(
    fc.asyncProperty(
      trickyText.filter((text) => !/[$%]{2}/.test(text)),
      async (text) => {
        const template = text.replace(/([$%])\{/g, '$1$1{');
        expect(await evaluate('templatefile("t", {})', { t: template })).toBe(text);
      },
    ),
  ));

const FILES = { 'd/a.yaml': 'a\n', 'd/.b.yaml': '', 'd/c (1).yml': '', 'd/sub/e.yaml': '', t: '${name}!' };

test.each([
  ['fileset("d", "*.yaml")', ['.b.yaml', 'a.yaml']],
  ['fileset("d", "**/*.yaml")', ['.b.yaml', 'a.yaml', 'sub/e.yaml']],
  ['fileset("d", "**.yaml")', ['.b.yaml', 'a.yaml']],
  ['fileset("d", "[^.]*.{yaml,yml}")', ['a.yaml', 'c (1).yml']],
  ['fileset("d", "*(1).yml")', ['c (1).yml']],
  ['fileset("d/sub", "../sub/*")', ['e.yaml']],
  ['fileset("none", "*")', []],
  ['[fileexists("d/a.yaml"), fileexists("none")]', [true, false]],
  ['filebase64("d/a.yaml")', 'YQo='],
  ['filemd5("d/a.yaml")', '60b725f10c9c85c70d97880dfe8191b3'],
  ['filesha1("d/a.yaml")', '3f786850e387550fdab836ed7e6dc881de23001b'],
  ['filebase64sha256("d/a.yaml") == base64sha256("a\\n")', true],
  ['templatefile("t", { name = "a" })', 'a!'],
  ['templatestring(file("t"), { name = "b" })', 'b!'],
  ['yamlencode({ b = ["x\\ny"], a = "😀" })', '"a": "\\U0001F600"\n"b":\n- |-\n  x\n  y\n'],
  ['textdecodebase64(textencodebase64("é", "UTF-16LE"), "UTF-16LE")', 'é'],
  ['textencodebase64("a", "KOI8-R")', '(unknown)'],
  ['file(pathexpand("~/a"))', '(unknown)'],
  ['file(".git/HEAD")', '(unknown)'],
  ['timestamp()', '(unknown)'],
])('%s is %j', async (expression, expected) => expect(await evaluate(expression, FILES)).toEqual(expected));

const KNOWN_DIFFERENCES = ['bytes-10'];

test('yamldecode gives what Terraform gives, in a run and in a condition', async () => {
  // docs/differences.md has the cases that are left out.
  const cases = casesOf('yaml').filter(({ id, resultJson }) => !KNOWN_DIFFERENCES.includes(id) && !resultJson);
  const inputs = Object.fromEntries(cases.map(({ id, text }) => [`${id}.txt`, text]));
  const expected = Object.fromEntries(cases.map(({ id, error, result }) => [`${id}.txt`, error ? 'fails' : result]));
  expect(await evaluate('{ for f in fileset(".", "*.txt") : f => try(yamldecode(file(f)), "fails") }', inputs)).toEqual(
    expected,
  );

  const main = `variable "cases" {
  validation {
    condition     = alltrue([for c in var.cases : jsonencode(try(yamldecode(c.text), "fails")) == jsonencode(c.result)])
    error_message = "It differs."
  }
}
`;
  const pairs = Object.keys(inputs).map((name) => ({ text: inputs[name], result: expected[name] }));
  const wrong = { text: 'no', result: 'no' };
  const files = { 'main.tf': main, 'terraform.tfvars.json': JSON.stringify({ cases: [wrong, ...pairs] }) };
  const { diagnostics } = await workspaceWith(files).check([inRepository('.')], { follow: false });
  expect(diagnostics).toMatchObject([{ code: 'condition', pointer: expect.stringMatching(/^\/cases\/0\b/) }]);
});
