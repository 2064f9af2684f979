import { isRe2Pattern } from '@tfshape/hcl';

const SPACE = String.raw`\t\n\f\r `;
const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  digit: '0-9',
  lower: 'a-z',
  upper: 'A-Z',
  word: String.raw`\w`,
  xdigit: '0-9A-Fa-f',
};

const ESCAPE = String.raw`\\(?:[pP](?:\{\w+\}|\w)|x\{\w+\}|x\w\w|.)`;
const TOKEN = new RegExp(
  String.raw`${ESCAPE}|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?P?<\w+>|\(\?.|\{\d+(?:,\d*)?\}|.`,
  'gsu',
);
const CLASS_ITEM = new RegExp(String.raw`\[:\^?\w+:\]|${ESCAPE}|.`, 'gsu');

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function convertEscape(token: string): string | undefined {
  const body = token.slice(1);
  if (/^(?:[dDwWtnrfv]|x\w\w)$/.test(body)) return token;
  if (body.startsWith('x{')) return `\\u${body.slice(1)}`;
  // Scripts are left out, because the two dialects name them differently.
  const category = /^([pP])\{?([LMNPSZ][a-z]?)\}?$/.exec(body);
  if (category) return `\\${category[1]}{${category[2]}}`;
  return /^\w/.test(body) ? undefined : escapePattern(body);
}

function convertClass(token: string): string | undefined {
  const opening = token.startsWith('[^') ? '[^' : '[';
  const items = token.slice(opening.length, -1).match(CLASS_ITEM) ?? [];
  const isSet = (item: string | undefined): boolean => item === undefined || /^(?:\[:|\\[dDwWsSpP])/.test(item);
  const single = (item: string): string | undefined => {
    if (item === '-' || item === '\\-') return '\\-';
    if (item.startsWith('[:')) return POSIX_CLASSES[item.slice(2, -2)];
    return item === '\\s' ? SPACE : item.startsWith('\\') ? convertEscape(item) : item.replace(/[[\]]/, '\\$&');
  };
  const converted: (string | undefined)[] = [];
  for (let index = 0; index < items.length; index++) {
    const [first = '', dash, last] = items.slice(index, index + 3);
    converted.push(first === '-' && dash === undefined ? '-' : single(first));
    if (dash !== '-' || isSet(first) || isSet(last)) continue;
    converted.push('-', single(last as string));
    index += 2;
  }
  return converted.includes(undefined) ? undefined : `${opening}${converted.join('')}]`;
}

const REWRITTEN: Readonly<Record<string, string>> = {
  '.': String.raw`[^\n]`,
  '\\s': `[${SPACE}]`,
  '\\S': `[^${SPACE}]`,
  '\\A': '^',
  '\\z': '$',
  '\\b': '\\b',
  '(?:': '(?:',
  '{': '\\{',
  '}': '\\}',
  ']': '\\]',
};

function convertToken(token: string): string | undefined {
  if (Object.hasOwn(REWRITTEN, token)) return REWRITTEN[token];
  if (token.startsWith('\\')) return convertEscape(token);
  if (token.startsWith('(?')) return token.endsWith('>') ? '(' : undefined;
  return token.startsWith('[') ? convertClass(token) : token;
}

/** The JSON Schema pattern that matches exactly what this RE2 pattern does, if there is one. */
export function toSchemaPattern(re2: string): string | undefined {
  const tokens = isRe2Pattern(re2) ? (re2.match(TOKEN) ?? []).map(convertToken) : [undefined];
  if (tokens.includes(undefined)) return undefined;
  try {
    return new RegExp(tokens.join(''), 'u') && tokens.join('');
  } catch {
    return undefined;
  }
}

/** Whether Python and most other validators can compile a pattern that `toSchemaPattern` made. */
export function isPortablePattern(pattern: string): boolean {
  return !pattern.match(/\\.\{?/gs)?.some((escaped) => /^\\[pPu]\{/.test(escaped));
}

/** A JSON Schema pattern on JavaScript's own engine. One that is not valid in Unicode mode gets the older syntax. */
export function compilePattern(pattern: string): RegExp | undefined {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {}
  }
  return undefined;
}

/** In RE2, `\s` is five ASCII characters. In a JSON Schema it is these, and `\S` is all others. */
const SCHEMA_SPACE = String.raw`\t-\r\x{2028}\x{2029}\x{FEFF}\p{Zs}`;
const SCHEMA_NOT_SPACE =
  String.raw`\x00-\x08\x0E-\x1F!-\x9F\xA1-\x{167F}\x{1681}-\x{1FFF}\x{200B}-\x{2027}\x{202A}-\x{202E}` +
  String.raw`\x{2030}-\x{205E}\x{2060}-\x{2FFF}\x{3001}-\x{FEFE}\x{FF00}-\x{10FFFF}`;

const SCHEMA_ESCAPE = /\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\u\{\w+\}|\\./gs;
const SCHEMA_TOKEN = new RegExp(String.raw`${SCHEMA_ESCAPE.source}|\[(?:\\.|[^\\\]])*\]|\.`, 'gs');

/** The RE2 spelling of an escape, inside brackets. */
function escapeInRe2(escaped: string): string {
  if (escaped === '\\s') return SCHEMA_SPACE;
  if (escaped === '\\S') return SCHEMA_NOT_SPACE;
  if (escaped.startsWith('\\u{')) return `\\x${escaped.slice(2)}`;
  if (!/^(?:\\u[\da-fA-F]{4})+$/.test(escaped)) return escaped;
  const character: string = JSON.parse(`"${escaped}"`);
  return `\\x{${character.codePointAt(0)?.toString(16)}}`;
}

function tokenInRe2(token: string): string {
  switch (token) {
    case '.':
      return String.raw`[^\n\r\x{2028}\x{2029}]`;
    case '\\s':
      return `[${SCHEMA_SPACE}]`;
    case '\\S':
      return `[^${SCHEMA_SPACE}]`;
    case '[^]':
    case '[\\s\\S]':
      return '[\\s\\S]';
    case '[]':
      return '[^\\s\\S]';
    default:
      return token.replace(SCHEMA_ESCAPE, escapeInRe2);
  }
}

/** The RE2 pattern that matches exactly what this JSON Schema pattern does. Lookarounds and backreferences have none. */
export function toRe2Pattern(pattern: string): string | undefined {
  const re2 = pattern.replace(SCHEMA_TOKEN, tokenInRe2);
  return isRe2Pattern(re2) ? re2 : undefined;
}

/** The same for people to read. Its `.` also matches a carriage return and Unicode's two line separators. */
export function toReadableRe2Pattern(pattern: string): string | undefined {
  const re2 = pattern.replace(SCHEMA_TOKEN, (token) => (token === '.' ? token : tokenInRe2(token)));
  return isRe2Pattern(re2) ? re2 : undefined;
}
