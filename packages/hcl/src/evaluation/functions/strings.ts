import { listOf, NUMBER, STRING } from '../../values/type.js';
import { stringList, stringValue, type Value } from '../../values/value.js';
import { graphemes } from './graphemes.js';
import {
  type FunctionDefinition,
  type FunctionGroup,
  presentStrings,
  refuse,
  scalarFunction,
  wholeNumber,
} from './signature.js';

/** Go's idea of white space. JavaScript's has the byte order mark, and lacks U+0085. */
const SPACE = /[^\S\uFEFF]|\u0085/;

function ofStrings(count: number, compute: (a: string, b: string) => string | boolean): FunctionDefinition {
  return scalarFunction(new Array(count).fill(STRING), compute);
}

/** Go maps one code point to one: `ß` stays, and a final sigma is like any other. */
function mapCase(text: string, change: (text: string) => string): string {
  if (/^[ -~]*$/.test(text)) return change(text);
  return [...text].map((char) => ([...change(char)].length === 1 ? change(char) : char)).join('');
}

function upper(text: string): string {
  return mapCase(text, (part) => part.toUpperCase());
}

function trimWhile(text: string, removes: (char: string) => boolean, sides: 'both' | 'end' = 'both'): string {
  const chars = [...text];
  const end = chars.findLastIndex((char) => !removes(char)) + 1;
  return chars
    .slice(
      sides === 'end'
        ? 0
        : Math.max(
            0,
            chars.findIndex((char) => !removes(char)),
          ),
      end,
    )
    .join('');
}

function substr(text: string, offsetArg: number, lengthArg: number): string {
  const chars = graphemes(text);
  const [offset, length] = [wholeNumber(offsetArg), wholeNumber(lengthArg)];
  const start = offset < 0 ? Math.max(0, chars.length + offset) : offset;
  const toEnd = length < 0 || (length === 0 && offset < 0);
  return chars.slice(start, toEnd ? undefined : start + length).join('');
}

function pathSegments(path: string): string[] {
  return path.split('/').filter((segment) => segment !== '');
}

function dirname(path: string): string {
  const rooted = path.startsWith('/');
  const kept: string[] = [];
  for (const segment of pathSegments(path.slice(0, path.lastIndexOf('/') + 1))) {
    if (segment === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (segment !== '.' && !(segment === '..' && rooted)) kept.push(segment);
  }
  return (rooted ? '/' : '') + kept.join('/') || '.';
}

export function split(text: string, separator: string): string[] {
  return separator === '' ? [...text] : text.split(separator);
}

export const STRING_FUNCTIONS: FunctionGroup = {
  basename: ofStrings(1, (path) => pathSegments(path).at(-1) ?? (path === '' ? '.' : '/')),
  chomp: ofStrings(1, (text) => trimWhile(text, (char) => char === '\n' || char === '\r', 'end')),
  dirname: ofStrings(1, dirname),
  endswith: ofStrings(2, (text, suffix) => text.endsWith(suffix)),
  indent: {
    params: [NUMBER, STRING],
    call([width, text], spend): Value {
      const lines = String(text?.data).split('\n');
      const spaces = wholeNumber(width?.data);
      if (spaces < 0) refuse('the width is negative');
      spend((spaces * lines.length) / 16);
      return stringValue(lines.join(`\n${' '.repeat(spaces)}`));
    },
  },
  join: {
    params: [STRING, listOf(STRING)],
    rest: listOf(STRING),
    call([separator, ...lists], spend): Value {
      const glue = separator?.data as string;
      const items = lists.flatMap(({ data }) => presentStrings(data));
      spend(items.reduce((length, item) => length + item.length + glue.length, 0) / 16);
      return stringValue(items.join(glue));
    },
  },
  lower: ofStrings(1, (text) => mapCase(text, (part) => part.toLowerCase())),
  split: {
    params: [STRING, STRING],
    call: ([separator, text]) => stringList(split(text?.data as string, separator?.data as string)),
  },
  startswith: ofStrings(2, (text, prefix) => text.startsWith(prefix)),
  strcontains: ofStrings(2, (text, part) => text.includes(part)),
  strrev: ofStrings(1, (text) => graphemes(text).reverse().join('')),
  substr: scalarFunction([STRING, NUMBER, NUMBER], substr),
  title: ofStrings(1, (text) => text.replace(/(?<![\w\u0080-\uFFFF])./gsu, upper)),
  trim: ofStrings(2, (text, cutset) => trimWhile(text, (char) => cutset.includes(char))),
  trimprefix: ofStrings(2, (text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimspace: ofStrings(1, (text) => trimWhile(text, (char) => SPACE.test(char))),
  trimsuffix: ofStrings(2, (text, suffix) =>
    text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text,
  ),
  upper: ofStrings(1, upper),
};
