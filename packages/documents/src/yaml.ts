import type { Source } from '@tfshape/core';
import { attempt, type Data } from '@tfshape/hcl';
import { composeDocument } from './compose.js';
import { DeferredMapping } from './deferred.js';
import { type Document, plainDocument, unreadableDocument } from './document.js';
import { type Entry, mappingOf, type Outline } from './outline.js';
import { outlineYaml } from './yaml-outline.js';
import { type PlainBuilder, readPlainYaml } from './yaml-plain.js';
import { expectTerraformYaml } from './yaml-strictness.js';

/** From this many characters on, the memory that a file takes matters more than the last bit of speed. */
const LARGE_TEXT = 1_000_000;
const MAX_DEFERRED_LENGTH = 10_000;
/** Finding an entry takes a search, which for each key of a longer text would add up. */
const MAX_SEARCHED_LENGTH = 10_000;
const NEXT_ENTRY = /\n[^\s#-]/g;

const DATA: PlainBuilder<Data, Record<string, Data>> = {
  scalar: (value) => value,
  sequence: (items) => items,
  openMapping: () => ({}),
  addEntry(mapping, name, _key, value): boolean {
    // A repeated key needs a remark, and `__proto__` cannot be assigned.
    if (mapping[name] !== undefined) return false;
    mapping[name] = value;
    return true;
  },
  closeMapping: (mapping) => mapping,
};

const OUTLINE: PlainBuilder<Outline, Entry[]> = {
  scalar: (value, start, end, typed) => ({ kind: 'scalar', start, end, typed, value }),
  sequence: (items, start, end) => ({ kind: 'sequence', start, end, items }),
  openMapping: () => [],
  addEntry: (entries, name, key, value) => key.kind === 'scalar' && entries.push({ name, key, value }) > 0,
  closeMapping: (entries, start, end) => mappingOf(entries, { start, end }),
};

function outlinePlainYaml(text: string): Outline | undefined {
  if (text.length < LARGE_TEXT) return readPlainYaml(text, OUTLINE);
  const outlinePart = (part: string): Outline | undefined => readPlainYaml(part, OUTLINE);
  const closeMapping = (entries: Entry[], start: number, end: number): Outline =>
    end - start < MAX_DEFERRED_LENGTH
      ? new DeferredMapping({ start, end }, text, outlinePart)
      : OUTLINE.closeMapping(entries, start, end);
  return readPlainYaml(text, { ...OUTLINE, closeMapping });
}

/** An entry of a block mapping at the left margin can be read by itself. `undefined` if it is not plain to see. */
function outlineEntry(text: string, name: string): Outline | undefined {
  if (text.length > MAX_SEARCHED_LENGTH || /^ *[[{]/m.test(text)) return undefined;
  // The first entry has no line break before it.
  const start = text.indexOf(`\n${name}:`) + 1;
  NEXT_ENTRY.lastIndex = start;
  const end = NEXT_ENTRY.test(text) ? NEXT_ENTRY.lastIndex - 1 : text.length;
  const root = readPlainYaml(text.slice(0, end), OUTLINE, start);
  return root?.kind === 'mapping' && root.entries[0]?.name === name ? root : undefined;
}

/** The value of a text in everyday YAML that is plain JSON and has nothing to remark on. Otherwise `undefined`. */
export function parsePlainYaml(text: string): Data | undefined {
  return readPlainYaml(text, DATA) ?? undefined;
}

/** Reads YAML as `yamldecode` does. Positions are worked out only for a file that needs them. */
export function readYaml(source: Source): Document {
  const { text } = source;
  const data = parsePlainYaml(text);
  if (data !== undefined) return plainDocument(source, 'yaml', data, () => outlinePlainYaml(text), outlineEntry);
  const { result, problem } = attempt(() => expectTerraformYaml(text, outlineYaml(text)));
  return problem ? unreadableDocument(source, 'yaml', [problem]) : composeDocument(source, 'yaml', result);
}
