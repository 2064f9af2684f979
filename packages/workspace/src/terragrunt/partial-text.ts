import { scalarText, UNKNOWN_VALUE, type Value } from '@tfshape/hcl';
import { NOTHING, type Origin, originOf } from '@tfshape/hcl/origins';
import { holderOf } from '@tfshape/validator/internal';
import { textOf } from '../feeds/mappings.js';

/** Stands for a part of a text that only Terragrunt can know. */
export const GAP = '\0';

/** A template may repeat another many times over. No more of it than this is looked at. */
const MAX_PARTS = 10_000;

/** What is known of each text that a value may be, where only Terragrunt can know which. */
export function alternativeTextsOf(value: Value): string[] {
  const holder = holderOf(originOf(value));
  if (textOf(value) !== undefined || holder.kind !== 'choice') return [partialTextOf(value)];
  return holder.others.map((origin) => partialTextOf({ ...UNKNOWN_VALUE, origin }));
}

/** What is known of a text, such as a template with an account's number in it. Each branch of a choice is in it. */
export function partialTextOf(value: Value): string {
  let parts = 0;
  const spell = (origin: Origin): string => {
    const holder = holderOf(origin);
    if (++parts > MAX_PARTS) return GAP;
    if (holder.kind === 'literal') return scalarText(holder.data) ?? GAP;
    if (holder.kind === 'text') return holder.source.text;
    if (holder.kind === 'choice' && holder.taken === NOTHING) return holder.others.map(spell).join('');
    const isTemplate = holder.kind === 'computed' && 'kind' in holder.range && /^template/.test(`${holder.range.kind}`);
    return isTemplate ? (holder.pieces ?? holder.from.map(spell)).join('') : GAP;
  };
  return textOf(value) ?? spell(originOf(value));
}
