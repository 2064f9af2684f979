import { Evaluator, FUNCTIONS, parseExpression } from '@tfshape/hcl';
import { expect, test } from 'vitest';

const REFUSED = 'refused';

// Recorded from Terraform 1.15.5.
test.each([
  ['true ? {a = {b = "x"}, c = ["y"]} : tomap({})', { a: { b: 'x' }, c: ['y'] }],
  ['false ? {a = {b = "x"}, c = ["y"]} : tomap({})', REFUSED],
  ['true ? {a = 1, b = "x"} : tomap({})', { a: '1', b: 'x' }],
  ['true ? {a = 1, b = true} : tomap({c = "x"})', { a: '1', b: 'true' }],
  ['true ? [1, true] : tolist(["x"])', ['1', 'true']],
  ['true ? {a = "x", b = ["y"]} : {}', REFUSED],
  ['true ? [1] : toset(["x"])', ['1']],
  ['tolist([toset([2]), tolist([])])', [[2], []]],
  ['tolist([toset([]), [], ["1"]])', [[], [], ['1']]],
  ['tomap({x = [2], y = toset([])})', { x: [2], y: [] }],
  ['tolist([{a = 1}, {b = "x"}])', [{ a: '1' }, { b: 'x' }]],
  ['tolist([{a = 1}, ["x"]])', REFUSED],
  ['tolist([["x"], null])', REFUSED],
  ['toset([toset([2]), tolist([])])', REFUSED],
])('%s unifies as in Terraform', (text, expected) => {
  const { data, failure } = new Evaluator({ functions: FUNCTIONS }).evaluate(parseExpression(text).result);
  expect(failure ? REFUSED : data).toEqual(expected);
});
