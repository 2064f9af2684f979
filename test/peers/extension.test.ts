import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../../packages/language-server/test/support.js';
import { folderWith, ROOT, read } from '../support/files.js';
import { startEditor } from '../support/language-client.js';
import { succeed } from '../support/programs.js';

test('the server runs from the unpacked .vsix', async () => {
  const folder = folderWith();
  await succeed('npm', ['run', 'vsix', '--', join(folder, 'tfshape.vsix')]);
  await succeed('unzip', ['-q', 'tfshape.vsix'], { cwd: folder });
  const extension = join(folder, 'extension');
  const { main, version } = JSON.parse(read(extension, 'package.json'));
  expect(version).toBe(JSON.parse(read(ROOT, 'packages/cli/package.json')).version);
  expect(read(extension, 'THIRD-PARTY-LICENSES.txt')).toContain('vscode-languageclient');
  expect(existsSync(join(extension, 'node_modules'))).toBe(false);

  // The file that the extension names, with the arguments that VS Code's client adds.
  const [server] = /server\/[\w.]+\.cjs/.exec(read(extension, main));
  const command = [join(extension, server), 'lsp', '--stdio', `--clientProcessId=${process.pid}`];
  const editor = await startEditor(folderWith(PROJECT), { command });
  await editor.type('data/web.yaml', 'nm‸ae: web\n');
  await editor.shows('data/web.yaml', ['unknown-attribute']);
  expect((await editor.completions('data/web.yaml')).get('name')).toBe('name: web\n');
  expect(await editor.quit()).toBe(0);
});
