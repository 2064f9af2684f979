import { type Finding, findingOf, listWords, type Related, renameRemedy } from '@tfshape/core';
import { EVERY, readOf, type Step } from '@tfshape/hcl/origins';
import { printInputPath } from '../findings/fitting.js';
import type { Context } from '../run/context.js';
import type { Misread } from './misreads.js';
import { isIndex, placeOfName, type Read } from './reads.js';
import type { UnreadPart } from './unread-parts.js';

interface Explanation {
  /** What is true of the value: `has no attribute size`. */
  readonly fault: string;
  readonly help?: string | undefined;
  /** It is plain what the author meant, so not even a `try` makes this deliberate. */
  readonly isSlip?: boolean;
}

const MAX_NAMES = 8;
const MAX_UNREAD = 4;

/** Whether the name that is read exists one step further in. */
function hasBelow({ keys }: Context, { name, targets }: Read, step: Step): boolean {
  return [...targets].some((target) => keys.of(readOf(target, step)).names.has(name));
}

function explainList(context: Context, read: Read): Explanation {
  const { name } = read;
  const fault = `is a list and has no attribute ${name}`;
  if (!hasBelow(context, read, EVERY)) return { fault, help: 'Take an element first, by its index or with [*].' };
  return { fault, help: `Its elements have ${name}: take one by its index, or all with [*].`, isSlip: true };
}

function explain(context: Context, misread: Misread): Explanation {
  const { read, keys, near } = misread;
  const { name, targets } = read;
  const names = [...keys.names];
  if (isIndex(read)) {
    const isSlip = names.length > 0;
    return { fault: `is no list and has no index ${name}`, help: isSlip ? 'Remove the index.' : undefined, isSlip };
  }
  const isCall = [...targets].every((target) => target.kind === 'built' && target.form === 'outputs');
  const fault = `has no ${isCall ? 'output' : 'attribute'} ${name}`;
  if (near !== undefined) return { fault, help: `Did you mean ${near}?`, isSlip: true };
  if (keys.isList) return explainList(context, read);
  if (names.length === 0) return { fault: `is no object and has no attribute ${name}` };
  const holder = names.find((other) => hasBelow(context, read, other));
  if (holder !== undefined) return { fault, help: `Did you mean ${holder}.${name}?` };
  return { fault, help: names.length <= MAX_NAMES ? `It has ${listWords(names, 'and')}.` : undefined };
}

function printUnread(parts: readonly UnreadPart[]): string {
  const named = parts.slice(0, MAX_UNREAD).map(({ site, path }, index) => {
    const followsSibling = site.parent && site.parent === parts[index - 1]?.site.parent;
    return followsSibling ? String(path.at(-1)) : `var.${printInputPath(path)}`;
  });
  const rest = parts.length - named.length;
  return listWords(rest > 0 ? [...named, `${rest} more`] : named, 'or');
}

function relatedTo({ findings }: Context, { read, repeats }: Misread, unread: readonly UnreadPart[]): Related[] {
  const [target] = read.targets;
  const literal = target?.kind === 'literal' && target.source ? { ...target, source: target.source } : undefined;
  return [
    ...findings.related(literal, 'This is the value.'),
    ...repeats.flatMap((repeat) => findings.related(placeOfName(repeat), 'This read has the same mistake.')),
    ...unread.flatMap(({ at }) => findings.related(at, 'This is probably what it should read.')),
  ];
}

/** `unread` are the parts of variables that go unread because of it. */
export function reportMisread(context: Context, misread: Misread, unread: readonly UnreadPart[]): void {
  const { read, keys, subject = 'This value' } = misread;
  const { fault, help, isSlip } = explain(context, misread);
  const result = read.isCaught ? 'always falls back' : 'always fails';
  const consequence = unread.length > 0 ? ` and nothing reads ${printUnread(unread)}` : '';
  const rename = read.range.kind === 'attribute' ? renameRemedy(read.name, keys.names, () => false) : undefined;
  const finding: Finding = {
    ...findingOf('impossible-read', `${subject} ${fault}, so this read ${result}${consequence}.`, help),
    severity: isSlip || !read.isCaught ? 'error' : 'warning',
    effect: read.isCaught ? 'silent' : 'rejected',
    related: relatedTo(context, misread, unread),
    remedy: rename && { ...rename, isCertain: false },
  };
  context.findings.add(placeOfName(read), finding);
}
