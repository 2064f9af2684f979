import { unwrap } from '@tfshape/core';
import { htmlTagNames } from 'html-tag-names';

const CODE_SPAN = /(?<!\\)(`+)(?!`).*?(?<!`)\1(?!`)/g;

/** `<code>` around text in which all but letters, digits and light punctuation is an entity, as tfdoc has it. */
export function code(text: string): string {
  return `<code>${text.replace(/[^0-9A-Za-z .,;:_-]/gu, (char) => `&#${char.codePointAt(0)};`)}</code>`;
}

/** As `code`, and underscores at the edge of a word cannot turn into emphasis. */
export function literal(text: string): string {
  return code(text).replace(/(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g, '&#95;');
}

/** tfdoc's users write `<PROJECT_ID>`, which names no HTML element, and their READMEs have it as it is. */
function isPlaceholder(tag: string): boolean {
  return /^<[A-Z][A-Z\d_-]*>$/.test(tag) && !htmlTagNames.includes(tag.slice(1, -1).toLowerCase());
}

/**
 * Markdown from a description, made safe for a table cell. Links, emphasis and code keep working.
 * Nothing in it can end the row, open an HTML element, or pass for one of the README's marks.
 */
export function prose(markdown: string, { rawPlaceholders = false } = {}): string {
  const defuseHtml = (text: string): string =>
    text
      .replace(/<(?=[A-Za-z/!?])(?!https?:\/\/[^\s<>]*>)(?:[\w-]+>)?/g, (tag) =>
        rawPlaceholders && isPlaceholder(tag) ? tag : `&lt;${tag.slice(1)}`,
      )
      .replaceAll('-->', '--&gt;');
  const line = unwrap(markdown).replace(/\p{Cc}/gu, ' ');
  let safe = '';
  let done = 0;
  for (const { 0: span, 1: ticks = '', index } of line.matchAll(CODE_SPAN)) {
    safe +=
      defuseHtml(line.slice(done, index)) +
      (/<!--|-->|\\\|/.test(span) ? literal(span.slice(ticks.length, -ticks.length)) : span);
    done = index + span.length;
  }
  return (safe + defuseHtml(line.slice(done))).replace(/(\\*)\|/g, (pipe, slashes: string) =>
    slashes === '' ? '\\|' : `${slashes.length > 1 ? '&#92;' : ''}${pipe.slice(-2)}`,
  );
}

/** As `prose`, but paragraphs and the items of a list keep their own lines. */
export function proseLines(markdown: string): string {
  const lines = markdown.trim().split(/\n(?:[ \t]*\n)+|\n(?=[ \t]*(?:[-*+]|\d+[.)])[ \t])/);
  // A backslash at the end of a line would escape the break.
  return lines.map((line) => prose(line).replace(/\\$/, '&#92;')).join('<br>');
}

/** Text that is not Markdown, such as a name or a sentence with a pattern in it. */
export function plain(text: string): string {
  return unwrap(text).replace(
    /[\\`*[\]<>&|~$\p{Cc}]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
    (char) => `&#${char.codePointAt(0)};`,
  );
}

/** The target of a link. */
export function address(path: string): string {
  return path.replace(/[\s()<>|\\]/g, (char) => ({ '(': '%28', ')': '%29' })[char] ?? encodeURIComponent(char));
}

export interface Column<Row> {
  readonly title: string;
  readonly centred?: boolean;
  cell(row: Row): string;
}

export function table<Row>(columns: readonly (Column<Row> | false)[], rows: readonly Row[]): string {
  const shown = columns.filter((column) => column !== false);
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = `|${shown.map(({ centred }) => (centred ? ':---:' : '---')).join('|')}|`;
  return [
    line(shown.map(({ title }) => title)),
    rule,
    ...rows.map((row) => line(shown.map(({ cell }) => cell(row)))),
  ].join('\n');
}

export function tick(yes: boolean): string {
  return yes ? '✓' : '';
}
