import { rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT, write } from '../../../test/support/files.js';
import { succeed, tfshape, validate } from '../../../test/support/programs.js';

const MarkdownIt = createRequire(join(ROOT, 'packages/docs/package.json'))('markdown-it');

const FACTORY = {
  'main.tf': `variable "region" {}
module "team" {
  source   = "./team"
  for_each = { for f in fileset("teams", "*.yaml") : trimsuffix(f, ".yaml") => yamldecode(file("teams/\${f}")) }
  owner    = each.value.owner
  days     = try(each.value.days, [])
  token    = try(each.value.token, null)
}
data "example_zones" "all" {
  region = var.region
}
resource "example_probe" "zone" {
  for_each = toset(data.example_zones.all.names)
}
`,
  'team/main.tf': `variable "owner" {}
variable "days" {}
variable "token" {
  sensitive = true
}
resource "example_bucket" "this" {
  owner = var.owner
  token = var.token
  dynamic "rule" {
    for_each = var.days
    content {
      age = rule.value
    }
  }
}
resource "example_grant" "this" {
  count  = length(var.days) > 0 ? 1 : 0
  bucket = example_bucket.this.id
  owner  = example_bucket.this.owner
}
`,
  'teams/data.yaml': 'owner: analysts\n',
  'teams/web.yaml': 'owner: shop\ndays: [7, 30]\ntoken: SECRET-1\n',
};

const bucket = (team) => `module.team["${team}"].example_bucket.this`;

async function json(folder, flags = '') {
  return JSON.parse((await tfshape(folder, `preview --format json ${flags}`.trim())).stdout);
}

async function committed(files) {
  const folder = folderWith(files);
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Start']])
    await succeed('git', args, { cwd: folder });
  return folder;
}

describe('preview', () => {
  test('lists the resources as JSON, with what is unknown, sensitive or incomplete', async () => {
    const known = { unknown: [], sensitive: [] };
    expect(await json(folderWith(FACTORY))).toEqual({
      resources: [
        { address: 'data.example_zones.all', values: { region: null }, unknown: ['/region'], sensitive: [] },
        {
          address: bucket('data'),
          file: 'teams/data.yaml',
          values: { owner: 'analysts', token: null, rule: [] },
          ...known,
        },
        {
          address: bucket('web'),
          file: 'teams/web.yaml',
          values: { owner: 'shop', token: null, rule: [{ age: 7 }, { age: 30 }] },
          unknown: [],
          sensitive: ['/token'],
        },
        {
          address: 'module.team["web"].example_grant.this[0]',
          file: 'teams/web.yaml',
          values: { bucket: null, owner: 'shop' },
          unknown: ['/bucket'],
          sensitive: [],
        },
      ],
      incomplete: [{ address: 'example_probe.zone', reason: 'Its for_each is not known.' }],
      diagnostics: [],
    });
  });

  test.each([
    ['text', 'txt'],
    ['markdown', 'md'],
  ])('prints %s', async (format, extension) => {
    const { code, stdout } = await tfshape(folderWith(FACTORY), `preview --format ${format}`);
    expect(code).toBe(0);
    await expect(stdout).toMatchFileSnapshot(`golden/preview.${extension}`);
  });

  test('takes --var-file', async () => {
    const { resources } = await json(folderWith({ ...FACTORY, 'eu.tfvars': 'region = "eu"' }), '--var-file eu.tfvars');
    expect(resources[0]).toMatchObject({ values: { region: 'eu' }, unknown: [] });
  });

  test('shows a secret only with --show-sensitive', async () => {
    expect((await tfshape(folderWith(FACTORY), 'preview --show-sensitive')).stdout).toContain('token = "SECRET-1"');
  });

  test('exits with 1 for a mistake in the data, and still lists the rest', async () => {
    const { code, stdout, stderr } = await tfshape(folderWith({ ...FACTORY, 'teams/data.yaml': 'ownr: a' }), 'preview');
    expect(code).toBe(1);
    expect(stderr).toContain('teams/data.yaml:1:');
    expect(stdout).toContain('owner = "shop"');
  });

  test('exits with 2 for a folder with no module', async () => {
    expect(await tfshape(folderWith(FACTORY), 'preview teams')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no module'),
    });
  });
});

describe('preview --against', () => {
  async function changed() {
    const folder = await committed({ ...FACTORY, 'teams/old.yaml': 'owner: a', 'teams/gone.yaml': 'owner: b' });
    for (const name of ['old', 'gone']) rmSync(join(folder, `teams/${name}.yaml`));
    return write(folder, {
      'teams/renamed.yaml': 'owner: a',
      'teams/new.yaml': 'owner: c',
      'teams/web.yaml': 'owner: shop\ndays: [7, 90]\ntoken: SECRET-2\n',
    });
  }

  test('tells added, removed, moved and changed resources apart, and leaves the working tree alone', async () => {
    const folder = await changed();
    const status = () => succeed('git', ['status', '--porcelain', '--ignored'], { cwd: folder });
    const before = await status();
    expect(await json(folder, '--against HEAD')).toMatchObject({
      added: [{ address: bucket('new') }],
      removed: [{ address: bucket('gone'), file: 'teams/gone.yaml' }],
      moved: [{ from: bucket('old'), to: bucket('renamed') }],
      changed: [
        {
          address: bucket('web'),
          changes: [
            { pointer: '/token', before: { sensitive: true }, after: { sensitive: true } },
            { pointer: '/rule/1/age', before: { value: 30 }, after: { value: 90 } },
          ],
        },
      ],
    });
    expect(await status()).toBe(before);
  });

  test.each([
    ['text', 'txt'],
    ['markdown', 'md'],
  ])('prints %s', async (format, extension) => {
    const { stdout } = await tfshape(await changed(), `preview --against HEAD --format ${format}`);
    expect(stdout).not.toContain('SECRET');
    await expect(stdout).toMatchFileSnapshot(`golden/preview-changes.${extension}`);
  });

  test('finds no change in comments, order or spelling', async () => {
    const folder = write(await committed(FACTORY), {
      'teams/web.yaml': '# The shop.\ntoken: "SECRET-1"\ndays:\n  - 7\n  - 30\nowner: shop\n',
    });
    expect(await json(folder, '--against HEAD')).toMatchObject({ added: [], removed: [], moved: [], changed: [] });
  });

  test('does not show a value that has become a secret, or has stopped being one', async () => {
    const open = FACTORY['team/main.tf'].replace('sensitive = true', '');
    for (const [before, after] of [
      [open, FACTORY['team/main.tf']],
      [FACTORY['team/main.tf'], open],
    ]) {
      const folder = write(await committed({ ...FACTORY, 'team/main.tf': before }), {
        'team/main.tf': after,
        'teams/web.yaml': FACTORY['teams/web.yaml'].replace('SECRET-1', 'SECRET-2'),
      });
      const { stdout } = await tfshape(folder, 'preview --against HEAD');
      expect(stdout).toContain('token: (sensitive) → (sensitive)');
    }
  });

  test('does not call a resource removed that can no longer be worked out', async () => {
    const block = (keys) => `variable "keys" {}\nresource "terraform_data" "a" {\n  for_each = toset(${keys})\n}\n`;
    const folder = write(await committed({ 'main.tf': block('["a"]') }), { 'main.tf': block('var.keys') });
    expect(await json(folder, '--against HEAD')).toMatchObject({
      removed: [],
      incomplete: [{ address: 'terraform_data.a' }],
    });
  });

  test('gives both sides a tfvars file that git ignores', async () => {
    const folder = await committed({ ...FACTORY, '.gitignore': '*.tfvars', 'terraform.tfvars': 'region = "eu"' });
    expect(await json(folder, '--against HEAD')).toMatchObject({ changed: [] });
  });

  test('takes all of a new root for added', async () => {
    const folder = write(await committed(FACTORY), { 'new/main.tf': 'resource "terraform_data" "a" {}' });
    expect(await json(folder, 'new --against HEAD')).toMatchObject({ added: [{ address: 'terraform_data.a' }] });
  });

  test('exits with 2 for a revision that does not exist', async () => {
    expect(await tfshape(await committed(FACTORY), 'preview --against nowhere')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('nowhere'),
    });
  });
});

describe("users' text stays text", () => {
  const TEXT = '| <img src=x> [a](b) ![c](d) `e` *f* \\| </table>\n# g \x1B[31m';
  const hostile = { 'teams/<b>|_a_.yaml': JSON.stringify({ owner: TEXT }) };

  test.each(['', ' --against HEAD'])('in Markdown%s', async (flag) => {
    const { stdout } = await tfshape(write(await committed(FACTORY), hostile), `preview --format markdown${flag}`);
    const html = new MarkdownIt({ html: true }).render(stdout);
    expect(html).toContain('&lt;img src=x&gt; [a](b) ![c](d) `e` *f*');
    expect(html).toContain('<td>teams/&lt;b&gt;|_a_.yaml</td>');
    expect(html).not.toMatch(/<(?:img|a|b|em|code|h1)\b/);
  });

  test('in a terminal', async () => {
    const { stdout } = await tfshape(
      folderWith({ ...FACTORY, ...hostile, 'teams/\x1B[2J.yaml': 'owner: a' }),
      'preview',
    );
    expect(stdout).toContain('<img src=x>');
    expect(stdout).not.toContain('\x1B');
  });
});

describe('a secret is in no report', () => {
  const SINKS = {
    'a sensitive variable': 'module "a" {\n  source = "./a"\n  token  = local.data.token\n}',
    'a sensitive variable, inside a text': 'module "a" {\n  source = "./a"\n  token  = "Bearer ${local.data.token}"\n}',
    'a sensitive output': 'output "a" {\n  value     = local.data.token\n  sensitive = true\n}',
    'sensitive()': 'resource "terraform_data" "a" {\n  input = sensitive(local.data.token)\n}',
    'sensitive() round its mapping': 'resource "terraform_data" "a" {\n  input = sensitive(local.data).token\n}',
  };

  test.each(Object.entries(SINKS))('when it reaches %s', async (_, sink) => {
    const folder = folderWith({
      'a/main.tf': 'variable "token" {\n  sensitive = true\n}\n',
      'data.yaml': '{ token: SECRET-1, retension: 1 }\n',
      'main.tf': `locals {
  data = yamldecode(file("data.yaml"))
}
resource "terraform_data" "b" {
  input = [try(local.data.retention, 1), local.data.token, jsonencode({ a = local.data.token }), tonumber(local.data.token)]
}
${sink}
`,
    });
    for (const command of ['validate', 'validate --format json', 'preview', 'preview --format json']) {
      const { code, stdout, stderr } = await tfshape(folder, command);
      expect(code, command).toBe(1);
      expect(stdout + stderr, command).not.toContain('SECRET');
    }
  });

  test.each([
    ['an alias', 'local.data.token', 'local.data.copy', 'token: &shared SECRET\ncopy: *shared'],
    ['a key', 'local.data.tokens', '{ for token in local.data.tokens : token => 1 }', 'tokens: [SECRET]'],
    ['the text of its file', 'local.data.token', 'file("data.yaml")', 'token: SECRET'],
    ['a text that holds it', 'jsondecode(local.data.text).token', 'local.data.text', `text: '{"token": "SECRET"}'`],
  ])('when a resource gets it through %s', async (_, secret, input, data) => {
    const folder = folderWith({
      'data.yaml': data,
      'main.tf': `locals {
  data = yamldecode(file("data.yaml"))
}
output "a" {
  value     = ${secret}
  sensitive = true
}
resource "terraform_data" "b" {
  input = ${input}
}
`,
    });
    expect((await tfshape(folder, 'preview --format json')).stdout).not.toContain('SECRET');
    expect((await tfshape(folder, 'preview --show-sensitive')).stdout).toContain('SECRET');
  });
});

describe('links', () => {
  test('to a file or a folder in the repository are followed', async () => {
    const folder = await committed({
      'live/main.tf': FACTORY['main.tf'],
      'live/team/main.tf': FACTORY['team/main.tf'],
      'shared/web.yaml': 'owner: a\ndayz: [1]\n',
    });
    symlinkSync('../shared', join(folder, 'live/teams'));
    for (const path of ['.', 'live'])
      expect((await validate(folder, path)).found, path).toEqual([expect.stringMatching(/web\.yaml:2 unread-key$/)]);
  });

  test('by which two roots read one file give it all its readers', async () => {
    const reader = (key) =>
      `output "a" {\n  value = [yamldecode(file("data.yaml")).name, yamldecode(file("data.yaml")).${key}]\n}\n`;
    const folder = await committed({
      'a/main.tf': reader('size'),
      'b/main.tf': reader('zone'),
      'a/data.yaml': 'name: a\nsize: 1\nzone: b\n',
    });
    symlinkSync('../a/data.yaml', join(folder, 'b/data.yaml'));
    expect((await validate(folder, '.')).found).toEqual([]);
  });

  test('out of the repository lead to unknown values', async () => {
    const outside = folderWith({ 'private.txt': 'SECRET-1' });
    const calls = ['file("link")', 'filebase64("link")', 'templatefile("link", {})', 'fileset("folder", "*")'];
    const folder = await committed({ 'main.tf': `resource "terraform_data" "a" {\n  input = [${calls}]\n}\n` });
    symlinkSync(join(outside, 'private.txt'), join(folder, 'link'));
    symlinkSync(outside, join(folder, 'folder'));
    expect((await json(folder)).resources[0].unknown).toEqual(calls.map((_, index) => `/input/${index}`));
  });
});
