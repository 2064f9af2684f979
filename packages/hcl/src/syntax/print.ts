import { scalarText } from '../values/convert.js';
import { type Data, isList, isRecord, UNKNOWN } from '../values/data.js';
import { isIdentifier } from './lexer.js';

const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '"': '\\"',
  '\\': '\\\\',
};
const LINE_WIDTH = 72;

function unicodeEscape(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A quoted string that reads back as exactly `text`: nothing in it can start an interpolation. */
export function printString(text: string): string {
  const escaped = text
    .replace(/["\\\p{Cc}\u2028\u2029]/gu, (char) => SHORT_ESCAPES[char] ?? unicodeEscape(char))
    .replace(/([$%])\{/g, '$1$1{');
  return `"${escaped}"`;
}

/** `for` is a name everywhere but at the start of an object. */
export function printKey(key: string): string {
  return isIdentifier(key) && key !== 'for' ? key : printString(key);
}

/** `target.name`, or an index where the name is not an identifier. */
export function printAccess(target: string, name: string): string {
  return isIdentifier(name) ? `${target}.${name}` : `${target}[${printString(name)}]`;
}

/** An object with one item on each line. Indentation is left to `formatHcl`. */
export function printObject(items: readonly string[]): string {
  return items.length === 0 ? '{}' : `{\n${items.join('\n')}\n}`;
}

/** Data as an expression. Indentation is left to `formatHcl`. */
export function printData(data: Data): string {
  if (typeof data === 'string') return printString(data);
  if (data === Infinity || data === -Infinity) return data > 0 ? '1 / 0' : '-1 / 0';
  if (isRecord(data))
    return printObject(Object.entries(data).map(([key, child]) => `${printKey(key)} = ${printData(child)}`));
  if (!isList(data)) return data === UNKNOWN ? 'null' : (scalarText(data) ?? 'null');
  const items = data.map(printData);
  const inline = `[${items.join(', ')}]`;
  return inline.length <= LINE_WIDTH && !inline.includes('\n') ? inline : `[\n${items.join(',\n')},\n]`;
}

/** Data as an expression on one line, for a message or a table. */
export function printDataInline(data: Data): string {
  if (isList(data)) return `[${data.map(printDataInline).join(', ')}]`;
  if (!isRecord(data)) return printData(data);
  const items = Object.entries(data).map(([key, child]) => `${printKey(key)} = ${printDataInline(child)}`);
  return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}

/** `header { … }` around lines, of which the undefined ones are left out. */
export function printBlock(header: string, lines: readonly (string | undefined)[]): string {
  return `${header} ${printObject(lines.filter((line) => line !== undefined))}`;
}

export function printComment(text: string): string {
  return text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `# ${line}`.trimEnd())
    .join('\n');
}
