import type { Source } from '@tfshape/core';
import { composeDocument, type Document, mappingOf, type Scalar, unreadableDocument } from '@tfshape/documents';
import { type Cell, parseCsv } from '@tfshape/hcl/origins';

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
  return composeDocument(source, 'json', { kind: 'sequence', start: 0, end: source.text.length, items });
}
