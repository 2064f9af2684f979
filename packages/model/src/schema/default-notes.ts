import { type Data, printJson } from '@tfshape/hcl';
import { mapSubschemas, type SchemaObject } from './json-schema.js';

const MAX_NOTE_LENGTH = 120;

function noteOn(fallback: Data): string {
  return `Default: ${printJson(fallback)}.`;
}

/** A description as it was before `withDefaultNotes`. */
export function withoutDefaultNote(description: string | undefined, fallback: Data | undefined): string | undefined {
  if (fallback === undefined || !description?.endsWith(noteOn(fallback))) return description;
  return description.slice(0, -noteOn(fallback).length).replace(/ $/, '') || undefined;
}

/** Ends each description with its default, since an editor's hover shows the one and not the other. */
export function withDefaultNotes(schema: SchemaObject): SchemaObject {
  if (schema.writeOnly === true || schema['x-terraform']?.sensitive) return schema;
  const inner = mapSubschemas(schema, withDefaultNotes);
  const note = noteOn(schema.default ?? null);
  // Beside a `$ref`, a description of its own would hide the target's.
  const hides = schema.$ref !== undefined && schema.description === undefined;
  if (hides || note.length > MAX_NOTE_LENGTH || /^Default: (?:null|\{\}|\[\])\.$/.test(note)) return inner;
  return {
    ...inner,
    description: [withoutDefaultNote(schema.description, schema.default), note].filter(Boolean).join(' '),
  };
}
