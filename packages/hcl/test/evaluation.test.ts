import { Evaluator, FUNCTIONS, parseExpression, printJson, UNKNOWN, UNKNOWN_VALUE } from '@tfshape/hcl';
import { expect, test } from 'vitest';
import { casesOf, ROOT, read } from '../../../test/support/files.js';

function evaluate(text, resolve = undefined) {
  const { result, problem } = parseExpression(text);
  return problem ? { failure: problem } : new Evaluator({ functions: FUNCTIONS, resolve }).evaluate(result);
}

function compare({ expr, error, result, resultJson }) {
  const { data, failure } = evaluate(expr);
  if (!failure && data === UNKNOWN) return 'unknown';
  if (error || failure) return error && failure ? 'the same' : 'different';
  const expected = resultJson ?? printJson(result, { sortKeys: true });
  return printJson(data, { sortKeys: true }) === expected ? 'the same' : 'different';
}

/** docs/differences.md gives the reasons. */
const DIFFERENT = ['regex-07', 'numeric-09', 'encoding-16', 'number-04', 'number-06', 'logic-33', 'for-10'];
const NOT_MODELLED = ['marks-04', 'number-10', 'number-11', 'number-12', 'number-13', 'number-14'];

// Only a module can refuse an undeclared reference.
const CASES = casesOf('expressions').filter(({ expr }) => !/var\.undeclared|\(bare/.test(expr));

test('expressions give what Terraform gives', () => {
  const modelled = CASES.filter(({ id }) => !DIFFERENT.includes(id) && !NOT_MODELLED.includes(id));
  expect(modelled.filter((each) => compare(each) !== 'the same')).toEqual([]);
});

test.each(NOT_MODELLED)('%s is unknown, and not guessed', (id) =>
  expect(compare(CASES.find((each) => each.id === id))).toBe('unknown'),
);

test.each(DIFFERENT)('%s is a documented difference', (id) => {
  expect(compare(CASES.find((each) => each.id === id))).toBe('different');
  expect(read(ROOT, 'docs/differences.md')).toContain(`\`${id}\``);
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
