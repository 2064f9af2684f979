import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { VM_YAML } from '../../../test/support/inputs.js';
import { validation, variable } from '../../../test/support/modules.js';
import { tfshape } from '../../../test/support/programs.js';

const FILE = 'a,b:%<&>.yaml';
const folder = folderWith({
  'app/variables.tf': variable('x', validation('var.x == ""', 'var.x')),
  [FILE]: 'x: "100% [a](b) {0} <i> \\e[31m \\n::error::injected \\uFFFF"\n',
  'wide.yaml': `${VM_YAML}metadata: {名前: "値",\tv: 1.10}\n`,
  'clean.yaml': 'x: ""\n',
});
const report = async (format) =>
  (await tfshape(folder, ['validate', '--module', 'app', '--format', format, FILE, 'clean.yaml'])).stdout;

test('github annotations escape what would end a property or a command', async () => {
  expect(await report('github')).toMatchInlineSnapshot(`
    "::error file=a%2Cb%3A%25<&>.yaml,line=1,endLine=1,col=4,endColumn=59,title=condition::100%25 [a](b) {0} <i> �[31m ::error::injected ￿
    Checked 2 files: 1 error.
    "
  `);
});

test('junit has a case for each file, and escapes XML', async () => {
  expect(await report('junit')).toMatchInlineSnapshot(`
    "<?xml version="1.0" encoding="UTF-8"?>
    <testsuites name="tfshape" tests="2" failures="1" errors="0">
      <testsuite name="tfshape" tests="2" failures="1" errors="0" skipped="0">
        <testcase classname="tfshape" name="a,b:%&#60;&#38;&#62;.yaml" file="a,b:%&#60;&#38;&#62;.yaml"><failure type="condition" message="100% [a](b) {0} &#60;i&#62; �[31m ::error::injected �">a,b:%&#60;&#38;&#62;.yaml:1:4: error: 100% [a](b) {0} &#60;i&#62; �[31m ::error::injected � [condition]</failure></testcase>
        <testcase classname="tfshape" name="clean.yaml" file="clean.yaml"/>
      </testsuite>
    </testsuites>
    "
  `);
});

test('sarif encodes addresses, and keeps text from becoming a link', async () => {
  const [{ results, tool }] = JSON.parse(await report('sarif')).runs;
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('a%2Cb%3A%25%3C%26%3E.yaml');
  expect(results[0].message.text).toContain('\\[a\\](b) {{0}}');
  expect(tool.driver.rules).toMatchObject([{ id: 'condition', fullDescription: { text: expect.any(String) } }]);
});

test('pretty output passes no control character on', async () => {
  expect((await report('pretty')).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('the caret allows for wide characters and tabs', async () => {
  const { stdout } = await tfshape(folder, 'validate --schema compute-vm wide.yaml');
  expect(stdout).toContain(`  7 | metadata: {名前: "値", v: 1.10}\n    | ${' '.repeat(26)}^^^^\n`);
});

test.each([
  [{}, false],
  [{ CI: 'true' }, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
])('in a pipe with %j, colour is %s', async (env, coloured) => {
  expect((await tfshape(folder, 'validate --schema compute-vm wide.yaml', { env })).stdout.includes('\x1B[')).toBe(
    coloured,
  );
});
