import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll } from '../../../test/support/checkout.js';
import { folderWith } from '../../../test/support/files.js';
import { VM_YAML } from '../../../test/support/inputs.js';
import { tfshape } from '../../../test/support/programs.js';
import { printSarif } from '../src/reporters/sarif.js';

const FILES = { 'infra/my vm.yaml': `${VM_YAML}machine_typ: e2-small\n`, 'other/README.md': '' };
const report = async (cwd, format, path, env = {}) =>
  (await tfshape(cwd, ['validate', '--schema', 'compute-vm', '--format', format, path], { env })).stdout;

test.each([
  ['infra', 'my vm.yaml'],
  ['other', '../infra'],
])("from %s, the path of %s starts at the repository's root", async (working, path) => {
  const cwd = join(await commitAll(folderWith(FILES)), working);
  expect(await report(cwd, 'github', path)).toContain('file=infra/my vm.yaml,');
  expect(await report(cwd, 'sarif', path)).toContain('"uri":"infra/my%20vm.yaml"');
});

test('a checkout without git starts at GITHUB_WORKSPACE', async () => {
  const root = folderWith(FILES);
  expect(await report(join(root, 'infra'), 'github', '.', { GITHUB_WORKSPACE: root })).toContain(
    'file=infra/my vm.yaml,',
  );
});

test('SARIF has the texts that GitHub requires of any rule, and links to related places', () => {
  const span = { line: 2, column: 1, endLine: 2, endColumn: 4 };
  const related = [{ file: 'main.tf', ...span, message: 'It is read here.' }];
  const diagnostic = {
    file: 'a.yaml',
    ...span,
    pointer: '/a',
    severity: 'error',
    code: 'own',
    message: 'Wrong.',
    related,
  };
  const [{ tool, results }] = JSON.parse(
    printSarif({ files: [], unchecked: [], diagnostics: [diagnostic, diagnostic] }),
  ).runs;
  const text = { text: expect.stringContaining('own') };
  expect(tool.driver.rules).toMatchObject([{ id: 'own', shortDescription: text, fullDescription: text, help: text }]);
  expect(results[0]).toMatchObject({
    message: { text: 'Wrong. [It is read here.](1)' },
    relatedLocations: [{ id: 1, physicalLocation: { artifactLocation: { uri: 'main.tf' }, region: { startLine: 2 } } }],
  });
  expect(results[0].partialFingerprints).not.toEqual(results[1].partialFingerprints);
});
