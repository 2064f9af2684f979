import { findingOf, type Source } from '@tfshape/core';
import { composeDocument, type Document, mappingOf, type Scalar, unreadableDocument } from '@tfshape/documents';
import { type Cell, parseCsv } from '@tfshape/hcl/origins';

/** How a spreadsheet has saved a file, if Terraform then reads other column names than a person does. */
function misreadingOf({ bom }: Source, header: readonly Cell[]): string | undefined {
  if (header.some(({ value }) => value.includes('\r')))
    return 'Terraform ends no line at a carriage return alone, so it takes the rows for column names.';
  if (header.length === 1 && /[;\t]/.test(header[0]?.value ?? ''))
    return 'Terraform splits cells only at commas, so it reads this line as one column name.';
  return bom ? 'Terraform takes the byte order mark for a part of the first column name.' : undefined;
}

/** A CSV file as a list of mappings, whose keys all stand in the first line. */
export function readCsv(source: Source): Document {
  const table = parseCsv(source.bom + source.text);
  const inSource = (offset: number): number => Math.max(0, offset - source.bom.length);
  if (table.problem) {
    const { offset, message, help } = table.problem;
    const range = source.lineRange(source.position(inSource(offset)).line);
    return unreadableDocument(source, 'json', [{ range, message, help }]);
  }
  const scalarOf = ({ start, end, value }: Cell): Scalar & Cell => ({
    kind: 'scalar',
    start: inSource(start),
    end: inSource(end),
    value,
  });
  const keys = table.header.map(scalarOf);
  const items = table.rows.map((row) => {
    const cells = row.map(scalarOf);
    const entries = keys.map((key, index) => ({ name: key.value, key, value: cells[index] as Scalar }));
    return mappingOf(entries, { start: cells[0]?.start ?? 0, end: cells.at(-1)?.end ?? 0 });
  });
  const document = composeDocument(source, 'json', { kind: 'sequence', start: 0, end: source.text.length, items });
  const misreading = misreadingOf(source, table.header);
  if (!misreading) return document;
  const help = 'Save the file with commas, with LF or CRLF line endings, and as UTF-8 with no byte order mark.';
  return { ...document, notes: [{ range: source.lineRange(1), finding: findingOf('changed-text', misreading, help) }] };
}
