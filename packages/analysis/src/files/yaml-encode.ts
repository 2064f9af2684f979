import { compareText } from '@tfshape/core';
import { type Data, isList, isRecord, scalarText } from '@tfshape/hcl';

const WIDTH = 80;
const INDENT = 2;

/** A quoted string that starts at `column`. A long one is folded at a space. */
function quoted(text: string, column: number, indent: number): string {
  const words = JSON.stringify(text).split(/(?<=[^ ]) (?=[^ ].*.$)/);
  let [result = '', ...rest] = words;
  let width = column + result.length;
  for (const word of rest) {
    const folds = width > WIDTH;
    result += folds ? `\n${' '.repeat(indent)}${word}` : ` ${word}`;
    width = (folds ? indent : width + 1) + word.length;
  }
  return result;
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

/** The text of a value that starts at `column`, and whose further lines are indented by `indent`. */
function encode(data: Data, column: number, indent: number): string {
  const margin = `\n${' '.repeat(indent)}`;
  if (typeof data === 'string') {
    const fitsBlock = data.includes('\n') && !/ \n| $|[^\n\P{Cc}]/u.test(data);
    return fitsBlock ? literalBlock(data, Math.max(indent, INDENT)) : quoted(data, column, Math.max(indent, INDENT));
  }
  if (isList(data))
    return data.map((item) => `- ${encode(item, indent + INDENT, indent + INDENT)}`).join(margin) || '[]';
  if (!isRecord(data)) return scalarText(data) ?? 'null';
  const entries = Object.keys(data)
    .sort(compareText)
    .map((name) => {
      const [key, value] = [`${JSON.stringify(name)}:`, data[name] as Data];
      if (!isBlock(value)) return `${key} ${encode(value, indent + key.length + 1, indent + INDENT)}`;
      const inner = isList(value) ? indent : indent + INDENT;
      return `${key}\n${' '.repeat(inner)}${encode(value, inner, inner)}`;
    });
  return entries.join(margin) || '{}';
}

/** `yamlencode`, which quotes every key and string. */
export function yamlEncode(data: Data): string {
  const isPlain = typeof data !== 'string' && !isList(data) && !isRecord(data);
  return `${encode(data, 0, 0)}\n${isPlain ? '...\n' : ''}`;
}
