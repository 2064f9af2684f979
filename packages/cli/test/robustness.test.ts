import { expect, test } from 'vitest';
import { folderWith, ROOT, read } from '../../../test/support/files.js';
import { VM_YAML } from '../../../test/support/inputs.js';
import { validation, variable } from '../../../test/support/modules.js';
import { CLI, execute, validate } from '../../../test/support/programs.js';

const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=512' } };
const nested = (opener, closer) => opener.repeat(50_000) + closer.repeat(50_000);
const levels = (line) => Array.from({ length: 12 }, (_, level) => line(level)).join('\n');
const tenfold = (item) => Array(10).fill(item).join(', ');
const LIST = `[${Array(1000).fill(1)}]`;
const LOOPS = `[for a in ${LIST} : [for b in ${LIST} : [for c in ${LIST} : c]]]`;

test.each(
  [
    ['bomb.yaml', levels((n) => `a${n}: &a${n} [${tenfold(n ? `*a${n - 1}` : 'x')}]`), 'limit'],
    [
      'merges.yaml',
      levels(
        (n) => `a${n}: &a${n} {${Array.from({ length: 10 }, (_, key) => `k${key}: {<<: ${n ? `*a${n - 1}` : '{}'}}`)}}`,
      ),
      'limit',
    ],
    ['cycle.yaml', 'a: &a\n  b: *a\n', 'syntax'],
    ['lists.yaml', `a: ${nested('[', ']')}`, 'limit'],
    ['maps.yaml', `a: ${nested('{a: ', '}')}`, 'limit'],
    ['dashes.yaml', `${'- '.repeat(50_000)}a`, 'limit'],
    ['deep.json', `{"a": ${nested('[', ']')}}`, 'limit'],
    ['deep.tfvars.json', nested('{"a":', '}'), 'limit'],
    ['deep.tfvars', `a = ${nested('[', ']')}`, 'limit'],
    ['deep.tf', `module "a" {\n  b = ${nested('(', ')')}\n}`, 'limit'],
    ['loops.tfvars', `tags = ${LOOPS}`, 'limit'],
    ['binary.yaml', Buffer.from([0x89, 0x50, 0, 0xff]), 'encoding'],
    ['utf-16.yaml', Buffer.from(`\uFEFF${VM_YAML}`, 'utf16le'), 'encoding'],
    ['dense.tfvars', `tags = [${'1,'.repeat(4_000_000)}]`, 'limit'],
    ['huge.yaml', Buffer.alloc(17 * 2 ** 20, '#'), 'limit'],
  ].map(([file, content, code]) => ({ file, content, code })),
)('$file gets an error that names it', async ({ file, content, code }) => {
  const report = await validate(folderWith({ [file]: content }), `--partial --schema compute-vm ${file}`, SMALL_HEAP);
  expect(report).toMatchObject({ code: 1, stderr: '', diagnostics: [{ file, code }] });
});

test('a condition with no end in sight is given up', async () => {
  const folder = folderWith({
    'variables.tf': variable('x', validation(`length(${LOOPS}) > var.x`)),
    'a.yaml': 'x: 1',
  });
  expect((await validate(folder, '--module . a.yaml', SMALL_HEAP)).found).toEqual(['a.yaml:1 limit']);
});

test.each([
  ['a $ref loop', { 's.json': { $ref: '#/definitions/a', definitions: { a: { allOf: [{ $ref: '#' }] } } } }],
  ['a $ref loop across files', { 's.json': { $ref: 't.json' }, 't.json': { $ref: 's.json' } }],
  ['50,000 levels', { 's.json': nested('{"not":', '}').replace(':}', ':{}}') }],
])('a schema with %s is refused', async (_, files) => {
  const report = await validate(folderWith({ ...files, 'a.yaml': 'a: 1' }), '--schema s.json a.yaml', SMALL_HEAP);
  expect(report).toMatchObject({ code: 2, stderr: '', diagnostics: [{ file: 's.json', code: 'invalid-schema' }] });
});

test('a closed pipe is no error, and does not change the verdict', async () => {
  const folder = folderWith({
    'a.yaml': VM_YAML + Array.from({ length: 5000 }, (_, index) => `key${index}: 1\n`).join(''),
  });
  const script = 'set -o pipefail; "$0" "$1" validate --schema compute-vm a.yaml | head -1';
  expect(await execute('bash', ['-c', script, process.execPath, CLI], { cwd: folder })).toMatchObject({
    code: 1,
    stderr: '',
  });
});

const SAVED = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  BOM: (text) => `\uFEFF${text}`,
  'no final newline': (text) => text.trimEnd(),
  'trailing spaces and tabs': (text) => text.replaceAll('\n', ' \t\n'),
  comments: (text) => text.replaceAll('\n', ' # ünï 日本\n').replace(/(\.json) #.*/, '$1'),
};

test.each(Object.entries(SAVED))('the example mistakes give the same report with %s', async (_, save) => {
  const copy = (change) =>
    folderWith(
      Object.fromEntries(
        ['db.yaml', 'web.tfvars'].map((name) => [name, change(read(ROOT, 'examples/mistakes', name))]),
      ),
    );
  const [clean, saved] = await Promise.all(
    [copy(String), copy(save)].map((folder) => validate(folder, '--schema compute-vm .')),
  );
  expect([saved, clean.found.length]).toEqual([clean, 5]);
});

test.each([
  ['a.yaml', VM_YAML.replace('  - ', '\t- '), 'tab'],
  ['a.yaml', VM_YAML.replace('zone: ', 'zone:\u00A0'), 'no-break space'],
  ['a.yaml', `\`\`\`yaml\n${VM_YAML}`, 'code fence'],
  ['a.yaml', 'description: !important\nname: a', 'this tag'],
  ['a.json', '\uFEFF{}', 'byte order mark'],
  ['a.tfvars', 'name = “app”', 'straight double quotes'],
])('%s that Terraform refuses for how it was saved gets the cause', async (file, text, cause) => {
  expect(
    (await validate(folderWith({ [file]: text }), `--schema compute-vm ${file}`)).diagnostics[0].message,
  ).toContain(cause);
});
