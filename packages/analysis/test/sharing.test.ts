import { expect, test } from 'vitest';
import { checkTree } from '../../../test/support/trees.js';

const CHILD = `variable "table" { type = list(number) }
variable "size" {}
locals {
  pairs = length([for a in var.table : [for b in var.table : a]])
  total = local.pairs + var.size
}
output "total" { value = local.total }
`;

async function findingsWith(table, sizes) {
  const main = `module "a" {
  source   = "./child"
  for_each = yamldecode(file("sizes.yaml"))
  table    = ${table}
  size     = each.value
}`;
  const yaml = sizes.map((size, index) => `k${index}: ${size}\n`).join('');
  const { diagnostics } = await checkTree({ files: { 'main.tf': main, 'child/main.tf': CHILD, 'sizes.yaml': yaml } });
  return diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);
}

test('what does not depend on each counts once towards the limit on steps, and the rest is checked in every instance', async () => {
  const sizes = Array.from({ length: 1000 }, (_, index) => (index === 700 ? 'large' : index));
  expect(await findingsWith('range(100)', sizes)).toEqual(['sizes.yaml:701 plan-failure']);
});

test('a mistake in an argument that all instances share is reported once', async () => {
  expect(await findingsWith('["one"]', [1, 2, 3])).toEqual(['main.tf:4 wrong-type']);
});
