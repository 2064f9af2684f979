// The functions that read files or write formats, against `terraform console` on the same folder.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files.js';
import { anyData } from '../support/inputs.js';
import { tfshape } from '../support/programs.js';
import { consoleValue } from '../support/terraform.js';

/** Compares each call, whose value is `(fails)` where it fails. `local.samples` holds the samples. */
async function expectSame(calls, { files = {}, links = {}, samples = [] } = {}) {
  const entries = calls.map((call, index) => `    ${index} = try(${call}, "(fails)")\n`);
  const folder = folderWith({
    ...files,
    'samples.json': samples,
    'main.tf': `locals {
  samples = jsondecode(file("samples.json"))
  results = {\n${entries.join('')}  }
}
resource "terraform_data" "results" {
  input = local.results
}
`,
  });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  const expected = await consoleValue(folder, 'local.results');
  const [{ values }] = JSON.parse((await tfshape(folder, 'preview --format json')).stdout).resources;
  const differences = calls
    .map((call, index) => ({ call, sample: samples[index], terraform: expected[index], tfshape: values.input[index] }))
    .filter(({ terraform, tfshape }) => JSON.stringify(terraform) !== JSON.stringify(sorted(tfshape)));
  expect(differences.slice(0, 10)).toEqual([]);
}

function sorted(data) {
  if (data === null || typeof data !== 'object') return data;
  if (Array.isArray(data)) return data.map(sorted);
  const entries = Object.entries(data).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return Object.fromEntries(entries.map(([key, value]) => [key, sorted(value)]));
}

function expectSameOn(name, arbitrary) {
  const samples = fc.sample(arbitrary, 600);
  return expectSame(
    samples.map((_, index) => `${name}(local.samples[${index}])`),
    { samples },
  );
}

function textOf(pieces, maxLength) {
  return fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));
}

test('yamlencode of any data', () => expectSameOn('yamlencode', anyData));

test('yamlencode of long texts and keys', () => {
  const words = ['word', 'a-much-longer-word', ' ', ' ', ' ', 'é', '"'];
  const text = fc.oneof(
    textOf(words, 60),
    textOf([...words, '\n', '\n'], 12),
    textOf([...words, '\n', '\t', '😀', '\u00A0', '\x1B', '\x7F', '\u0085'], 30),
  );
  const keyed = (value) => fc.tuple(text, value).map((entry) => Object.fromEntries([entry]));
  const inner = fc.oneof(text, fc.array(text, { maxLength: 2 }), keyed(text));
  return expectSameOn('yamlencode', fc.oneof(inner, fc.array(inner, { maxLength: 2 }), keyed(inner)));
});

test('csvdecode', () => {
  const body = textOf(['a', 'b', ',', ',', '"', '""', '"x,y"', ' ', '\n', '\n', '\r\n', '\r', 'é', '#'], 7);
  const header = fc.constantFrom('', 'a\n', 'a,b\n', 'a,b\r\n', '\uFEFFa,b\n', '\uFEFF"a"\n', '\n"a",\n');
  return expectSameOn(
    'csvdecode',
    fc.tuple(header, body).map((parts) => parts.join('')),
  );
});

test('fileset', () => {
  const names = [
    'a.yaml',
    'b.yml',
    '.c.yaml',
    'A.YAML',
    'x (1).yaml',
    '!n.yaml',
    'a+b.yaml',
    '[1].yaml',
    'é.yaml',
    '1',
  ];
  const paths = ['', 'sub/', 'sub/deep/', '.dot/', 'dir.yaml/'].flatMap((folder) => names.map((name) => folder + name));
  const patterns = String.raw`* ** **/* *.yaml **/*.yaml **.yaml */*.yaml */** sub/** sub/**/*.yml **/deep/* ?.yaml
    *.y*ml *.{yaml,yml} **/*.{yaml,yml} {sub,.dot}/*.yml {a}.yaml *.y{a,}ml {1..3}
    [ab].* [a-b].* [^a].* [!a].* [^_]*.yaml \[1\].yaml [1].yaml !n.yaml !* a+b.yaml *(1).yaml +(a).yaml *.ya?ml a|b
    ./*.yml sub/../*.yml ../d/*.yml sub//*.yml /*.yml a.yaml sub sub/ none/* . sub/**.yml s**/b.yml .*
    link/* linked.*`.split(/\s+/);
  const calls = [
    ...patterns.map((pattern) => `fileset("d", ${JSON.stringify(pattern)})`),
    ...['d/', './d/sub/..', 'none', 'd/a.yaml', 'd/link'].map((folder) => `fileset("${folder}", "*.yml")`),
    'fileset("", "d/*.yml")',
    'fileset("d", "")',
  ];
  return expectSame(calls, {
    files: Object.fromEntries(paths.map((path) => [`d/${path}`, ''])),
    links: { 'd/link': 'sub', 'd/linked.yaml': 'a.yaml' },
  });
});

test('file, fileexists and the hashes of files', () => {
  const files = {
    plain: 'a\n',
    empty: '',
    windows: '\uFEFFa\r\nb\r\n',
    decomposed: 'e\u0301',
    binary: Buffer.from([0xff, 0xfe, 0, 1]),
    'folder/a': '',
  };
  const functions =
    'file fileexists filebase64 filebase64sha256 filebase64sha512 filemd5 filesha1 filesha256 filesha512';
  const paths = [...Object.keys(files), 'folder', 'none', 'link', 'broken'];
  return expectSame(
    functions.split(' ').flatMap((name) => paths.map((path) => `${name}("${path}")`)),
    { files, links: { link: 'plain', broken: 'none' } },
  );
});

const TEMPLATES = [
  ...['', 'a\n', '${n}', '${list}', '${none}', '${s}\n', '${n} ${b}', '$${s} %%{if} $$ % \\n "q"', 'a\r\n${s}\r\n'],
  ...['${missing}', '${try(missing, 1)}', '${var.s}', '${upper(s)}', '${', '%{ if b }', '${list} ', '${none} '],
  '\uFEFFa ${s}',
  '%{ if b }yes%{ else }no%{ endif }',
  '%{ if !b }${missing}%{ endif }',
  '%{ for i, x in list ~}\n  ${i}=${x}\n%{ endfor ~}\n',
  '%{ for k, v in map ~}\r\n${k}: ${v}\r\n%{~ endfor }\r\n\r\nend',
  'a  \n\n  ${~ s ~}  \n\n  b',
  'a\n  %{~ if b ~}\n\n  x\n  %{~ endif ~}\n  b',
  '${jsonencode({\n  a = [for x in list : x]\n})}',
  '${yamlencode(map)}',
];
const VARIABLES = '{ s = "text", n = 1.50, b = true, none = null, list = ["x", "y"], map = { b = 1, a = 2 } }';

test('templatefile', () =>
  expectSame(
    [
      ...TEMPLATES.map((_, index) => `templatefile("t${index}", ${VARIABLES})`),
      ...['{}', '[]', 'null', '"a"', 'tomap({ a = 1 })'].map((variables) => `templatefile("t1", ${variables})`),
      'templatefile("none", {})',
    ],
    { files: Object.fromEntries(TEMPLATES.map((text, index) => [`t${index}`, text])), samples: TEMPLATES },
  ));

test('templatestring', () =>
  expectSame(
    TEMPLATES.map((_, index) => `templatestring(local.samples[${index}], ${VARIABLES})`),
    { samples: TEMPLATES },
  ));

test('character sets and name-based UUIDs', () =>
  expectSame([
    ...['UTF-16LE', 'utf-16le', 'UTF-8'].flatMap((charset) => [
      ...['', 'a é 😀'].map((text) => `textencodebase64("${text}", "${charset}")`),
      ...['YQDpAA==', 'YQ==', '/w==', '//5hAA==', '!'].map((text) => `textdecodebase64("${text}", "${charset}")`),
    ]),
    ...['dns', 'url', 'oid', 'x500', 'DNS', '743ac3c0-3bf7-4a5b-9e6c-59360447c757', 'other'].map(
      (namespace) => `uuidv5("${namespace}", "é.example.com")`,
    ),
  ]));
