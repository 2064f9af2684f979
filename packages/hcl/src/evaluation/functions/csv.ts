import type { Range } from '@tfshape/core';
import { CsvError, parse } from 'csv-parse/sync';
import { normalize } from '../../values/data.js';

export interface Cell extends Range {
  readonly value: string;
}

/** A table whose rows all have one cell for each of its differently named columns, or why the text is none. */
export type CsvTable =
  | { readonly header: readonly Cell[]; readonly rows: readonly (readonly Cell[])[]; readonly problem?: undefined }
  | { readonly problem: { readonly offset: number; readonly message: string; readonly help?: string } };

const UNEVEN_ROW = {
  message: 'This row and the first line have different numbers of cells.',
  help: 'The first line must name the columns, and each other line be empty or fill them all. Quote a cell with a comma.',
};
const UNPAIRED_QUOTES = {
  message: 'The quotes in this row do not pair up.',
  help: 'Put a cell with a quote in double quotes, and double each quote inside it.',
};

/** Follows the parser through the text, since it gives no places. */
class Cursor {
  readonly #text: string;
  #offset = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Where the next row starts. */
  skipBlankLines(): number {
    while (this.#text[this.#offset] === '\n' || this.#text.startsWith('\r\n', this.#offset)) this.#offset++;
    return this.#offset;
  }

  place(record: readonly string[]): Cell[] {
    this.skipBlankLines();
    return record.map((cell) => {
      const start = this.#offset;
      const quotes = this.#text[start] === '"' ? cell.split('"').length + 1 : 0;
      this.#offset = start + cell.length + quotes + 1;
      return { start, end: this.#offset - 1, value: normalize(cell.replaceAll('\r\n', '\n')) };
    });
  }
}

/** Reads CSV as `csvdecode` does. A byte order mark is a part of the first name. */
export function parseCsv(text: string): CsvTable {
  const cursor = new Cursor(text);
  const lines: Cell[][] = [];
  try {
    parse(text.replace(/\r$/, ''), {
      skip_empty_lines: true,
      record_delimiter: ['\r\n', '\n'],
      on_record: (record: string[]) => void lines.push(cursor.place(record)),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === 'CSV_RECORD_INCONSISTENT_FIELDS_LENGTH' ? UNEVEN_ROW : UNPAIRED_QUOTES;
    return { problem: { offset: cursor.skipBlankLines(), ...cause } };
  }
  const [header, ...rows] = lines;
  if (!header) return { problem: { offset: 0, message: 'The file has no line of column names.' } };
  const names = new Set<string>();
  for (const { start, value } of header) {
    if (names.has(value)) return { problem: { offset: start, message: 'Two columns have the same name.' } };
    names.add(value);
  }
  return { header, rows };
}
