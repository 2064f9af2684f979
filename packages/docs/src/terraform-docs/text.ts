import type { Settings } from './settings.js';

export type TextSettings = Pick<Settings, 'escape' | 'html'>;

const FENCE = '```';
const ADDRESS = /\b(?:[a-z][a-z\d+.-]{0,30}:\/\/|mailto:)[^\s<>"`]+/gi;

/**
 * Maps the parts outside and inside pairs of `delimiter`. As in the READMEs that terraform-docs writes, two in a row
 * count as one, and one that is left open is closed at the end.
 */
function mapParts(
  text: string,
  delimiter: string,
  outside: (part: string) => string,
  inside: (part: string) => string,
): string {
  const firstInside = text.startsWith(delimiter) ? 0 : 1;
  const parts = text.split(delimiter).filter(Boolean);
  return parts.map((part, index) => (index % 2 === firstInside ? inside(part) : outside(part))).join('');
}

function outsideCode(text: string, change: (part: string) => string): string {
  return mapParts(text, '`', change, (code) => `\`${code}\``);
}

/** Underscores stay bare where they open and close emphasis between spaces, or stand alone at the start of the line. */
function escapeLine(line: string): string {
  const escapeAll = (text: string): string => text.replaceAll('_', '\\_');
  const lead = /^\s*_+(?=\s)/.exec(line)?.[0] ?? '';
  const rest = line.slice(lead.length);
  const opener = /(?<=\s)_+(?=[^\s_])/.exec(rest);
  const closer = [...rest.matchAll(/(?<=[^\s_])_+(?=\s)/g)].at(-1);
  const start = opener ? opener.index + opener[0].length : 0;
  if (!opener || !closer || closer.index < start + 2) return lead + escapeAll(rest);
  const [before, inner, after] = [
    rest.slice(0, opener.index),
    rest.slice(start, closer.index),
    rest.slice(closer.index + closer[0].length),
  ];
  return lead + escapeAll(before) + opener[0] + escapeAll(inner) + closer[0] + escapeAll(after);
}

function escapeUnderscores(text: string, settings: TextSettings): string {
  if (!settings.escape || !text.includes('_')) return text;
  return outsideCode(text, (part) => part.replace(/.+/g, escapeLine));
}

function restoreAddresses(text: string, settings: TextSettings): string {
  return settings.escape && text.includes('\\')
    ? text.replace(ADDRESS, (address) => address.replaceAll('\\_', '_'))
    : text;
}

/** Two spaces end each line that a word follows, so that Markdown keeps the break. Paragraphs need none. */
function keepLineBreaks(text: string): string {
  const lines = text
    .split('\n\n')
    .map((paragraph) => paragraph.replace(/\n(\s*)(\w?)/g, (found, _space, word) => (word ? `  ${found}` : found)));
  return lines.join('\n\n').replaceAll('    \n', '  \n');
}

export function printName(name: string, settings: TextSettings): string {
  return settings.escape ? name.replaceAll('_', '\\_') : name;
}

/** A header or a footer, whose lines stay as they are. */
export function printPassage(text: string, settings: TextSettings): string {
  return mapParts(text, FENCE, (part) => restoreAddresses(escapeUnderscores(part, settings), settings), printFenced);
}

function printFenced(code: string): string {
  return `${FENCE}${code}${/\n[ \t]*$/.test(code) || !code.includes('\n') ? '' : '\n'}${FENCE}`;
}

/** A description in the document format. */
export function printParagraphs(text: string, settings: TextSettings): string {
  if (text === '') return 'n/a';
  const prose = (part: string): string => restoreAddresses(keepLineBreaks(escapeUnderscores(part, settings)), settings);
  return mapParts(text, FENCE, prose, printFenced).trimEnd();
}

/** Markdown on one line, for a table. */
export function printCell(text: string, settings: TextSettings): string {
  if (text === '') return 'n/a';
  const lineBreak = settings.html ? '<br/>' : ' ';
  const prose = (part: string): string => {
    const escaped = escapeUnderscores(
      outsideCode(part, (words) => words.replaceAll('|', '\\|')),
      settings,
    );
    return restoreAddresses(keepLineBreaks(escaped.trim()), settings).replace(/(?: {2})?\n/g, lineBreak);
  };
  const block = (code: string): string => {
    const line = code.trim().replaceAll('\n', lineBreak);
    return settings.html ? `<pre>${line}</pre>` : ` ${FENCE}${line.replace(/ {2,}/g, ' ')}${FENCE} `;
  };
  return mapParts(text, FENCE, prose, block).trim();
}

/** A type or a value: a span if it has one line, and otherwise a block. */
export function printCode(code: string, language: string = ''): string {
  return code.includes('\n') ? `${FENCE}${language}\n${code}\n${FENCE}` : `\`${code}\``;
}
