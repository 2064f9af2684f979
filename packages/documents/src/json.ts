import { LIMITS, type Source, START_OF_FILE } from '@tfshape/core';
import { type Data, Evaluator, isRecord, parseJson } from '@tfshape/hcl';
import { composeDocument } from './compose.js';
import { type Document, plainDocument, unreadableDocument } from './document.js';
import { ExpressionOutliner } from './expression.js';
import { mappingOf } from './outline.js';

type JsonFormat = 'json' | 'tfvars-json';

/** Text to normalise, numbers that Terraform prints in another way, and comments. */
const NEEDS_OUTLINE = /[^\0-~]|\\u|\de[-+]|\d{16}|"\/\/"/;
const STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g;

/** The built-in parser's result, if it prints back as written. No key is then repeated, and no number respelt. */
function parsePlainJson(text: string): Data | undefined {
  if (NEEDS_OUTLINE.test(text) || text.split(/[[{]/, LIMITS.nesting + 1).length > LIMITS.nesting) return undefined;
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) && JSON.stringify(data) === text.replace(STRING_OR_SPACE, '$1') ? data : undefined;
  } catch {
    return undefined;
  }
}

function readWithOutline(source: Source, format: JsonFormat): Document {
  const refuse = (message: string, help?: string): Document =>
    unreadableDocument(source, format, [{ range: START_OF_FILE, message, help }]);
  if (source.bom)
    return refuse(
      'Terraform refuses JSON that starts with a byte order mark.',
      'Save the file as UTF-8 without a BOM.',
    );
  const { result, problem } = parseJson(source.text);
  if (problem) return unreadableDocument(source, format, [problem]);
  const outline = new ExpressionOutliner(source, new Evaluator()).value(result, []);
  if (format === 'json') return composeDocument(source, format, outline);
  if (outline.kind !== 'mapping') return refuse('A .tfvars.json file must hold one object.');
  // At the top level, this key is a comment.
  return composeDocument(
    source,
    format,
    mappingOf(
      outline.entries.filter(({ name }) => name !== '//'),
      outline,
    ),
  );
}

export function readJson(source: Source, format: JsonFormat): Document {
  const data = source.bom ? undefined : parsePlainJson(source.text);
  const readFully = (): Document => readWithOutline(source, format);
  return data === undefined ? readFully() : plainDocument(source, format, data, () => readFully().outline());
}
