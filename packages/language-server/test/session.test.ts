import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, write } from '../../../test/support/files.js';
import { startEditor } from '../../../test/support/language-client.js';
import { CLI } from '../../../test/support/programs.js';
import { APP, PROJECT } from './support.js';

const WEB = 'data/web.yaml';
const WITH_COLOUR = `${APP}variable "colour" {}\n`;

test('an unsaved module updates the open files that depend on it, until it is closed', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  await editor.type(WEB, 'name: web\ncolour: red\n');
  await editor.shows(WEB, ['unknown-attribute']);
  await editor.type('app/variables.tf', WITH_COLOUR);
  await editor.shows(WEB, []);
  await editor.close('app/variables.tf');
  await editor.shows(WEB, ['unknown-attribute']);
  await editor.close(WEB);
  await editor.shows(WEB, []);
});

test('so does an unsaved defaults file', async () => {
  const config = 'inputs: [{files: "data/*", module: app, defaults: defaults.yaml}]';
  const editor = await startEditor(folderWith({ ...PROJECT, 'tfshape.yaml': config, 'defaults.yaml': 'note: a' }));
  await editor.type(WEB, 'region: eu\n');
  await editor.shows(WEB, ['missing-attribute']);
  await editor.type('defaults.yaml', 'name: web');
  await editor.shows(WEB, []);
});

test('a change on disk is noticed with no word from the editor', async () => {
  const root = folderWith({ ...PROJECT, 'next/variables.tf': APP });
  const editor = await startEditor(root);
  await editor.type(WEB, 'name: web\ncolour: red\n');
  await editor.shows(WEB, ['unknown-attribute']);
  write(root, { 'app/variables.tf': WITH_COLOUR });
  await editor.shows(WEB, []);

  rmSync(join(root, 'app'), { recursive: true });
  renameSync(join(root, 'next'), join(root, 'app'));
  await editor.shows(WEB, ['unknown-attribute']);
  write(root, { 'app/colour.tf': 'variable "colour" {}' });
  await editor.shows(WEB, []);
});

test('a call says that it was not checked, until its module is installed', async () => {
  const root = folderWith({ '.git/HEAD': '' });
  const editor = await startEditor(root);
  await editor.type('main.tf', 'module "web" {\n  source = "acme/app/aws"\n  nmae = "web"\n}\n');
  expect(await editor.diagnostics('main.tf')).toMatchObject([
    {
      code: 'unchecked',
      severity: 3,
      range: { start: { line: 1 } },
      message: expect.stringContaining('terraform get'),
    },
  ]);
  write(root, {
    '.terraform/modules/web/variables.tf': APP,
    '.terraform/modules/modules.json': {
      Modules: [{ Key: 'web', Source: 'registry.terraform.io/acme/app/aws', Dir: '.terraform/modules/web' }],
    },
  });
  await editor.shows('main.tf', ['unknown-attribute']);
});

test('a broken tfshape.yaml is shown, stops nothing, and can be mended', async () => {
  const root = folderWith({ ...PROJECT, 'tfshape.yaml': 'inputs: [' });
  const editor = await startEditor(root);
  await editor.type(WEB, 'nmae: web\n‸');
  const [{ code, relatedInformation }] = await editor.diagnostics(WEB);
  expect([code, editor.fileOf(relatedInformation[0].location.uri)]).toEqual(['unchecked', 'tfshape.yaml']);
  await editor.shows('tfshape.yaml', ['invalid-config']);
  expect(await editor.ask('completion', WEB)).toBeNull();

  write(root, PROJECT);
  await editor.shows(WEB, ['unknown-attribute']);
  await editor.shows('tfshape.yaml', []);
});

test('it outlives bad input and bad messages, and exits when it is told to', async () => {
  const editor = await startEditor(folderWith(PROJECT), {
    command: [CLI, 'lsp', '--stdio', `--clientProcessId=${process.pid}`],
  });
  for (const file of [WEB, 'data/web.json', 'app/terraform.tfvars']) {
    const start = file.endsWith('.tfvars') ? 'disks = ' : '';
    for (const [text, code] of [
      ['\0‸', 'encoding'],
      [`${'['.repeat(100_000)}‸`, 'limit'],
    ]) {
      await editor.type(file, start + text);
      await editor.shows(file, [code]);
      expect((await editor.completions(file)).size).toBe(0);
    }
  }
  editor.child.stdin.write('Content-Length: 5\r\n\r\n{"a":');
  const textDocument = { uri: 'untitled:1', languageId: 'yaml', version: 1, text: 'a: 1' };
  await editor.server.sendNotification('textDocument/didOpen', { textDocument });
  await editor.server.sendNotification('textDocument/didChange', {});
  const position = { line: 99, character: 99 };
  expect(await editor.server.sendRequest('textDocument/hover', { textDocument, position })).toBeNull();

  await editor.type(WEB, 'nmae: web');
  await editor.shows(WEB, ['unknown-attribute']);
  expect(await editor.quit()).toBe(0);
});

test('an edit may be a range, and text that is overtaken is never checked', async () => {
  const editor = await startEditor(folderWith(PROJECT));
  await editor.type(WEB, '{ note: 🚀, name: web }\r\n');
  await editor.shows(WEB, []);
  const at = { line: 0, character: '{ note: 🚀, name'.length };
  const frames = Array.from({ length: 20 }, (_, index) => {
    const textDocument = { uri: editor.uriOf(WEB), version: index + 2 };
    const params = { textDocument, contentChanges: [{ range: { start: at, end: at }, text: 's' }] };
    const body = JSON.stringify({ jsonrpc: '2.0', method: 'textDocument/didChange', params });
    return `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  });
  editor.child.stdin.write(frames.join(''));
  await expect.poll(() => editor.published.at(-1).version, { timeout: 20_000 }).toBe(21);
  expect(editor.published.length).toBeLessThan(6);
  expect(JSON.stringify(editor.published.at(-1))).toContain(`name${'s'.repeat(20)}`);
});

test('it does not grow over a thousand edits', async () => {
  const probe = ['--expose-gc', '--require', join(import.meta.dirname, 'heap-probe.cjs')];
  const factory =
    'module "app" {\n  source = "../app"\n  for_each = fileset("../data", "*")\n  name = yamldecode(file("../data/${each.key}")).name\n}\n';
  const editor = await startEditor(folderWith({ ...PROJECT, 'live/main.tf': factory }), {
    command: [...probe, CLI, 'lsp'],
  });
  // If each version were kept, the thousand would hold 20 MB.
  const padding = `# ${'.'.repeat(20_000)}\n`;
  const texts = [
    (count) => [WEB, `${padding}name: web\nkey${count}: 1\n‸`],
    (count) => ['app/variables.tf', `${padding}${APP}variable "v${count}" { default = 1 }\n‸`],
    (count) => ['app/dev.tfvars', `${padding}name = "web"\nkey${count} = 1\n‸`],
  ];
  const heapAfter = async (from, to) => {
    for (let count = from; count < to; count++) {
      const [file, text] = texts[count % texts.length](count);
      await editor.type(file, text);
      await Promise.all([editor.ask('completion', file), editor.ask('codeAction', file)]);
    }
    editor.child.send('measure');
    return (await once(editor.child, 'message'))[0];
  };
  const warm = await heapAfter(0, 150);
  expect((await heapAfter(150, 1150)) - warm).toBeLessThan(3_000_000);
  expect(editor.published.length).toBeGreaterThan(1000);
});
