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

test('the keys of one large mapping count once, however many instances ask for them', async () => {
  const main = `locals { teams = yamldecode(file("teams.yaml")) }
resource "terraform_data" "team" {
  for_each = local.teams
  lifecycle {
    precondition {
      condition     = contains(keys(local.teams), each.value.parent)
      error_message = "No such team."
    }
  }
}`;
  const yaml = Array.from({ length: 5000 }, (_, index) => `t${index}: {parent: t${index + 1}}\n`).join('');
  const { diagnostics } = await checkTree({ files: { 'main.tf': main, 'teams.yaml': yaml } });
  expect(diagnostics).toMatchObject([{ file: 'teams.yaml', line: 5000, code: 'condition' }]);
});

test('a function gives each large collection of a loop its own result', async () => {
  const main = `output "a" {
  value = yamldecode(file("names.yaml"))[tostring(sum([for size in [100, 200] : length(range(size))]))]
}`;
  const { diagnostics } = await checkTree({ files: { 'main.tf': main, 'names.yaml': '"300": a\n' } });
  expect(diagnostics).toEqual([]);
});
