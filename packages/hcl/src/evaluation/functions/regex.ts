import { memoize } from '@tfshape/core';
import { type Matcher, RE2JS } from 're2js';
import { type Data, member } from '../../values/data.js';
import { listOf, objectType, STRING, type Type, tupleType } from '../../values/type.js';
import { stringValue, type Value } from '../../values/value.js';
import { type FunctionGroup, refuse, type Spend } from './signature.js';
import { split } from './strings.js';

const compiled = memoize((pattern: string): RE2JS | undefined => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
});

/** Whether Terraform accepts this regular expression. */
export function isRe2Pattern(pattern: string): boolean {
  return compiled(pattern) !== undefined;
}

function compile(pattern: string): RE2JS {
  return compiled(pattern) ?? refuse('the pattern is not a valid RE2 expression');
}

/** Searches in time that is linear in the text. The pattern must pass `isRe2Pattern`. */
export function regexMatches(pattern: string, text: string): boolean {
  return compile(pattern).test(text);
}

/** A match is a string, a tuple of groups or an object of named groups, as the pattern has them. */
const matchReader = memoize((regex: RE2JS): { readonly type: Type; read(matcher: Matcher): Data } => {
  const names = Object.keys(regex.namedGroups());
  const groups = Array.from({ length: regex.groupCount() }, (_, index) => index + 1);
  if (groups.length === 0) return { type: STRING, read: (matcher) => matcher.group() };
  if (names.length === 0) {
    return {
      type: tupleType(groups.map(() => STRING)),
      read: (matcher) => groups.map((group) => matcher.group(group)),
    };
  }
  if (names.length < groups.length) refuse('the pattern mixes named and unnamed groups');
  return {
    type: objectType(new Map(names.map((name) => [name, STRING]))),
    read: (matcher) => Object.fromEntries(names.map((name) => [name, matcher.group(name)])),
  };
});

/** As in Go, an empty match directly after another match does not count, and none splits a pair. */
function* matches(regex: RE2JS, text: string): Generator<Matcher> {
  const matcher = regex.matcher(text);
  let previousEnd = -1;
  while (matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (start < end || (start !== previousEnd && !/[\uDC00-\uDFFF]/.test(text.charAt(start)))) yield matcher;
    previousEnd = end;
  }
}

function expand(template: string, regex: RE2JS, matcher: Matcher): string {
  return template.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    const name = bare ?? braced;
    if (name === undefined) return '$';
    const group = /^\d+$/.test(name) ? Number(name) : member<number>(regex.namedGroups(), name);
    return group === undefined || group > regex.groupCount() ? '' : (matcher.group(group) ?? '');
  });
}

function replace(text: string, search: string, replacement: string, spend: Spend): string {
  if (search.length < 2 || !search.startsWith('/') || !search.endsWith('/')) {
    const parts = search === '' ? ['', ...split(text, ''), ''] : split(text, search);
    spend((parts.length * replacement.length) / 16);
    return parts.join(replacement);
  }
  const regex = compile(search.slice(1, -1));
  let result = '';
  let copied = 0;
  for (const matcher of matches(regex, text)) {
    const expanded = expand(replacement, regex, matcher);
    spend(1 + expanded.length / 16);
    result += text.slice(copied, matcher.start()) + expanded;
    copied = matcher.end();
  }
  return result + text.slice(copied);
}

export const REGEX_FUNCTIONS: FunctionGroup = {
  regex: {
    params: [STRING, STRING],
    call([pattern, text]): Value {
      const regex = compile(pattern?.data as string);
      const { type, read } = matchReader(regex);
      const matcher = regex.matcher(text?.data as string);
      return matcher.find() ? { type, data: read(matcher) } : refuse('the pattern does not match');
    },
  },
  regexall: {
    params: [STRING, STRING],
    call([pattern, text]): Value {
      const regex = compile(pattern?.data as string);
      const { type, read } = matchReader(regex);
      return { type: listOf(type), data: Array.from(matches(regex, text?.data as string), read) };
    },
  },
  replace: {
    params: [STRING, STRING, STRING],
    call: (args, spend) => stringValue(replace(...(args.map(({ data }) => data) as [string, string, string]), spend)),
  },
};
