import { findingOf, InputError, LIMITS, NESTING_MESSAGE, type Range, type Source, START_OF_FILE } from '@tfshape/core';
import { type Data, evaluateConstant, parseJson } from '@tfshape/hcl';
import { load, type YAMLException } from 'js-yaml';
import { isSchemaObject, type JsonSchema } from './json-schema.js';

/** Places the error on the first appearance of `near` in the file: a parsed schema has no positions. */
export function invalidSchema(source: Source, message: string, near: string | Range = START_OF_FILE): InputError {
  const start = typeof near === 'string' ? source.text.indexOf(near) : near.start;
  const range = typeof near !== 'string' ? near : start < 0 ? START_OF_FILE : { start, end: start + near.length };
  return InputError.at(source, range, findingOf('invalid-schema', message));
}

function parseAsJson(source: Source): unknown {
  try {
    // The built-in parser is faster, but it rounds long numbers and its errors have no position.
    if (!/[:,[]\s*-?[\d.]{16}/.test(source.text)) return JSON.parse(source.text);
  } catch {}
  const { result, problem } = parseJson(source.text);
  if (problem) throw invalidSchema(source, problem.message, problem.range);
  return evaluateConstant(result).data;
}

function parseAsYaml(source: Source): unknown {
  try {
    return load(source.text);
  } catch (error) {
    const { reason, mark } = error as YAMLException;
    const start = mark?.position ?? 0;
    throw invalidSchema(source, `This is not valid YAML: ${reason}.`, { start, end: start });
  }
}

/** YAML aliases can make a schema endless or enormous. Everything later may then walk it freely. */
function refuseOversize(source: Source, schema: Data): void {
  let budget = LIMITS.aliasExpansion + source.text.length;
  const visit = (data: Data, depth: number): void => {
    if (depth > LIMITS.nesting) throw invalidSchema(source, NESTING_MESSAGE);
    if (--budget < 0)
      throw invalidSchema(source, `Aliases add more than ${LIMITS.aliasExpansion} values, which is the limit.`);
    if (typeof data === 'object') for (const child of Object.values(data ?? {})) visit(child, depth + 1);
  };
  visit(schema, 0);
}

/** One schema file, in JSON or YAML. Its references are left as they are. */
export function parseSchema(source: Source): JsonSchema {
  const schema = /\.ya?ml$/i.test(source.name) ? parseAsYaml(source) : parseAsJson(source);
  if (typeof schema === 'boolean') return schema;
  if (!isSchemaObject(schema)) throw invalidSchema(source, 'A JSON Schema is an object, and this is not one.');
  refuseOversize(source, schema as Data);
  return schema;
}
