import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND_CODES } from '../packages/core/dist/index.js';
import { folderWith, ROOT, read, write } from './support/files.js';
import { VM_YAML } from './support/inputs.js';
import { SERVICE, variable } from './support/modules.js';
import { execute, succeed, tfshape, typeErrors } from './support/programs.js';

const PACKAGES = ['schemas', ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`)];
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ...PACKAGES.map((folder) => `${folder}/README.md`),
];
const MARKS = '<!-- BEGIN TFDOC -->\n<!-- END TFDOC -->\n';

function blocksOf(language, pages = PAGES) {
  const fence = new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\`$`, 'gm');
  return pages.flatMap((page) => [...read(ROOT, page).matchAll(fence)].map(([, text]) => ({ page, text })));
}

test('the generated files are current', async () => {
  const { code, stdout } = await execute(join(ROOT, 'node_modules/.bin/tsx'), ['scripts/generate.ts', '--check']);
  expect([stdout, code]).toEqual(['', 0]);
});

test.each(blocksOf('console'))('the output in $page is real', async ({ text }) => {
  const [command, ...output] = text.split('\n');
  expect((await tfshape(ROOT, command.replace('$ tfshape ', ''))).stdout.trimEnd()).toBe(output.join('\n').trimEnd());
});

test.each(blocksOf('ts'))('an example in $page compiles, and prints what it says', async ({ text }) => {
  const project = folderWith({
    'package.json': { type: 'module' },
    'modules/app/variables.tf': SERVICE,
    'example.ts': text,
  });
  mkdirSync(join(project, 'node_modules/@tfshape'), { recursive: true });
  for (const folder of PACKAGES)
    symlinkSync(join(ROOT, folder), join(project, 'node_modules/@tfshape', folder.split('/').at(-1)));
  expect(await typeErrors(project, 'example.ts')).toBe('');
  expect(await succeed(join(ROOT, 'node_modules/.bin/tsx'), ['example.ts'], { cwd: project })).toBe(
    `${/; \/\/ (.*)/.exec(text)[1]}\n`,
  );
});

test('the steps of the factory page for generated wiring work', async () => {
  const pages = ['docs/factory.md'];
  const project = folderWith({ 'modules/app/variables.tf': SERVICE, 'apps/web.yaml': blocksOf('yaml', pages)[0].text });
  const commands = blocksOf('sh', pages).flatMap(({ text }) => text.match(/(?<=^tfshape ).*/gm));
  expect(commands).toHaveLength(4);
  for (const command of commands) expect(await tfshape(project, command), command).toMatchObject({ code: 0 });
});

test('the first steps of the factory page work on the example', async () => {
  const project = folderWith();
  cpSync(join(ROOT, 'examples/teams'), project, { recursive: true });
  expect((await tfshape(project, 'validate teams/web.yaml')).code).toBe(1);
  expect((await tfshape(project, 'validate --fix')).code).toBe(0);
  expect((await tfshape(project, 'preview')).stdout).toContain('tier = "large", deletion_protection = true');
});

test("the configuration page's tfshape.yaml is valid", async () => {
  const project = folderWith({ 'tfshape.yaml': blocksOf('yaml', ['docs/configuration.md'])[0].text });
  expect((await tfshape(project, 'validate tfshape.yaml')).code).toBe(0);
});

test.each(COMMAND_CODES)('the example of $code gives it', async ({ code, example }) => {
  const project = write(
    folderWith({ 'plain.yaml': VM_YAML, 'empty-folder/.keep': '', 'loop.schema.json': { $ref: '#' } }),
    {
      'utf-16.yaml': Buffer.from(VM_YAML, 'utf16le'),
      'deep.yaml': '['.repeat(1000),
      'bad-config/tfshape.yaml': 'input: []',
      'bad-config/a.yaml': '',
      'moved/tfshape.yaml': 'inputs: [{files: "vms/*"}]',
      'layered/variables.tf': variable('labels'),
      'layered/terraform.tfvars': 'labels = { team = "web" }',
      'layered/ci.auto.tfvars': 'labels = { build = "1" }',
      'unnamed-disk.yaml': 'attached_disks: [{size: 10}]',
      'unpaired/README.md': '<!-- BEGIN TOC -->',
      'untidy/README.md': MARKS,
      'untidy/variables.tf': variable('b', 'description = "B"') + variable('a'),
    },
  );
  const { stdout, stderr } = await tfshape(project, example.replace('tfshape ', ''));
  expect(stdout + stderr).toContain(`[${code}]`);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...read(ROOT, page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
