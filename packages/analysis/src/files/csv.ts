import type { Range, Source } from '@tfshape/core';
import {
  composeDocument,
  type Document,
  type Entry,
  mappingOf,
  type Scalar,
  unreadableDocument,
} from '@tfshape/documents';
import { normalize } from '@tfshape/hcl';
import { parse } from 'csv-parse/sync';

interface Row {
  readonly record: readonly string[];
  readonly raw: string;
}

/** The cells of each row with their places. The parser gives none, so each cell is looked for in the text. */
function placed({ text }: Source, rows: readonly Row[]): Scalar[][] {
  let offset = 0;
  return rows.map(({ record }) => {
    while (text[offset] === '\n' || text[offset] === '\r') offset++;
    return record.map((cell) => {
      const start = offset;
      const end = start + (text[start] === '"' ? cell.length + cell.split('"').length + 1 : cell.length);
      offset = end + 1;
      return { kind: 'scalar', start, end, value: normalize(cell.replaceAll('\r\n', '\n')) };
    });
  });
}

/** Reads CSV as `csvdecode` does: a list of mappings, whose keys all stand in the first line. */
export function readCsv(source: Source): Document {
  const refuse = (range: Range, message: string, help?: string): Document =>
    unreadableDocument(source, 'json', [{ range, message, help }]);
  let rows: Row[];
  try {
    rows = parse(source.text, {
      raw: true,
      skip_empty_lines: true,
      record_delimiter: ['\r\n', '\n'],
    }) as unknown as Row[];
  } catch (error) {
    const { code, lines = 1 } = error as { code?: string; lines?: number };
    const message =
      code === 'CSV_RECORD_INCONSISTENT_FIELDS_LENGTH'
        ? 'This row has not as many cells as the first line.'
        : 'The quotes in this row do not pair up.';
    return refuse(
      source.lineRange(lines),
      message,
      'Put a cell with a comma or a quote in double quotes, and double each quote inside it.',
    );
  }
  const [header, ...body] = placed(source, rows);
  if (!header) return refuse({ start: 0, end: 0 }, 'The file has no line of column names.');
  // Terraform takes a byte order mark for a part of the first name.
  const names = header.map(({ value }, index) => (index === 0 ? source.bom : '') + String(value));
  const repeated = header.find((_, index) => names.indexOf(names[index] as string) < index);
  if (repeated) return refuse(repeated, 'Another column has this name already.');
  const items = body.map((cells) => {
    const entries = cells.map(
      (value, index): Entry => ({ name: names[index] as string, key: header[index] as Scalar, value }),
    );
    return mappingOf(entries, { start: cells[0]?.start ?? 0, end: cells.at(-1)?.end ?? 0 });
  });
  return composeDocument(source, 'json', { kind: 'sequence', start: 0, end: source.text.length, items });
}
