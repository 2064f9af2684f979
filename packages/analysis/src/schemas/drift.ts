// Compares schemas with what the code reads of the files that name them.
import {
  type Diagnostic,
  type Finding,
  findingOf,
  type Location,
  lazy,
  type Path,
  relatedAt,
  type Source,
  START_OF_FILE,
  toPointer,
} from '@tfshape/core';
import { type Document, placeOf, rangeOf, readDocument } from '@tfshape/documents';
import { dataAt } from '@tfshape/hcl';
import { isSchemaObject, type SchemaDocument, type SchemaObject } from '@tfshape/model';
import { reportNotes } from '@tfshape/validator';
import { printInputPath } from '../findings/fitting.js';
import { placeOfName } from '../lint/reads.js';
import type { RunOptions } from '../surroundings.js';
import { type ForbiddenRead, findForbiddenReads } from './forbidden-reads.js';
import type { Reading } from './readings.js';
import { findUnreadProperties, type UnreadProperty } from './unread-properties.js';

export interface DriftOptions extends Pick<RunOptions, 'disabled'> {
  schemaOf(reading: Reading): SchemaDocument | undefined;
  /** The readings of the same files by other configurations. Asked only when a key seems unread. */
  furtherReadings(): readonly Reading[];
}

/** A schema with its exact copies, as each stage of a repository may keep one. They are judged as one. */
interface Family {
  readonly schema: SchemaObject;
  readonly source: Source;
  readonly copies: Set<Source>;
  readonly document: () => Document;
  readonly readings: Reading[];
}

interface Drift {
  readonly at: Location;
  readonly finding: Finding;
}

function familiesOf(readings: readonly Reading[], { schemaOf }: DriftOptions): Map<Reading, Family> {
  const byText = new Map<string, Family>();
  const byReading = new Map<Reading, Family>();
  for (const reading of readings) {
    const { schema, source } = schemaOf(reading) ?? {};
    if (!source || !isSchemaObject(schema)) continue;
    const document = lazy(() => readDocument(source));
    const family = byText.get(source.text) ?? { schema, source, copies: new Set(), document, readings: [] };
    if (source.name !== family.source.name) family.copies.add(source);
    family.readings.push(reading);
    byText.set(source.text, family);
    byReading.set(reading, family);
  }
  return byReading;
}

function placeInSchema({ source, document }: Family, path: Path): Location {
  const outline = document().outline();
  return { source, range: outline ? rangeOf(placeOf(outline, path), 'key') : START_OF_FILE };
}

function inCopies({ copies }: Family, { range }: Location): Finding['related'] {
  return [...copies].map((source) => relatedAt({ source, range }, 'This copy of the schema has it too.'));
}

function unreadIn(family: Family, { furtherReadings }: DriftOptions): UnreadProperty[] {
  const { schema, readings, document } = family;
  // What comes from another file may serve other schemas too.
  const isOwn = ({ path }: UnreadProperty): boolean => dataAt(document().data ?? null, path) !== undefined;
  const unread = findUnreadProperties(schema, readings).filter(isOwn);
  const files = new Set(readings.map(({ source }) => source.name));
  const further = unread.length > 0 ? furtherReadings().filter(({ source }) => files.has(source.name)) : [];
  return further.length > 0 ? findUnreadProperties(schema, [...readings, ...further]).filter(isOwn) : unread;
}

function describeUnread(family: Family, { path, place, near }: UnreadProperty): Drift {
  const at = placeInSchema(family, path);
  const allowed = `The schema allows ${printInputPath(place)}`;
  const finding =
    near === undefined
      ? findingOf(
          'schema-drift',
          `${allowed}, and no code reads it.`,
          'Make the code read it, or remove it from the schema.',
        )
      : findingOf('schema-drift', `${allowed}, and the code reads ${near} instead.`, 'Use one name in both.');
  return { at, finding: { ...finding, path, related: inCopies(family, at) } };
}

function describeForbidden(family: Family, { read, path, place }: ForbiddenRead): Drift {
  const message = `The code reads ${printInputPath(place)}, and ${family.source.name} forbids it.`;
  const finding = findingOf('schema-drift', message, 'Add it to the schema, or stop reading it.');
  const allowed = relatedAt(
    placeInSchema(family, [...path, 'properties']),
    'These are the keys that the schema allows.',
  );
  return { at: placeOfName(read), finding: { ...finding, related: [allowed] } };
}

/** One finding for each key that a mapping lacks, and none for a slip that is reported from the schema's side. */
function driftOf(family: Family, forbidden: readonly ForbiddenRead[], options: DriftOptions): Drift[] {
  const unread = unreadIn(family, options);
  const reported = new Set(unread.map(({ path, near = '' }) => toPointer([...path.slice(0, -2), near])));
  const drifts = unread.map((property) => describeUnread(family, property));
  for (const found of forbidden) {
    const key = toPointer([...found.path, found.read.name]);
    if (!reported.has(key)) drifts.push(describeForbidden(family, found));
    reported.add(key);
  }
  return drifts;
}

export function findDrift(readings: readonly Reading[], options: DriftOptions): Diagnostic[] {
  const families = familiesOf(readings, options);
  const forbidden = findForbiddenReads(readings, (reading) => families.get(reading)?.schema);
  const drifts = [...new Set(families.values())].flatMap((family) => {
    const own = forbidden.filter(({ reading }) => families.get(reading) === family);
    return driftOf(family, own, options);
  });
  return drifts.flatMap(({ at: { source, range }, finding }) =>
    reportNotes(source, [{ range, finding }], options.disabled?.(source.name)),
  );
}
