import { LIMITS, type Range, Source, START_OF_FILE } from '@tfshape/core';
import { attempt, type Data, evaluateConstant, type Parsed, parseJson, stop, stopAtLimit } from '@tfshape/hcl';
import * as yaml from 'js-yaml';
import { ALIAS_LIMIT_MESSAGE, exceedsAliasLimit } from './compose.js';
import type { Outline } from './outline.js';
import { formatOf, readDocument } from './read.js';
import { refuseYaml } from './yaml-errors.js';
import type { YamlOptions } from './yaml-outline.js';

/** js-yaml's typings leave out its types. */
const { merge } = (yaml as unknown as { types: { merge: yaml.Type } }).types;

/** YAML 1.2 with merges. A date is text, and so are `yes` and `no`. */
const YAML_OPTIONS: YamlOptions = { schema: yaml.CORE_SCHEMA.extend({ implicit: [merge] }), maxDepth: LIMITS.nesting };

function isYaml({ name }: Source): boolean {
  return formatOf(name) === 'yaml';
}

function parseAsYaml(text: string): Data {
  try {
    return (yaml.load(text, YAML_OPTIONS) ?? null) as Data;
  } catch (error) {
    if (error instanceof yaml.YAMLException) refuseYaml(text, error);
    throw error;
  }
}

function parseAsJson(text: string): Data {
  try {
    // The built-in parser is faster, but it rounds long numbers and its errors have no position.
    if (!/[:,[]\s*-?[\d.]{16}/.test(text)) return JSON.parse(text);
  } catch {}
  const { result, problem } = parseJson(text);
  return problem ? stop(problem.range, problem.message, problem.help) : evaluateConstant(result).data;
}

/** YAML aliases can make a value endless or enormous. Everything later may then walk it freely. */
function expectBounded(root: Data, written: number): Data {
  const added = { size: -written, characters: -written };
  const visit = (data: Data, depth: number): void => {
    if (depth > LIMITS.nesting) stopAtLimit(START_OF_FILE);
    added.size++;
    if (typeof data === 'string') added.characters += data.length;
    if (exceedsAliasLimit(added)) stopAtLimit(START_OF_FILE, ALIAS_LIMIT_MESSAGE);
    if (typeof data !== 'object' || data === null) return;
    if (!Array.isArray(data)) for (const key in data) added.characters += key.length;
    for (const child of Object.values(data)) visit(child, depth + 1);
  };
  visit(root, 0);
  return root;
}

/** Reads a file that is meant for other tools, such as a JSON Schema, as they do. It is JSON unless named as YAML. */
export function parseStandard(source: Source): Parsed<Data> {
  const { text } = source;
  return attempt(() => expectBounded(isYaml(source) ? parseAsYaml(text) : parseAsJson(text), text.length));
}

/** Where the parts of such a file are. `undefined` for the rare YAML that only other tools can read. */
export function outlineStandard(source: Source): Outline | undefined {
  return readDocument(new Source(source.name, source.text), isYaml(source) ? 'yaml' : 'json').outline();
}

/** The first key or string with this text. */
export function findText(node: Outline, text: string): Range | undefined {
  if (node.kind === 'scalar') return node.value === text ? node : undefined;
  if (node.kind === 'alias') return undefined;
  const children = node.kind === 'sequence' ? node.items : node.entries.flatMap(({ key, value }) => [key, value]);
  for (const child of children) {
    const found = findText(child, text);
    if (found) return found;
  }
  return undefined;
}
