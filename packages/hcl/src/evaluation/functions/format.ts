import { isList, isNumeric } from '../../values/data.js';
import { type Numeric, printNumber } from '../../values/number.js';
import { ANY, BOOL, NUMBER, STRING, type Type } from '../../values/type.js';
import { convert, elementsOf, stringList, stringValue, type Value } from '../../values/value.js';
import { jsonEncode } from './encoding.js';
import { graphemes } from './graphemes.js';
import { type FunctionGroup, refuse, type Spend } from './signature.js';

const VERB = /%([-+# 0]*)(\d+)?(?:\.(\d*))?(?:\[(\d+)\])?(.?)/gs;
const RADIX: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16, X: 16 };
const MAX_PRECISION = 100;

function exponential(value: number, precision: number | undefined): string {
  return value.toExponential(precision).replace(/e([-+])(\d)$/, 'e$10$2');
}

function general(value: Numeric, precision: number | undefined): string {
  const rounded = precision ? Number(Number(value).toPrecision(precision)) : value;
  const exponent = Number(Number(rounded).toExponential().split('e')[1]);
  return exponent < -4 || exponent >= (precision || 21)
    ? exponential(Number(rounded), undefined)
    : printNumber(rounded);
}

function formatNumber(verb: string, value: Numeric, precision: number | undefined): string {
  const radix = RADIX[verb];
  if (radix)
    return /^-?\d+$/.test(printNumber(value))
      ? BigInt(printNumber(value)).toString(radix)
      : refuse('it needs a whole number');
  const digits = precision && Math.min(precision, MAX_PRECISION);
  if (verb === 'f') return Number(value).toFixed(digits ?? 6);
  return verb.toLowerCase() === 'e' ? exponential(Number(value), digits ?? 6) : general(value, digits);
}

function formatValue(verb: string, flags: string, precision: number | undefined, value: Value): string {
  const { data } = value;
  if (verb === 'v') {
    if (flags.includes('#')) return jsonEncode(data);
    return typeof data === 'string' ? data : isNumeric(data) ? general(data, undefined) : jsonEncode(data);
  }
  const as = (type: Type): unknown => convert(value, type)?.data ?? refuse(`an argument does not suit %${verb}`);
  if (verb === 't') return String(as(BOOL));
  if (verb === 's' || verb === 'q') {
    const text = precision
      ? graphemes(as(STRING) as string)
          .slice(0, precision)
          .join('')
      : (as(STRING) as string);
    return verb === 'q' ? jsonEncode(text) : text;
  }
  if (!/^[bodxXeEfgG]$/.test(verb)) refuse('the format has an unknown verb');
  const text = formatNumber(verb, as(NUMBER) as Numeric, precision);
  const sign = text.startsWith('-') ? '' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
  return sign + (verb === verb.toUpperCase() ? text.toUpperCase() : text);
}

function pad(text: string, flags: string, width: number): string {
  const missing = Math.max(0, width - graphemes(text).length);
  if (flags.includes('-')) return text + ' '.repeat(missing);
  return flags.includes('0')
    ? text.replace(/^[-+]?/, (sign) => sign + '0'.repeat(missing))
    : ' '.repeat(missing) + text;
}

function format(template: string, args: readonly Value[], spend: Spend): string {
  let next = 0;
  let used = 0;
  const result = template.replace(
    VERB,
    (_, flags: string, width = '0', precision?: string, position?: string, verb = '') => {
      if (verb === '%') return '%';
      const index = position ? Number(position) - 1 : next;
      next = index + 1;
      used = Math.max(used, next);
      const arg = args[index] ?? refuse('there are too few arguments');
      const text = formatValue(verb, flags, precision === undefined ? undefined : Number(precision), arg);
      spend((text.length + Number(width)) / 16);
      return pad(text, flags, Number(width));
    },
  );
  return used < args.length ? refuse('there are too many arguments') : result;
}

function templateOf(value: Value | undefined): string {
  return typeof value?.data === 'string' ? value.data : refuse('the format is null');
}

export const FORMAT_FUNCTIONS: FunctionGroup = {
  format: {
    params: [STRING],
    rest: ANY,
    allowsNull: true,
    call: ([template, ...args], spend) => stringValue(format(templateOf(template), args, spend)),
  },
  formatlist: {
    params: [STRING],
    rest: ANY,
    allowsNull: true,
    call([template, ...args], spend): Value {
      const columns = args.map((arg) => (isList(arg.data) ? elementsOf(arg) : undefined));
      const [length = 1, ...others] = columns.filter((column) => column !== undefined).map((column) => column.length);
      if (others.some((other) => other !== length)) refuse('the lists differ in length');
      const row = (index: number): Value[] => args.map((arg, position) => columns[position]?.[index] ?? arg);
      return stringList(Array.from({ length }, (_, index) => format(templateOf(template), row(index), spend)));
    },
  },
};
