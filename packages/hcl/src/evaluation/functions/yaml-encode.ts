// The text that Terraform's YAML emitter writes, byte for byte, since it ends up in arguments and hashes.
import { compareText } from '@tfshape/core';
import { scalarText } from '../../values/convert.js';
import { type Data, isList, isRecord } from '../../values/data.js';

const WIDTH = 80;
const INDENT = 2;
/** A key of more bytes is written after a question mark. */
const MAX_SIMPLE_KEY = 128;

const UNPRINTABLE = /[^\n -~\u00A0-\uD7FF\uE000-\uFEFE\uFF00-\uFFFD]/u;
const LINE_BREAK = /[\n\r\u0085\u2028\u2029]/;
const ESCAPES: Readonly<Record<string, string>> = {
  '\0': '0',
  '\x07': 'a',
  '\b': 'b',
  '\t': 't',
  '\n': 'n',
  '\v': 'v',
  '\f': 'f',
  '\r': 'r',
  '\x1B': 'e',
  '"': '"',
  '\\': '\\',
  '\u0085': 'N',
  '\u2028': 'L',
  '\u2029': 'P',
};

function escaped(char: string): string {
  if (Object.hasOwn(ESCAPES, char)) return `\\${ESCAPES[char]}`;
  if (!UNPRINTABLE.test(char)) return char;
  const hex = (char.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

/** A quoted string that starts at `column`. Past the width it is folded at a space, to go on at `indent`. */
function quoted(text: string, column: number, indent: number): string {
  const chars = [...text];
  let result = '"';
  let width = column + 1;
  for (const [index, char] of chars.entries()) {
    const folds = char === ' ' && width > WIDTH && chars[index - 1] !== ' ' && index > 0 && index < chars.length - 1;
    const piece = folds ? ' '.repeat(indent) + (chars[index + 1] === ' ' ? '\\' : '') : escaped(char);
    result += folds ? `\n${piece}` : piece;
    width = (folds ? 0 : width) + piece.length;
  }
  return `${result}"`;
}

function fitsLiteralBlock(text: string): boolean {
  return text.includes('\n') && !UNPRINTABLE.test(text) && !/ $| [\n\u2028\u2029]/.test(text);
}

function literalBlock(text: string, indent: number): string {
  const start = /^[ \n]/.test(text) ? String(INDENT) : '';
  let ending = text.endsWith('\n') ? '' : '-';
  if (text.endsWith('\n\n') || text === '\n') ending = '+';
  const lines = text.replace(/\n$/, '').split('\n');
  return `|${start}${ending}${lines.map((line) => `\n${line && ' '.repeat(indent)}${line}`).join('')}`;
}

function isBlock(data: Data): boolean {
  return (isList(data) || isRecord(data)) && Object.keys(data).length > 0;
}

function encodeEntry(name: string, value: Data, indent: number): string {
  const inner = indent + INDENT;
  if (LINE_BREAK.test(name) || new TextEncoder().encode(name).length > MAX_SIMPLE_KEY)
    return `? ${encode(name, inner, inner)}\n${' '.repeat(indent)}: ${encode(value, inner, inner)}`;
  const key = `"${[...name].map(escaped).join('')}":`;
  if (!isBlock(value)) return `${key} ${encode(value, indent + key.length + 1, inner)}`;
  const margin = isList(value) ? indent : inner;
  return `${key}\n${' '.repeat(margin)}${encode(value, margin, margin)}`;
}

/** The text of a value that starts at `column`, and whose further lines are indented by `indent`. */
function encode(data: Data, column: number, indent: number): string {
  if (typeof data === 'string') {
    const margin = Math.max(indent, INDENT);
    return fitsLiteralBlock(data) ? literalBlock(data, margin) : quoted(data, column, margin);
  }
  const newline = `\n${' '.repeat(indent)}`;
  if (isList(data))
    return data.map((item) => `- ${encode(item, indent + INDENT, indent + INDENT)}`).join(newline) || '[]';
  if (!isRecord(data)) return scalarText(data) ?? 'null';
  const entries = Object.entries(data).sort(([a], [b]) => compareText(a, b));
  return entries.map(([name, value]) => encodeEntry(name, value, indent)).join(newline) || '{}';
}

/** `yamlencode`, which quotes every key and string. */
export function yamlEncode(data: Data): string {
  const isPlain = typeof data !== 'string' && !isList(data) && !isRecord(data);
  return `${encode(data, 0, 0)}\n${isPlain ? '...\n' : ''}`;
}
