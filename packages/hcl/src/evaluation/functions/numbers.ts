import type { Data } from '../../values/data.js';
import { type Numeric, parseNumber, roundNoise } from '../../values/number.js';
import { ANY, listOf, NUMBER } from '../../values/type.js';
import { convert, numberValue, type Value } from '../../values/value.js';
import {
  expectSequence,
  type FunctionDefinition,
  type FunctionGroup,
  refuse,
  scalarFunction,
  wholeNumber,
} from './signature.js';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MAX_RANGE = 1024;

function ofNumbers(count: number, compute: (a: number, b: number) => number): FunctionDefinition {
  return scalarFunction(new Array(count).fill(NUMBER), (a: Numeric, b: Numeric) => compute(Number(a), Number(b)));
}

function extreme(sign: 1 | -1): FunctionDefinition {
  return {
    params: [NUMBER],
    rest: NUMBER,
    call: (args) => args.reduce((best, arg) => (sign * Number(arg.data) > sign * Number(best.data) ? arg : best)),
  };
}

function parseInteger(text: Data | undefined, base: number): Numeric {
  if (typeof text !== 'string' || base < 2 || base > DIGITS.length) refuse('it needs a string and a base from 2 to 62');
  const digits = [...(base <= 36 ? text.toLowerCase() : text).replace(/^[-+]/, '')].map((char) => DIGITS.indexOf(char));
  if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base))
    refuse('the text is not a whole number in this base');
  const magnitude = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return parseNumber(String(text.startsWith('-') ? -magnitude : magnitude)) as Numeric;
}

function range(args: readonly number[]): number[] {
  if (args.length > 3) refuse('the number of arguments is wrong');
  const [start = 0, end = 0, step = end < start ? -1 : 1] = args.length === 1 ? [0, ...args] : args;
  if (step === 0 || (end - start) * step < 0) refuse('the step does not lead from the start to the end');
  const length = Math.ceil(roundNoise((end - start) / step));
  if (length > MAX_RANGE) refuse(`the result has more than ${MAX_RANGE} numbers`);
  return Array.from({ length }, (_, index) => roundNoise(start + index * step));
}

export const NUMBER_FUNCTIONS: FunctionGroup = {
  abs: ofNumbers(1, Math.abs),
  ceil: ofNumbers(1, (value) => Math.ceil(value) || 0),
  floor: ofNumbers(1, Math.floor),
  log: ofNumbers(2, (value, base) => Math.log(value) / Math.log(base)),
  max: extreme(1),
  min: extreme(-1),
  parseint: {
    params: [ANY, NUMBER],
    call: ([text, base]) => ({ type: NUMBER, data: parseInteger(text?.data, wholeNumber(base?.data)) }),
  },
  pow: ofNumbers(2, (base, exponent) => base ** exponent),
  range: {
    params: [NUMBER],
    rest: NUMBER,
    call: (args) => ({ type: listOf(NUMBER), data: range(args.map(({ data }) => Number(data))) }),
  },
  signum: ofNumbers(1, (value) => Math.sign(wholeNumber(value))),
  sum: {
    params: [ANY],
    call([list]): Value {
      const numbers = convert(expectSequence(list), listOf(NUMBER))?.data as Data[] | undefined;
      if (!numbers?.length || numbers.includes(null)) refuse('it needs one number or more, and no nulls');
      return numberValue(numbers.reduce((total: number, item) => roundNoise(total + Number(item)), 0));
    },
  },
};
