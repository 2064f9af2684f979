import { Evaluator, FUNCTIONS, parseExpression, printJson, UNKNOWN, UNKNOWN_VALUE } from '@tfshape/hcl';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';

function evaluate(text, resolve = undefined) {
  const { result, problem } = parseExpression(text);
  return problem ? { failure: problem } : new Evaluator({ functions: FUNCTIONS, resolve }).evaluate(result);
}

function verdictOn({ expr, error, result, resultJson }) {
  const { data, failure } = evaluate(expr);
  if (!failure && data === UNKNOWN) return 'unchecked';
  if (error || failure) return error && failure ? 'right' : 'wrong';
  return printJson(data, { sortKeys: true }) === (resultJson ?? printJson(result, { sortKeys: true }))
    ? 'right'
    : 'wrong';
}

test('expressions give what Terraform gives, but for the known differences', () => {
  // The validator adds yamldecode, and the model refuses undeclared references.
  const cases = casesOf('expressions').filter(({ expr }) => !/yamldecode|var\.undeclared|\(bare/.test(expr));
  const idsOf = (verdict) =>
    cases
      .filter((each) => verdictOn(each) === verdict)
      .map(({ id }) => id)
      .join(' ');
  expect(idsOf('wrong')).toMatchInlineSnapshot(`"regex-07 numeric-09 encoding-16 number-04 number-06 logic-33 for-10"`);
  expect(idsOf('unchecked')).toMatchInlineSnapshot(
    `"encoding-10 encoding-22 encoding-24 encoding-25 encoding-27 marks-04 number-10 number-11 number-12 number-13 number-14"`,
  );
});

test.each([
  ['try(var.x.y, 1)', UNKNOWN],
  ['can(fileexists("a"))', UNKNOWN],
  ['"${var.x}-a" == "b"', UNKNOWN],
  ['true ? 1 : var.x.y > 2', undefined],
  ['false && var.x', false],
  ['length([var.x, 2])', 2],
])('with an unknown variable, %s is never guessed', (text, expected) => {
  const { data, failure } = evaluate(text, () => UNKNOWN_VALUE);
  expect(failure ? undefined : data).toBe(expected);
});

test('a pattern that backtracking engines choke on takes linear time', () => {
  expect(evaluate(`can(regex("^(a+)+$", "${'a'.repeat(5000)}!"))`).data).toBe(false);
});

test.each([
  '[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : c]]]',
  'try([for a in range(1000) : [for b in range(1000) : [for c in range(1000) : c]]], [])',
  'setproduct(range(1000), range(1000), range(1000))',
  'format("%999999999s", "a")',
])('%s meets the limit on steps', (text) => expect(evaluate(text).failure?.limit).toBe(true));
