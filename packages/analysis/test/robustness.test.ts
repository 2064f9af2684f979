import { FUNCTIONS } from '@tfshape/hcl';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyData, mutationsOf } from '../../../test/support/inputs.js';
import { checkTree, expectMarks, previewTree, treesOf } from '../../../test/support/trees.js';

const TREES = treesOf('flows');

function resaved(tree, change) {
  const files = Object.entries(tree.files).map(([name, text]) => [name, change(text, name)]);
  return { ...tree, files: Object.fromEntries(files) };
}

// Code that splits a text at "\n---\n" finds no such line in a file from Windows.
test.each(TREES.filter(([name]) => name !== 'typo-in-third-document'))(
  '%s has the same findings with CRLF',
  (_, tree) => expectMarks(resaved(tree, (text) => text.replaceAll('\n', '\r\n'))),
);

// Terraform refuses the mark in JSON and in the middle of a text, and takes it for a part of the first name in CSV.
test.each(TREES.filter(([name]) => name !== 'typo-in-concatenated-files'))(
  '%s has the same findings with byte order marks',
  (_, tree) =>
    expectMarks(resaved(tree, (text, name) => (/\.(?:ya?ml|tf|tfvars)$/.test(name) ? `\uFEFF${text}` : text))),
);

async function expectNoCrash(tree) {
  const found = [...(await checkTree(tree)).diagnostics, ...(await previewTree(tree)).diagnostics];
  for (const { file, line, message } of found) {
    expect(file).not.toBe('');
    expect(line).toBeGreaterThan(0);
    expect(message).not.toMatch(/undefined|\[object |Symbol\(/);
  }
}

const LEAVES = [
  ...['local.data', 'local.data.a', 'local.data[0]', 'var.open', 'var.assumed', 'terraform_data.other', 'module.child'],
  ...[
    'terraform_data.other.id',
    'module.child.all',
    'x',
    'each.value',
    'local.made',
    'path.module',
    'file("data.json")',
  ],
  ...[
    'null',
    'true',
    '0',
    '-1',
    '2.5',
    '""',
    '"a"',
    '"data.json"',
    '"*"',
    '"%s"',
    '[]',
    '{}',
    '["a", "b"]',
    '{ a = 1 }',
  ],
];

const expression = fc.letrec((tie) => {
  const of = (count, print) =>
    fc.array(tie('any'), { minLength: count, maxLength: count }).map((parts) => print(...parts));
  const name = fc.oneof(
    fc.constantFrom(...FUNCTIONS.keys()),
    fc.constantFrom('try', 'can', 'merge', 'lookup', 'flatten', 'toset', 'keys', 'concat', 'jsondecode', 'sensitive'),
  );
  return {
    any: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      fc.constantFrom(...LEAVES),
      {
        weight: 8,
        arbitrary: fc
          .tuple(name, fc.array(tie('any'), { maxLength: 3 }), fc.constantFrom('', '', '', '...'))
          .map(([name, args, spread]) => `${name}(${args.join(', ')}${args.length > 0 ? spread : ''})`),
      },
      of(1, (a) => `(${a}).a`),
      of(1, (a) => `(${a})[*].a`),
      of(2, (a, b) => `(${a})[${b}]`),
      of(2, (a, b) => `[${a}, ${b}]`),
      of(3, (a, b, c) => `{ a = ${a}, (${b}) = ${c} }`),
      of(3, (a, b, c) => `(${a} ? ${b} : ${c})`),
      of(3, (a, b, c) => `(${a} == ${b} || ${c} > 1)`),
      of(2, (a, b) => `"a: \${${a}}%{ for x in ${b} }\${x}%{ endfor }"`),
      of(3, (a, b, c) => `[for x in ${a} : ${b} if ${c} != null]`),
      of(2, (a, b) => `{ for k, x in ${a} : k => ${b}... }`),
    ),
  };
}).any;

test('no configuration makes a run throw', () =>
  fc.assert(
    fc.asyncProperty(fc.array(expression, { minLength: 4, maxLength: 4 }), anyData, ([a, b, c, d], data) =>
      expectNoCrash({
        files: {
          'data.json': JSON.stringify(data),
          'child/main.tf': `variable "any" {}
variable "typed" {
  type = map(object({ a = optional(set(string), []) }))
}
output "all" {
  value = [var.any, var.typed]
}
`,
          'main.tf': `variable "open" {}
variable "assumed" {
  default = { a = ["b"] }
}
locals {
  data = jsondecode(file("data.json"))
  made = ${a}
}
resource "terraform_data" "other" {
  input = local.data
}
resource "terraform_data" "each" {
  for_each = try(${b}, { a = 1 })
  input    = ${c}
}
module "child" {
  source = "./child"
  any    = ${d}
  typed  = ${c}
}
`,
        },
      }),
    ),
  ));

test('no slip in the code or the data of a factory makes a run throw', () => {
  const pieces = [...'[]{}(),.:="*-&~ \n', '${', 'null', '[*]', '...', '<<: ', 'try(', '---\n'];
  const slipped = fc
    .constantFrom(...TREES.flatMap(([, tree]) => Object.keys(tree.files).map((name) => [tree, name])))
    .chain(([tree, name]) =>
      mutationsOf(tree.files[name], pieces).map((text) => ({ ...tree, files: { ...tree.files, [name]: text } })),
    );
  return fc.assert(fc.asyncProperty(slipped, expectNoCrash));
});
