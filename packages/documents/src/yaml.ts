import { LIMITS, type Source } from '@tfshape/core';
import { attempt, type Data, type Parsed, WideNumber } from '@tfshape/hcl';
import { load, Schema, Type } from 'js-yaml';
import { composeDocument, retypedText } from './compose.js';
import { type Document, plainDocument, unreadableDocument } from './document.js';
import type { Outline } from './outline.js';
import { outlineYaml, type YamlOptions } from './yaml-outline.js';
import { resolvePlainScalar } from './yaml-scalar.js';
import { expectTerraformYaml } from './yaml-strictness.js';

/** Signs of the features on which js-yaml and Terraform can differ. A needless match costs only time. */
const NEEDS_OUTLINE = new RegExp(
  [
    /[^\n\r -~]|[\\?]/, // tabs, escapes, explicit keys, text to normalise
    /<<|&[^\s&]|(?<![#\w])!|^%/, // merges, anchors, tags, directives
    /(?:null|Null|NULL|~) *[:,}]|[[{,]\s*:/, // null keys
    /[\]}] *:/, // lists and mappings as keys
    /[|>][-+\d]/, // block scalars that may be read as numbers or booleans
  ]
    .map(({ source }) => source)
    .join('|'),
  'm',
);
/** Every match of the patterns around this one holds one of these, and they are much quicker to look for. */
const MAY_NEED_OUTLINE = /[^\n\r "#$'-;=@-[\]-z]|ull|ULL|\] *:|[[,]\s*:/;
const BLOCK_SCALAR = /[|>] *(?:#|$)/m;

/** Set while js-yaml runs, when it meets what only an outline can explain. */
let surprised = false;
let resolved: Data;

function isPlainJson(scalar: Data): boolean {
  return typeof scalar === 'number'
    ? Number.isFinite(scalar) && !Object.is(scalar, -0)
    : !(scalar instanceof WideNumber);
}

const OPTIONS: YamlOptions = {
  maxDepth: LIMITS.nesting,
  schema: new Schema({
    implicit: [
      new Type('terraform', {
        kind: 'scalar',
        resolve(typed: string): boolean {
          resolved = resolvePlainScalar(typed);
          if (resolved === typed) return false;
          surprised ||= !isPlainJson(resolved) || retypedText({ typed, value: resolved }) !== undefined;
          return true;
        },
        construct: () => resolved,
      }),
    ],
  }),
};

/** From this many characters on, the memory that a file takes matters more than the last bit of speed. */
const LARGE_TEXT = 1_000_000;

const LISTENING_OPTIONS: YamlOptions = {
  ...OPTIONS,
  listener(event, state): void {
    if (event !== 'close') return;
    const { kind, result, input, position } = state;
    // Terraform reads an empty block scalar as null, and does not add a line break at the end of the file.
    surprised ||= kind === 'scalar' && result === '' && !`"'`.includes(input.charAt(position - 1));
    // js-yaml's objects have no prototype, and V8 gives such a one three times the memory.
    if (kind === 'mapping' && input.length >= LARGE_TEXT) state.result = { ...result };
  },
};

function readOutline({ text }: Source, defers: boolean = false): Parsed<Outline> {
  return attempt(() => expectTerraformYaml(text, outlineYaml(text, defers)));
}

function readWithOutline(source: Source): Document {
  const { result, problem } = readOutline(source);
  return problem ? unreadableDocument(source, 'yaml', [problem]) : composeDocument(source, 'yaml', result);
}

/** js-yaml's own result, when that is sure to be Terraform's, is plain JSON, and has nothing to remark on. */
export function parsePlainYaml(text: string): Data | undefined {
  const isPlain = !MAY_NEED_OUTLINE.test(text);
  const hasBlock = !isPlain && BLOCK_SCALAR.test(text);
  if ((!isPlain && NEEDS_OUTLINE.test(text)) || (hasBlock && !text.endsWith('\n'))) return undefined;
  surprised = false;
  try {
    const data = load(text, hasBlock || text.length >= LARGE_TEXT ? LISTENING_OPTIONS : OPTIONS) as Data | undefined;
    return surprised || data === null ? undefined : data;
  } catch {
    return undefined;
  }
}

/**
 * Reads YAML as `yamldecode` does. Positions are worked out only for a file that needs them.
 * `data` is the result of `parsePlainYaml`, for a caller that has got it on another thread.
 */
export function readYaml(source: Source, data: Data | undefined = parsePlainYaml(source.text)): Document {
  return data === undefined
    ? readWithOutline(source)
    : plainDocument(source, 'yaml', data, () => readOutline(source, source.text.length >= LARGE_TEXT).result);
}
