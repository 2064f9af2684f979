import type { Range, Source } from '@tfshape/core';
import { replaceRanges, type Syntax, syntaxOf } from '@tfshape/documents/edit';
import { languageOf } from '../languages.js';
import { spotInHcl } from './hcl.js';
import { spotInJson } from './json.js';
import { type Spot, touches } from './spot.js';
import { spotInYaml } from './yaml.js';

const FINDERS = { yaml: spotInYaml, json: spotInJson, hcl: spotInHcl };
const FORMATS = { yaml: 'yaml', json: 'json', hcl: 'tfvars' } as const;

/** A string, which may lack its closing quote, or a run of all but punctuation. A YAML value may hold colons. */
const WORD = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^']*'|(?:[^\s,:=[\]{}()"#]|:(?=\w))+/g;
const PROBE = 'tfshapeCursor';

/** The word that is being typed. Its range may be empty. */
export interface Typing extends Spot {
  readonly syntax: Syntax;
  /** A `:` or `=` follows it already. */
  readonly hasSeparator: boolean;
}

export function spotAt(source: Source, offset: number): Spot | undefined {
  const language = languageOf(source.name);
  return language && FINDERS[language.syntax](source.text, offset);
}

function wordAt(source: Source, line: Range, offset: number, syntax: Syntax): Range {
  const text = source.slice(line);
  const hasOpenQuote = (text.replace(/\\./g, '').match(/"/g)?.length ?? 0) % 2 === 1;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const colon = syntax.name !== 'yaml' && word.startsWith(':') ? 1 : 0;
    const range = { start: line.start + index + colon, end: line.start + index + word.length };
    if (touches(range, offset)) return hasOpenQuote && word.startsWith('"') ? { ...range, end: offset } : range;
  }
  return { start: offset, end: offset };
}

/**
 * A half-typed word is seldom valid, and an empty one is not there to be found. So a whole entry, or else a whole
 * value, is put in its place, and the parser says where that has ended up.
 */
export function typingAt(source: Source, offset: number): Typing | undefined {
  const language = languageOf(source.name);
  if (!language) return undefined;
  const syntax = syntaxOf(FORMATS[language.syntax]);
  const line = source.lineRange(source.position(offset).line);
  const range = wordAt(source, line, offset, syntax);
  const followsSeparator = /[:=]$/.test(source.slice({ start: line.start, end: range.start }).trimEnd());
  const hasSeparator = /^[:=]/.test(source.slice({ start: range.end, end: line.end }).trimStart());
  const word = syntax.key(PROBE);
  const probes = followsSeparator || hasSeparator ? [word] : [`${word}${syntax.separator}null`, word];
  for (const text of probes) {
    const spot = FINDERS[language.syntax](replaceRanges(source.text, [{ ...range, text }]), range.start + 1);
    const isProbe = spot?.range.start === range.start && spot.range.end === range.start + word.length;
    if (isProbe && (text === word || spot.part === 'key')) return { ...spot, range, syntax, hasSeparator };
  }
  return undefined;
}
