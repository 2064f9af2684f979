import { expect, test } from 'vitest';
import { inRepository, workspaceWith } from '../../../test/support/trees.js';

test('progress tells of the files before a configuration runs, and ends with every step done', async () => {
  const steps = [];
  const workspace = workspaceWith({
    'main.tf': 'variable "a" {}\nvariable "b" {}\noutput "c" { value = yamldecode(file("c.yaml")) }',
    'a.auto.tfvars': 'a = 1',
    'b.auto.tfvars': 'b = 1',
    'c.yaml': 'c: 1',
  });
  await workspace.check([inRepository('.')], { onProgress: (done, total) => steps.push([done, total]) });
  expect(steps[0]).toEqual([0, 4]);
  const [done, total] = steps.at(-1);
  expect(done).toBe(total);
});

test.each([
  ['resource', 'resource "terraform_data" "a" {\n  count = 200\n}'],
  ['module', 'module "a" {\n  source = "./child"\n  count  = 200\n}'],
])('progress goes on through the instances of one large %s block', async (_, code) => {
  const counts = new Set();
  const workspace = workspaceWith({ 'main.tf': code, 'child/main.tf': 'output "a" { value = 1 }' });
  await workspace.check([inRepository('.')], { onProgress: (done) => counts.add(done) });
  expect(counts.size).toBeGreaterThan(200);
});
