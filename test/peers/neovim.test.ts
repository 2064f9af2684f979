import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { crlf, PROJECT } from '../../packages/language-server/test/support.js';
import { folderWith, ROOT, read } from '../support/files.js';
import { CLI, succeed } from '../support/programs.js';

test.each([
  ['data/web.yaml', 'name: web\ndisks: [{ label: 🚀, size: 1, mdoe: ro }]\n', 'region: "eu"\n'],
  ['app/dev.tfvars', 'name = "web"\ndisks = [{ label = "🚀", size = 1, mdoe = "ro" }]\n', 'region = "eu"\n'],
])(
  "with the manual's lines, Neovim shows a diagnostic, applies its fix and completes a key in %s",
  async (file, text, added) => {
    const home = folderWith({ 'init.lua': /```lua\n([^`]*)/.exec(read(ROOT, 'docs/editor.md'))[1] });
    symlinkSync(CLI, join(home, 'tfshape'));
    const project = folderWith({ ...PROJECT, [file]: crlf(text) });
    const env = { PATH: home + delimiter + process.env.PATH, XDG_STATE_HOME: home, XDG_CACHE_HOME: home };
    const args = [
      '--headless',
      '--clean',
      '-u',
      join(home, 'init.lua'),
      '-S',
      join(ROOT, 'test/peers/neovim.lua'),
      file,
    ];
    expect(JSON.parse(await succeed('nvim', args, { cwd: project, env }))).toEqual({
      message: expect.stringContaining('Did you mean mode?'),
      underlined: 'mdoe',
    });
    expect(read(project, file)).toBe(crlf(text.replace('mdoe', 'mode') + added));
  },
);
