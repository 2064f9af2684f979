import { findingOf } from '@tfshape/core';
import { printInputPath } from '../findings/fitting.js';
import type { Context } from '../run/context.js';
import type { Mention } from './code.js';
import type { UnreadPart } from './unread-parts.js';

function faultOf({ path }: UnreadPart, mention: Mention | undefined): string {
  if (path.length > 1) return `Nothing reads ${printInputPath(path)}`;
  return mention
    ? `The variable ${path[0]} only feeds values that nothing uses`
    : `Nothing reads the variable ${path[0]}`;
}

/** `mention` is where the code names the variable all the same. Whoever finds that should learn why it does not count. */
export function reportUnused({ findings }: Context, part: UnreadPart, mention: Mention | undefined): void {
  const message = `${faultOf(part, mention)}, so setting it has no effect.`;
  findings.add(
    { ...part.at, path: part.path },
    {
      ...findingOf('unused-variable', message, 'Use it, or remove it.'),
      related: findings.related(mention, 'This leads to no resource or output.'),
    },
  );
}
