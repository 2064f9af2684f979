import { type Data, isRealDateTime, parseNumber } from '@tfshape/hcl';

function inEveryCase(words: readonly string[], value: Data): [string, Data][] {
  const spellings = (word: string): string[] => [
    word,
    word.replace(/[a-z]/, (letter) => letter.toUpperCase()),
    word.toUpperCase(),
  ];
  return words.flatMap(spellings).map((spelling) => [spelling, value]);
}

const WORDS: ReadonlyMap<string, Data> = new Map([
  ...inEveryCase(['y', 'yes', 'on', 'true'], true),
  ...inEveryCase(['n', 'no', 'off', 'false'], false),
  ...inEveryCase(['', '~', 'null'], null),
  ...inEveryCase(['.inf', '+.inf'], Infinity),
  ...inEveryCase(['-.inf'], -Infinity),
  ...inEveryCase(['.nan', '.NaN'], Number.NaN),
]);
const LONGEST_WORD = 5;

const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;

function parseTimestamp(text: string): string | undefined {
  const [, year, month, day, separator, hour = '0', minute = '0', second = '0', zone] = TIMESTAMP.exec(text) ?? [];
  // A time after `T` needs a zone, and one after a space cannot have one.
  if (!year || (separator !== undefined && separator.startsWith(' ') === (zone !== undefined))) return undefined;
  const [mm, dd, hh, min, ss] = [month, day, hour, minute, second].map((part) => part?.padStart(2, '0'));
  const dateTime = `${year}-${mm}-${dd}T${hh}:${min}:${ss}`;
  return isRealDateTime(dateTime) ? dateTime + (zone ?? 'Z').replace(/^.00:00$/, 'Z') : undefined;
}

/** What `yamldecode` makes of text without quotes. NaN is the one value that it refuses. */
export function resolvePlainScalar(text: string): Data {
  const word = text.length <= LONGEST_WORD ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (text.charCodeAt(0) > 0x39) return text;
  if (/^0(?:o[0-7]+|x[\da-fA-F]+)$/.test(text)) return parseNumber(String(BigInt(text))) ?? text;
  return parseNumber(text) ?? parseTimestamp(text) ?? text;
}

const TAG_PREFIX = 'tag:yaml.org,2002:';

/** `!!int` as `int`. Any other tag stays as it is. */
export function shortTag(tag: string): string {
  return tag.startsWith(TAG_PREFIX) ? tag.slice(TAG_PREFIX.length) : `!${tag}`;
}

/** A scalar with an explicit tag, or `undefined` if Terraform refuses it. The text often beats the tag. */
export function resolveTaggedScalar(tag: string, text: string, quoted: boolean): Data | undefined {
  if (tag === 'str') return text;
  if (tag === 'binary')
    return /^(?:[\w+/]{4})*(?:[\w+/]{2}[\w+/=]=)?$/.test(text.replace(/[\r\n]/g, '')) ? text : undefined;
  if (!['bool', 'int', 'float', 'null', 'timestamp'].includes(tag)) return undefined;
  if (quoted && /^(?:[-+.\dyYnNtTfFoO~]|$)/.test(text)) return text;
  const value = resolvePlainScalar(tag === 'int' || tag === 'float' ? text.replaceAll('_', '') : text);
  if (typeof value !== 'string') return value;
  return tag === 'null' ? null : tag === 'timestamp' ? parseTimestamp(text) : undefined;
}
