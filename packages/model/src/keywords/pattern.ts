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

/** The RE2 spelling of a JSON Schema pattern. Lookarounds and backreferences have none. */
export function toRe2Pattern(pattern: string): string | undefined {
  const re2 = pattern.replace(/\\(?:u(\w{4})|u\{(\w+)\}|.)/gs, (escaped, four?: string, braced?: string) =>
    (four ?? braced) ? `\\x{${four ?? braced}}` : escaped,
  );
  return isRe2Pattern(re2) ? re2 : undefined;
}
