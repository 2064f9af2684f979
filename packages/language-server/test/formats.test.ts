import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { startEditor, textAt } from '../../../test/support/language-client.js';
import { APP, crlf, FORMATS, PROJECT } from './support.js';

describe.each(FORMATS)('in $name', ({ file, text, key, string, unfinished, hasComments }) => {
  const size = `${key('size')}1`;
  const open = async (marked) => {
    const editor = await startEditor(folderWith(PROJECT));
    await editor.type(file, marked);
    return editor;
  };

  test('a diagnostic underlines the key in unsaved text, and its fixes clear it', async () => {
    const editor = await open(text(`${size}, ‸${key('mdoe')}${string('ro')}`));
    const diagnostics = await editor.diagnostics(file);
    expect(diagnostics).toMatchObject([
      {
        code: 'unknown-attribute',
        severity: 1,
        source: 'tfshape',
        message: expect.stringContaining('Did you mean mode?'),
      },
    ]);
    expect(textAt(editor.textOf(file), diagnostics[0].range)).toMatch(/^"?mdoe"?$/);

    const fixes = await editor.fixes(file);
    expect([...fixes.keys()]).toEqual([
      'Rename to mode',
      ...(hasComments ? ['Ignore unknown-attribute on this line'] : []),
    ]);
    expect(fixes.get('Rename to mode')).toBe(text(`${size}, ${key('mode')}${string('ro')}`));
    for (const fixed of fixes.values()) {
      expect(fixed).not.toMatch(/(?<!\r)\n/);
      await editor.type(file, fixed);
      expect(await editor.diagnostics(file)).toEqual([]);
    }
  });

  test('a fix adds what is required', async () => {
    const editor = await open(text(`‸${key('boot')}true`));
    expect((await editor.fixes(file)).get('Add size')).toContain(key('size').trim());
  });

  test('a fix moves a key to its level', async () => {
    // In code, an unknown key's value counts as a secret if the module has any, and a secret is never moved.
    const variables = APP.slice(0, APP.indexOf('variable "password"'));
    const editor = await startEditor(folderWith({ ...PROJECT, 'app/variables.tf': variables }));
    await editor.type(file, text(`${size}, ‸${key('region')}${string('eu')}`));
    const moved = (await editor.fixes(file)).get('Move to region');
    expect(moved).toContain(`${key('region')}${string('eu')}`);
    await editor.type(file, moved);
    expect(await editor.diagnostics(file)).toEqual([]);
  });

  test('completion offers the keys that are not set, the required one first, and then values', async () => {
    const editor = await open(text('‸'));
    const keys = await editor.completions(file);
    expect([...keys.keys()]).toEqual(['size', 'mode', 'boot']);
    expect(keys.get('size')).toBe(text(key('size')));

    await editor.type(file, text(`${key('mo‸')}${string('ro')}`));
    expect((await editor.completions(file)).get('mode')).toBe(text(`${key('mode')}${string('ro')}`));

    for (const typed of ['‸', 'r‸', '"‸"', '"r‸']) {
      await editor.type(file, text(key('mode') + typed));
      expect(await editor.completions(file), typed).toEqual(
        new Map(['ro', 'rw'].map((value) => [value, text(key('mode') + string(value))])),
      );
    }
    await editor.type(file, text(`${key('boot')}‸`));
    expect([...(await editor.completions(file)).keys()]).toEqual(['true', 'false']);
  });

  test('completion works in a file that ends at the cursor', async () => {
    const editor = await open(unfinished);
    expect((await editor.completions(file)).get('size')).toBe(unfinished.replace(/"?si‸/, key('size')));
    expect((await editor.diagnostics(file)).map(({ code }) => code)).toContain('syntax');
  });

  test('hover gives the type, description, default and rules', async () => {
    const editor = await open(text(`${size}, ${key('mo‸de')}${string('ro')}`));
    const { contents, range } = await editor.ask('hover', file);
    expect(contents).toEqual({
      kind: 'plaintext',
      value: 'mode: string\n\nHow the disk is attached.\n\nDefault: "rw"\n\n- Must be "ro" or "rw".',
    });
    expect(textAt(editor.textOf(file), range)).toMatch(/^"?mode"?$/);
  });

  test('definition leads to the attribute', async () => {
    const editor = await open(text(size).replace('label', 'lab‸el'));
    const [{ uri, range }, ...others] = await editor.ask('definition', file);
    expect([editor.fileOf(uri), textAt(crlf(APP), range), others]).toEqual(['app/variables.tf', 'label', []]);
    await editor.type(file, text(`${key('si‸ze')}1`));
    expect(textAt(crlf(APP), (await editor.ask('definition', file))[0].range)).toBe('size');
  });
});
