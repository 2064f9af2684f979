import { test } from 'vitest';
import { hcl, TESTS, TOFU_TESTS } from '../../../test/support/units.js';
import { expectMarked } from './marked.js';

const { block, run, variable } = hcl;
const SIZE = variable('size', 'number', 'var.size < 10');

test.each(Object.entries({ ...TESTS, ...TOFU_TESTS }))('%s', (_, files) => expectMarked(files));

test('a named test file is checked', () =>
  expectMarked(TESTS['a value of the file fails in one run'], { paths: ['tests/a.tftest.hcl'] }));

test('a run of a remote module is not checked, and may take any variable of the file', () =>
  expectMarked({
    'main.tf': SIZE,
    'a.tftest.hcl':
      block('variables', 'other = 1') + run('a') + run('b', block('module', 'source = "acme/app/aws" #! not checked')),
  }));

test('mocks are no inputs, and an overridden module is not entered', () =>
  expectMarked({
    'app/main.tf': SIZE,
    'main.tf': variable('size', 'number') + block('module "app"', 'source = "./app"', 'size = var.size'),
    'a.tftest.hcl':
      block('mock_provider "aws"', block('mock_data "aws_region"', 'defaults = { size = "x" }')) +
      run('a', block('variables', 'size = 20'), block('override_module', 'target = module.app')) +
      run('b', block('variables', 'size = 30 #! condition')),
  }));
