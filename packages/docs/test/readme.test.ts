import { join } from 'node:path';
import { Source } from '@tfshape/core';
import { moduleSubject, printTables, STYLES, schemaSubject, updateReadme } from '@tfshape/docs';
import { loadSubject } from '@tfshape/docs/node';
import { printData } from '@tfshape/hcl';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { trickyText } from '../../../test/support/inputs.js';
import { moduleOf, SERVICE, variable } from '../../../test/support/modules.js';

const MARKS = '<!-- BEGIN TFDOC -->\n<!-- END TFDOC -->\n';
const subjectOf = (variables) =>
  moduleSubject({ paths: ['variables.tf'], load: (path) => new Source(path, variables) });
const update = (readme, variables = SERVICE, options = {}) =>
  updateReadme(new Source('README.md', readme), () => subjectOf(variables), options);

test("tfdoc's sections are all filled in", async () => {
  const root = folderWith({
    'tests/fixtures/network.tf': '',
    'modules/app/recipe-blue/README.md': '# Blue and green\n',
    'modules/app/variables.tf': `${SERVICE}\nvariable "zone" {\n# tfdoc:variable:source 0-setup\ndescription="A \\"zone\\" in <REGION>."\ntype=string\n}\n`,
    'modules/app/outputs.tf':
      'output "key" {\n  # tfdoc:output:consumers dns lb\n  description = "The key."\n  sensitive   = true\n  value       = 1\n}\n',
    'modules/app/iam.tf':
      '# tfdoc:file:description Roles.\nresource "demo_role" "a" {}\n# resource "demo_gone" "b" {}\nmodule "sa" {\n  source = "../account"\n}\n',
    'modules/app/extra.tf': '',
  });
  const readme = `# App\n<!-- BEGIN TOC -->\n<!-- END TOC -->\n## Use \`it\`\n\`\`\`hcl\n# Not a heading\n# tftest fixtures=fixtures/network.tf\n\`\`\`\n<!-- TFDOC OPTS files:1 show_extra:1 -->\n${MARKS}`;
  const { text } = updateReadme(new Source('README.md', readme), () =>
    loadSubject(join(root, 'modules/app'), 'https://example.com/tree'),
  );
  await expect(text).toMatchFileSnapshot('golden/tfdoc.md');
});

test('the reference style has a table for each nested object', async () => {
  await expect(update(`<!-- TFDOC OPTS style:reference -->\n${MARKS}`).text).toMatchFileSnapshot('golden/reference.md');
});

test('a heredoc default is shown as its value, and a broken file is an error', () => {
  expect(update(MARKS, variable('a', 'type = string', 'default = <<-EOT\n    hello\n  EOT')).text).toContain(
    '&#34;hello&#92;n&#34;',
  );
  expect(() => update(MARKS, variable('a', 'default = "open'))).toThrow('variables.tf:2');
});

test('names from a schema have no line links', () => {
  expect(printTables(schemaSubject(moduleOf(SERVICE)))).toContain('| labels | Labels for all that is made. |');
});

test('text outside the marks survives byte for byte, and a second run changes nothing', () => {
  const [before, after] = ['\uFEFF# A  \r\n\ttext\n<!-- BEGIN TFDOC -->', '<!-- END TFDOC -->  \rend'];
  const { text } = update(`${before}\r\nold\r\n${after}`);
  expect([text.startsWith(before), text.endsWith(after), text.includes('|\r\n|')]).toEqual([true, true, true]);
  expect(update(text).text).toBe(text);
});

test.each([
  ['<!-- BEGIN TFDOC -->\n', 'README.md:1: This mark has no END'],
  ['\n<!-- END TOC -->\n', 'README.md:2: This mark has no BEGIN'],
  [MARKS + MARKS, 'README.md:3: This mark is repeated'],
])('%j is an error', (readme, message) => expect(() => update(readme)).toThrow(message));

test.each(STYLES)('in the %s style, no description or default breaks a row or a mark', (style) => {
  const render = (text) => new MarkdownIt({ html: true }).render(text);
  const structure = (text) => render(text).match(/<(?:tr|td|h\d|script|!--)/g);
  const readmeWith = (text) =>
    update(
      MARKS,
      variable('a', `description = ${printData(`x ${text}`)}`, 'type = string', `default = ${printData(`x${text}`)}`),
      { style },
    ).text;
  const hostile = fc
    .tuple(trickyText, fc.constantFrom('', '<!-- END TFDOC -->', '`a|b`', '<script>', '<TD>'), trickyText)
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(hostile, (text) => {
      const readme = readmeWith(text);
      expect(structure(readme)).toEqual(structure(readmeWith('')));
      // A stray pipe would push the last cell out of its row.
      expect(render(readme)).toMatch(style === 'tfdoc' ? /<\/code><\/td>\n<\/tr>/ : /<td>x/);
      expect(readme.match(/END TFDOC -->/g)).toHaveLength(1);
    }),
  );
});

test.each(STYLES)('the %s style hides a sensitive default', (style) => {
  expect(update(MARKS, SERVICE, { style }).text).not.toContain('hunter2');
  expect(printTables(schemaSubject(moduleOf(SERVICE)), { style })).not.toContain('hunter2');
});

test("tfdoc's misreading of a default after a blank line is left alone, and never written", () => {
  const variables =
    'variable "a" {\n  description = "A."\n  type = object({\n    b = string\n  })\n\n  default = null\n}\n';
  const right = update(MARKS, variables).text;
  const tfdocs = right.replace('&#125;&#41;</code> |  | <code>null</code> |', 'default &#61; null</code> | ✓ |  |');
  expect(tfdocs).not.toBe(right);
  expect(update(tfdocs, variables).text).toBe(tfdocs);
});

test('lint finds what check_documentation finds', () => {
  const variables = variable('b', 'description = "No period"', 'type = bool') + variable('a');
  expect(
    update(MARKS, variables)
      .lint()
      .map(({ code, line }) => `${line} ${code}`)
      .sort(),
  ).toEqual(['1 docs-period', '5 docs-description', '5 docs-order', '5 docs-type']);
});

test.each(STYLES)('the %s style shows a default after its override', (style) => {
  const files = {
    'variables.tf': variable('a', 'type = number', 'default = 111'),
    'override.tf': variable('a', 'default = 222'),
  };
  const subject = moduleSubject({ paths: Object.keys(files), load: (path) => new Source(path, files[path]) });
  expect(printTables(subject, { style })).toContain('<code>222</code>');
});

test.each(STYLES)('the %s style hides ephemeral defaults, and those inside a type', (style) => {
  const variables = variable(
    'a',
    'ephemeral = true',
    'type = object({ b = optional(string, "hunter2") })',
    'default = { b = "hunter2" }',
  );
  expect(update(MARKS, variables, { style }).text).not.toContain('hunter2');
});

test('the reference style keeps the items of a list apart', () => {
  const variables = variable('a', 'description = "One\\nline:\\n- b\\n- c"');
  expect(update(MARKS, variables, { style: 'reference' }).text).toContain('One line:<br>- b<br>- c');
});
