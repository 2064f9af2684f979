import {
  type Diagnostic,
  type Finding,
  findingOf,
  type Location,
  nearNames,
  type Path,
  parsePointer,
  relatedAt,
  type Source,
  START_OF_FILE,
} from '@tfshape/core';
import { placeOf, rangeOf, readDocument } from '@tfshape/documents';
import { type Data, dataAt, isRe2Pattern, regexMatches } from '@tfshape/hcl';
import { isSchemaObject, type SchemaDocument, type SchemaObject } from '@tfshape/model';
import { reportNotes } from '@tfshape/validator';
import { printPlace } from '../findings/findings.js';
import type { Readers } from '../findings/readers.js';
import type { RunOptions } from '../surroundings.js';
import { pooledReaders, type Reading } from './readings.js';

/** A part of a schema, with where it stands in its file. */
interface Subschema {
  readonly schema: SchemaObject;
  readonly path: Path;
}

/** One property of the schema, which a `$ref` can bring to several places of a file. */
interface Property {
  readonly path: Path;
  isRead: boolean;
  near?: string | undefined;
}

const REMARK = /^(?:x-|[._$])/;
const COMBINATIONS = ['allOf', 'anyOf', 'oneOf'] as const;

function below({ schema, path }: Subschema, ...steps: (string | number)[]): Subschema[] {
  const part = dataAt(schema as Data, steps);
  return isSchemaObject(part) ? [{ schema: part, path: [...path, ...steps] }] : [];
}

function allows({ schema }: Subschema, name: string): boolean {
  const patterns = Object.keys(schema.patternProperties ?? {});
  return (
    Object.hasOwn(schema.properties ?? {}, name) ||
    patterns.some((pattern) => !isRe2Pattern(pattern) || regexMatches(pattern, name))
  );
}

class Comparison {
  readonly properties = new Map<string, Property>();
  readonly forbidden = new Map<
    string,
    { readonly name: string; readonly at: Location; readonly closed: Path; readonly allowed: readonly string[] }
  >();
  /** The reads that some part of the schema allows. Code that serves several parts may ask each for the others' keys. */
  readonly allowedReads = new Set<string>();
  readonly #root: Subschema;

  constructor(root: SchemaObject) {
    this.#root = { schema: root, path: [] };
  }

  compare(written: readonly Subschema[], readers: Readers, ancestors: ReadonlySet<SchemaObject> = new Set()): void {
    const parts = this.#expand(written).filter(({ schema }) => !ancestors.has(schema));
    if (parts.length === 0) return;
    const within = new Set([...ancestors, ...parts.map(({ schema }) => schema)]);
    const declared = new Set(parts.flatMap(({ schema }) => Object.keys(schema.properties ?? {})));
    const names = readers.names();
    const isByName = names.size > 0 && !readers.isCovered && !readers.isUsedWhole && !readers.isTable;
    const elements = readers.elements(names);
    const isIterated = !isByName || (elements.hasUse(true) && ![...names].every((name) => elements.knows(name)));
    for (const name of declared) {
      const schemas = parts.flatMap((part) => below(part, 'properties', name));
      const isRead = isIterated || names.has(name) || REMARK.test(name) || readers.named(name).hasUse(true);
      for (const { path, schema } of schemas)
        this.#note(
          path,
          isRead || schema.deprecated === true,
          nearNames(
            name,
            [...names].filter((other) => !declared.has(other)),
          )[0],
        );
      if (isRead) this.compare(schemas, names.has(name) ? readers.named(name) : elements, within);
    }
    const closed = parts.find(({ schema }) => schema.additionalProperties === false);
    const isClosed =
      closed &&
      parts.every(
        ({ schema }) =>
          schema.additionalProperties === false || (!schema.properties && schema.additionalProperties === undefined),
      );
    for (const [name, { at }] of readers.asks()) {
      const key = at && `${printPlace(at)}:${at.range.start}`;
      if (!at || !key || (!closed && !parts.some(({ schema }) => schema.type === 'object' || schema.properties)))
        continue;
      if (!isClosed || parts.some((part) => allows(part, name))) this.allowedReads.add(key);
      else this.forbidden.set(key, { name, at, closed: closed.path, allowed: [...declared] });
    }
    const patterned = (part: Subschema): Subschema[] =>
      Object.keys(part.schema.patternProperties ?? {}).flatMap((pattern) => below(part, 'patternProperties', pattern));
    this.compare(
      parts.flatMap((part) => [...below(part, 'items'), ...below(part, 'additionalProperties'), ...patterned(part)]),
      elements,
      within,
    );
  }

  #note(path: Path, isRead: boolean, near: string | undefined): void {
    const property = this.properties.get(path.join('\0')) ?? { path, isRead, near };
    property.isRead ||= isRead;
    this.properties.set(path.join('\0'), property);
  }

  /** With what they refer to and combine. */
  #expand(written: readonly Subschema[]): Subschema[] {
    const found = new Map(written.map((part) => [part.schema, part]));
    for (const part of found.values()) {
      const { $ref } = part.schema;
      const referred = $ref?.startsWith('#')
        ? below(this.#root, ...parsePointer(decodeURIComponent($ref.slice(1))))
        : [];
      const combined = COMBINATIONS.flatMap((keyword) =>
        (part.schema[keyword] ?? []).flatMap((_, index) => below(part, keyword, index)),
      );
      for (const other of [...referred, ...combined, ...below(part, 'then'), ...below(part, 'else')])
        if (!found.has(other.schema)) found.set(other.schema, other);
    }
    return [...found.values()];
  }
}

/** Compares a schema with what the code reads of the files that name it. */
export function findDrift(
  { source, schema }: SchemaDocument,
  readings: readonly Reading[],
  { disabled }: Pick<RunOptions, 'disabled'> = {},
): Diagnostic[] {
  if (!isSchemaObject(schema)) return [];
  const comparison = new Comparison(schema);
  comparison.compare([{ schema, path: [] }], pooledReaders(readings));
  const outline = readDocument(source).outline();
  const inSchema = (path: Path): Location => ({
    source,
    range: outline ? rangeOf(placeOf(outline, path), 'key') : START_OF_FILE,
  });
  const report = (file: Source, range: Location['range'], finding: Finding): Diagnostic[] =>
    reportNotes(file, [{ range, finding }], disabled?.(file.name));
  const unread = [...comparison.properties.values()].filter(({ isRead }) => !isRead);
  const forbidden = [...comparison.forbidden]
    .filter(([key]) => !comparison.allowedReads.has(key))
    .map(([, read]) => read);
  const byName = new Map(forbidden.map((read) => [`${read.closed.join('\0')}\0${read.name}`, read]));
  return [
    ...unread.flatMap(({ path, near }) => {
      const help =
        near === undefined ? 'Make the code read it, or remove it from the schema.' : `The code reads ${near}.`;
      return report(source, inSchema(path).range, {
        ...findingOf('schema-drift', `The schema allows ${path.at(-1)}, and no code reads it.`, help),
        path,
      });
    }),
    ...[...byName.values()].flatMap(({ name, at, closed }) => {
      // The same slip, seen from the schema's side, is reported there.
      if (unread.some(({ near, path }) => near === name && path.slice(0, -2).join() === closed.join())) return [];
      const finding = findingOf(
        'schema-drift',
        `The code reads ${name}, and ${source.name} forbids it.`,
        'Add it to the schema, or stop reading it.',
      );
      return report(at.source, at.range, {
        ...finding,
        related: [relatedAt(inSchema([...closed, 'properties']), 'These are the keys that the schema allows.')],
      });
    }),
  ];
}
