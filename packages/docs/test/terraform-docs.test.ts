import { Source } from '@tfshape/core';
import { DocsConfig, updateTerraformDocs } from '@tfshape/docs';
import { printData } from '@tfshape/hcl';
import { readModule } from '@tfshape/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trickyText } from '../../../test/support/inputs.js';
import { SERVICE, variable } from '../../../test/support/modules.js';

const MARKS = '<!-- BEGIN_TF_DOCS -->\n<!-- END_TF_DOCS -->\n';
const MAIN = `/**
 * # The my_app module
 */
terraform {
  required_version = ">= 1.9"
  required_providers {
    aws = { source = "hashicorp/aws", version = ">= 6.0" }
  }
}
resource "aws_s3_bucket" "logs" { provider = aws.east }
data "aws_region" "this" {}
# terraform-docs-ignore
resource "random_id" "hidden" {}
module "net" { source = "github.com/example/net?ref=v2" }

# Where it runs.
variable "zone_name" {}
variable "disks" {
  description = <<-T
    One | two, by \`disk_name\`.
    See https://example.com/a_b
  T
  type = map(object({
    size = optional(number, 10)
  }))
  default = { boot = {} }
}
output "url" {
  description = "The address."
  value       = 1
}
`;
const LOCK = new Source('lock', 'provider "registry.terraform.io/hashicorp/aws" {\n  version = "6.1.0"\n}\n');

function update(readme, yaml, main = MAIN, isOutput = false) {
  const module = readModule('app', [new Source('main.tf', main)]);
  const config = yaml && new DocsConfig(new Source('.terraform-docs.yml', yaml));
  const documented = () => ({ module, lock: LOCK, load: (path) => new Source(path, `Text of ${path}\n`) });
  return updateTerraformDocs(new Source('README.md', readme), documented, { config, isOutput });
}

test.each(['table', 'document'])('the %s format', async (format) => {
  await expect(update(MARKS, `formatter: markdown ${format}`)).toMatchFileSnapshot(
    `golden/terraform-docs-${format}.md`,
  );
});

test.each([
  ['sections: {hide: [providers]}', '## Modules', '## Providers'],
  ['sections: {show: [data-sources]}', 'aws_region', 'aws_s3_bucket'],
  ['settings: {anchor: false}', '| zone\\_name |', '<a name'],
  ['settings: {escape: false}', '[zone_name]', '\\_'],
  ['settings: {html: false}', '```{ "boot": {} }```', '<br/>'],
  ['settings: {indent: 4}', '#### Inputs', '\n## Inputs'],
  ['settings: {lockfile: false}', 'aws) | >= 6.0', '6.1.0'],
  ['settings: {read-comments: false}', 'name) | n/a', 'Where it runs'],
  ['settings: {nested-attributes: true}', '| size | <code>number</code> |  | <code>10</code> |', '## Variables'],
  ['header-from: head.md\nfooter-from: foot.md', 'Text of foot.md\n<!-- END', 'my\\_app'],
  ['content: "A {{- /* c */ -}} \\n{{ include `x.tf` }}\\n{{ .Outputs }}"', 'AText of x.tf\n## Outputs', '## Inputs'],
])('%s', (yaml, shown, hidden) => {
  expect(update(MARKS, yaml)).toContain(shown);
  expect(update(MARKS, yaml)).not.toContain(hidden);
});

test.each([
  ['formatter: asciidoc', ':1: tfshape does not have the formatter asciidoc'],
  ['\ncontent: "{{ range .Module.Inputs }}x{{ end }}"', ':2: tfshape cannot fill {{ range .Module.Inputs }}'],
  ['sections: {show: [input]}', 'There is no section input'],
  ['sort: {by: size}', 'sort.by must be one of'],
])('%j is refused', (yaml, message) => expect(() => update(MARKS, yaml)).toThrow(message));

test('the output is injected, appended or put in place of the file', () => {
  const yaml = 'content: New\noutput:\n  template: "[//]: # (A)\\n{{ .Content }}\\n[//]: # (B)"\n';
  const section = '[//]: # (A)\nNew\n[//]: # (B)';
  expect(update('x\r\n[//]: # (A)\r\n[//]: # (B)\r\ny', yaml)).toBe(`x\n${section}\ny`.replaceAll('\n', '\r\n'));
  expect(update('x\n', yaml)).toBeUndefined();
  expect(update('x\n', yaml, MAIN, true)).toBe(`x\n\n${section}\n`);
  expect(update('x\n', `${yaml}  mode: replace`, MAIN, true)).toBe(`${section}\n`);
});

test('what an earlier release wrote is current, and keeps its style when it changes', () => {
  const older = (text) =>
    text
      .replaceAll('<br/>', '<br>')
      .replace(/^\| -.*/gm, (rule) => rule.replaceAll(' ', '-').replace('-:------:-', ':--------:'));
  const changed = MAIN.replace('The address.', 'The URL.');
  const readme = older(update(MARKS));
  expect(update(readme)).toBe(readme);
  expect(update(readme, undefined, changed)).toBe(readme.replace('The address.', 'The URL.'));
});

test("with no configuration, a section keeps the settings that it shows, and pre-commit-terraform's marks", () => {
  const marks =
    '<!-- BEGINNING OF PRE-COMMIT-TERRAFORM DOCS HOOK -->\n<!-- END OF PRE-COMMIT-TERRAFORM DOCS HOOK -->\n';
  const yaml = 'sections: {show: [inputs, outputs]}\nsort: {by: required}\nsettings: {anchor: false, indent: 3}';
  const changed = MAIN + variable('added', 'default = 1');
  expect(update(update(marks, yaml), undefined, changed)).toBe(update(marks, yaml, changed));
});

test.each([
  ['<!-- BEGIN_TF_DOCS -->\n', 'README.md:1: This mark has no <!-- END_TF_DOCS -->'],
  [MARKS + MARKS, 'README.md:3: This mark is repeated'],
])('%j is an error', (readme, message) => expect(() => update(readme)).toThrow(message));

test('marks in a fence are examples', () => expect(update(`\`\`\`\n${MARKS}\`\`\`\n`)).toBeUndefined());

test.each(['table', 'document'])('the %s format hides sensitive defaults at any depth', (format) => {
  const main =
    SERVICE +
    variable(
      'login',
      'ephemeral = true',
      'type = object({ token = optional(string, "hunter2") })',
      'description = "Or hunter2."',
    ) +
    variable(
      'link',
      'type = object({\nhost = string\n# tfshape:sensitive\nkey = string\n})',
      'default = { host = "shown", key = "hunter2" }',
    );
  const text = update(MARKS, `formatter: md ${format}\nsettings: {nested-attributes: true}`, main);
  expect(text).not.toContain('hunter2');
  expect(text).toContain('"shown"');
});

test.each(['table', 'document'])('in the %s format, a second run changes nothing', (format) => {
  const hostile = fc.tuple(
    trickyText,
    fc.constantFrom('', '<!-- END_TF_DOCS -->', '\n```\n', '\n<!-- BEGIN_TF_DOCS -->\n'),
    trickyText,
  );
  fc.assert(
    fc.property(hostile, (parts) => {
      const main = variable(
        'a',
        `description = ${printData(parts.join(''))}`,
        `default = ${printData(parts.join(''))}`,
      );
      const run = (readme) => update(readme, `formatter: md ${format}\nsettings: {escape: false}`, main);
      const once = run(`\`a\`\n${MARKS}End\n`);
      expect(run(once)).toBe(once);
    }),
  );
});
