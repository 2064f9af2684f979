import { findingOf } from '@tfshape/core';
import { printInputPath } from '../findings/fitting.js';
import type { Context } from '../run/context.js';
import type { Mention } from './code.js';
import type { UnreadPart } from './unread-parts.js';

const ADVICE = 'Use it, or remove it.';

function reportAttribute({ findings }: Context, { at, path }: UnreadPart): void {
  const message = `Nothing reads ${printInputPath(path)}, so setting it has no effect.`;
  findings.add({ ...at, path }, findingOf('unused-variable', message, ADVICE));
}

/** Whoever finds the variable in a local value should learn why that does not count. */
function reportVariable({ findings }: Context, { at, path }: UnreadPart, mentions: readonly Mention[]): void {
  const [name] = path;
  const mention = mentions.find((other) => other.root === 'var' && other.name === name && other.owner !== name);
  const fault = mention
    ? `The variable ${name} only feeds values that nothing uses`
    : `Nothing reads the variable ${name}`;
  const finding = findingOf('unused-variable', `${fault}, so setting it has no effect.`, ADVICE);
  findings.add(
    { ...at, path },
    { ...finding, related: findings.related(mention, 'This leads to no resource or output.') },
  );
}

export function reportUnused(context: Context, part: UnreadPart, mentions: readonly Mention[]): void {
  if (part.path.length === 1) reportVariable(context, part, mentions);
  else reportAttribute(context, part);
}
