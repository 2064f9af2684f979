import { Source } from '@tfshape/core';
import { dataEquals, toPlain } from '@tfshape/hcl';
import { readDocument, Validator } from '@tfshape/validator';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test/support/files.js';
import { moduleOf, variable } from '../../../test/support/modules.js';

const readAs = (name, text) => readDocument(new Source(name, text));
const expected = ({ result, resultJson }) => (resultJson ? JSON.parse(resultJson) : result);

function check(module, name, text) {
  const { diagnostics, accepted } = new Validator(moduleOf(module)).check([readAs(name, text)]);
  return {
    lines: diagnostics.filter(({ effect }) => effect === 'rejected').map(({ line }) => line),
    values: accepted[0] && toPlain(accepted[0].values()),
  };
}

function failing(name, holds) {
  return casesOf(name)
    .filter((each) => !holds(each))
    .map(({ id }) => id);
}

test('tfvars are read as Terraform reads them', () => {
  const module = ['a', 'b', 'c'].map((name) => variable(name, 'default = null')).join('');
  const holds = (each) => {
    const { lines, values } = check(module, 'in.tfvars', each.text);
    return each.error ? lines.includes(each.line ?? lines[0]) : dataEquals(values, expected(each));
  };
  expect(failing('tfvars', holds)).toEqual([]);
});

test('values convert as in Terraform', () => {
  const holds = (each) => {
    const convert = () => check(`${each.variable}\n`, 'in.tfvars', each.value === null ? '' : `x = ${each.value}\n`);
    if (each.stage === 'declaration') return expect(convert).toThrow('variables.tf') ?? true;
    return each.accept ? dataEquals(convert().values?.x, expected(each)) : convert().lines.length > 0;
  };
  expect(failing('conversions', holds)).toEqual(['number-15']);
});

test.each([
  ['in.yaml', 'x: {__proto__: {admin: true}, constructor: a}'],
  ['in.json', '{"x": {"__proto__": {"admin": true}, "constructor": "a"}}'],
  ['in.tfvars', 'x = { "__proto__" = { admin = true }, constructor = "a" }'],
])('in %s, __proto__ and constructor are ordinary keys', (name, text) => {
  expect(JSON.stringify(check(variable('x'), name, text).values)).toBe(
    '{"x":{"__proto__":{"admin":true},"constructor":"a"}}',
  );
  const { diagnostics } = new Validator(moduleOf(variable('x', 'type = object({})'))).validate(text, { file: name });
  expect(diagnostics.map(({ pointer }) => pointer)).toEqual(['/x/__proto__', '/x/constructor']);
  expect({}.admin).toBeUndefined();
});
