import type { Data, Value } from '@tfshape/hcl';
import { type Origin, originOf, partOf, type Site } from '@tfshape/hcl/origins';
import { changedText, documentOf, holderOf, locate, pathsMadeText } from '@tfshape/validator/internal';
import type { Context } from '../run/context.js';
import { nameOf, show } from './culprits.js';
import { Readers } from './readers.js';

/** A variable has taken it as a number or a bool, so quotes would change nothing. */
function isTypedOtherwise({ usage }: Context, site: Site): boolean {
  const kinds = Readers.of(usage.marks, site).acceptances.map(({ shape }) => shape.kind);
  return kinds.length > 0 && kinds.every((kind) => kind === 'number' || kind === 'bool');
}

/** Reports a scalar that is made a string, if that is not the text that was typed. */
export function judgeText(context: Context, origin: Origin, mayBeInCode: boolean): void {
  const holder = holderOf(origin);
  const isSuspect = holder.kind === 'site' ? documentOf(holder)?.hasRetyped : mayBeInCode && holder.kind === 'literal';
  if (!isSuspect || (holder.kind !== 'site' && holder.kind !== 'literal')) return;
  context.afterwards.push(() => {
    if (holder.kind === 'site' && isTypedOtherwise(context, holder)) return;
    const subject = (): string => (holder.kind === 'site' ? nameOf(context, holder) : 'This number');
    const finding = changedText(holder, subject, (text) => show(context, text, origin) ?? 'another text');
    const spot = finding && locate({ origin: holder });
    if (finding && spot) context.findings.add(spot, finding);
  });
}

/** Looks at each scalar that a conversion has made a string. */
export function noteChangedText(context: Context, before: Value, after: Data, mayBeInCode: boolean = false): void {
  if (!mayBeInCode && !context.files.hasRetyped) return;
  for (const path of pathsMadeText(before.data, after))
    judgeText(context, path.reduce(partOf, originOf(before)), mayBeInCode);
}
