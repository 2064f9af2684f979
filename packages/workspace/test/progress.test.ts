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
