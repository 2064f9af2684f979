import { findingOf, InputError, type Path, type Range, type Source, START_OF_FILE } from '@tfshape/core';
import { findText, outlineStandard, parseStandard, placeOf, rangeOf } from '@tfshape/documents';
import { isSchemaObject, type JsonSchema } from './json-schema.js';

function locate(source: Source, near: Path | string): Range | undefined {
  const outline = outlineStandard(source);
  if (!outline) return undefined;
  return typeof near === 'string' ? findText(outline, near) : rangeOf(placeOf(outline, near), 'value');
}

/** `near` is the path of the fault or, for a caller that has lost track of it, the text of a key or a string there. */
export function invalidSchema(source: Source, message: string, near?: Path | string): InputError {
  const range = near === undefined ? undefined : locate(source, near);
  return InputError.at(source, range ?? START_OF_FILE, findingOf('invalid-schema', message));
}

/** One schema file, in JSON or YAML. Its references are left as they are. */
export function parseSchema(source: Source): JsonSchema {
  const { result, problem } = parseStandard(source);
  if (problem) throw InputError.at(source, problem.range, findingOf('invalid-schema', problem.message, problem.help));
  if (typeof result === 'boolean' || isSchemaObject(result)) return result;
  throw invalidSchema(source, 'A JSON Schema is an object, and this is not one.');
}
