import { findingOf, groupBy, listWords, nearNames } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import type { Context } from '../run/context.js';
import type { Mention } from './code.js';

const NOUNS: Readonly<Record<string, string>> = { var: 'variable', local: 'local value', module: 'module call' };
/** With more undeclared names than this, the mistake is a missing file. */
const MAX_SLIPS = 3;

function declaredIn({ variables, locals, calls }: Module, root: string): ReadonlyMap<string, unknown> {
  if (root === 'var') return variables;
  return root === 'local' ? locals : calls;
}

/** The mentions of each name that the module does not declare. */
export function findUndeclared(module: Module, mentions: readonly Mention[]): Mention[][] {
  const undeclared = mentions.filter(({ root, name }) => !declaredIn(module, root).has(name));
  return [...groupBy(undeclared, ({ root, name }) => `${root}.${name}`).values()];
}

function reportOne(context: Context, [first, ...repeats]: readonly Mention[]): void {
  if (!first) return;
  const { findings, variableSites, explainedSites } = context;
  const { root, name } = first;
  const [near] = nearNames(name, declaredIn(context.root, root).keys());
  const meant = root === 'var' && near !== undefined ? variableSites.get(near) : undefined;
  if (meant) explainedSites.add(meant);
  const message = `The module declares no ${NOUNS[root]} ${name}, so Terraform refuses this read.`;
  findings.add(first, {
    ...findingOf('impossible-read', message, near && `Did you mean ${root}.${near}?`),
    effect: 'rejected',
    related: repeats.flatMap((repeat) => findings.related(repeat, 'This read has the same mistake.')),
  });
}

function reportIncomplete({ findings }: Context, mentions: readonly Mention[]): void {
  const [first, ...others] = mentions;
  const named = mentions.slice(0, MAX_SLIPS).map(({ root, name }) => `${root}.${name}`);
  const list = listWords([...named, `${mentions.length - named.length} more`], 'and');
  const finding = findingOf(
    'impossible-read',
    `The module reads ${list}, and declares none of them.`,
    'Is one of its files missing?',
  );
  const related = others.flatMap((other) => findings.related(other, 'This is not declared either.'));
  if (first) findings.add(first, { ...finding, effect: 'rejected', related });
}

export function reportUndeclared(context: Context, undeclared: readonly (readonly Mention[])[]): void {
  if (undeclared.length > MAX_SLIPS)
    reportIncomplete(
      context,
      undeclared.flatMap((same) => same.slice(0, 1)),
    );
  else for (const same of undeclared) reportOne(context, same);
}
