import { test } from 'vitest';
import { expectMarks, expectPlanned, treesOf } from '../../../test/support/trees.js';

const TREES = treesOf('flows');

test.each(TREES)('%s gives the marked findings', (_, tree) => expectMarks(tree));

test.each(TREES.filter(([, { answer }]) => answer?.ok))('%s is previewed as Terraform plans it', (_, tree) =>
  expectPlanned(tree),
);
