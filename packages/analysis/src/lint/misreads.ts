// Finds the reads that can never succeed, whatever the inputs are.
import { compareText, type Location, nearNames, suggest } from '@tfshape/core';
import { type Expression, subexpressions, ungroup } from '@tfshape/hcl';
import type { Context } from '../run/context.js';
import { anyOf, type Keys } from '../usage/may-have.js';
import { settingOf } from './code.js';
import { isIndex, type Read } from './reads.js';

/** One mistake, which the code may repeat. */
export interface Misread {
  readonly read: Read;
  /** The block or the local value that holds it. The same read in another is mended, and so reported, by itself. */
  readonly item: Location;
  readonly repeats: readonly Read[];
  /** What the value can have. */
  readonly keys: Keys;
  /** The value as the code spells it, if that is short and plain. */
  readonly subject: string | undefined;
  /** The name that was probably meant. */
  readonly near: string | undefined;
  /** For the read and each repeat, its name and those that the code goes on to read: `b`, `c` for the `b` of `a.b.c`. */
  readonly chains: readonly (readonly string[])[];
}

const MAX_SUBJECT = 100;

function isImpossible(read: Read, { names, isOpen, isList, isEmpty }: Keys): boolean {
  // A placeholder such as `{}` is there to have nothing.
  if (isEmpty || isOpen) return false;
  return !names.has(read.name) && !(isList && isIndex(read));
}

function targetOf(node: Expression, parent: Expression | undefined): Expression | undefined {
  if (node.kind === 'attribute' || node.kind === 'index') return node.target;
  return parent?.kind === 'call' && parent.name === 'lookup' ? parent.args[0] : undefined;
}

/** A text with quotes may hold a secret. */
function subjectOf({ source, range }: Read, [parent]: readonly Expression[]): string | undefined {
  const target = targetOf(range, parent);
  const text = target ? source.slice(ungroup(target)) : '';
  return text.length <= MAX_SUBJECT && /^\w[^"\n]*$/.test(text) ? text : undefined;
}

function chainOf(read: Read, around: readonly Expression[]): string[] {
  const end = around.findIndex(({ kind }) => kind !== 'attribute' && kind !== 'index');
  const outer = end < 0 ? around : around.slice(0, end);
  return [read.name, ...outer.flatMap((node) => (node.kind === 'attribute' ? node.name : []))];
}

function nearNameOf(read: Read, { names }: Keys): string | undefined {
  return isIndex(read) ? undefined : (nearNames(read.name, names)[0] ?? suggest(read.name, names));
}

/** Reads of one name from one value are one mistake. So are all reads from a literal that has no attributes at all. */
function mistakeOf({ read, item, subject, keys }: Misread): string {
  const [target] = read.targets;
  const fault = target?.kind === 'literal' ? `@${target.range.start}` : read.name;
  return JSON.stringify([item.source.name, item.range.start, subject ?? read.range.start, fault, [...keys.names]]);
}

/** As in `can(a.b) ? a.b : null`, a bare read that only runs if the same read succeeds never fails. */
function isTestedFirst({ source, range }: Read, around: readonly Expression[]): boolean {
  const text = source.slice(range);
  const tests = (node: Expression): boolean => {
    if (node.kind !== 'call' || (node.name !== 'can' && node.name !== 'try')) return subexpressions(node).some(tests);
    return node.args.some((arg) => source.slice(arg) === text || source.slice(arg).startsWith(`${text}.`));
  };
  return around.some((node) => {
    if (node.kind === 'conditional') return tests(node.condition);
    return node.kind === 'for' && node.filter !== undefined && tests(node.filter);
  });
}

/** A bare read leads, since it is the one that fails. */
function byPrecedence({ read: a }: Misread, { read: b }: Misread): number {
  return (
    Number(a.isCaught) - Number(b.isCaught) ||
    compareText(a.source.name, b.source.name) ||
    a.range.start - b.range.start
  );
}

function withoutRepeats(misreads: readonly Misread[]): Misread[] {
  const byMistake = new Map<string, Misread>();
  for (const misread of misreads.toSorted(byPrecedence)) {
    const mistake = mistakeOf(misread);
    const first = byMistake.get(mistake);
    if (!first) byMistake.set(mistake, misread);
    else {
      const [repeats, chains] = [first.repeats.concat(misread.read), first.chains.concat(misread.chains)];
      byMistake.set(mistake, { ...first, repeats, chains });
    }
  }
  return [...byMistake.values()];
}

export function findMisreads(context: Context, reads: readonly Read[]): Misread[] {
  const misreads = reads.flatMap((read): Misread[] => {
    const keys = anyOf([...read.targets].map((target) => context.keys.of(target)));
    if (!isImpossible(read, keys)) return [];
    const { item, around } = settingOf(context.root, read);
    const [subject, near] = [subjectOf(read, around), nearNameOf(read, keys)];
    const isCaught = read.isCaught || isTestedFirst(read, around);
    return [{ read: { ...read, isCaught }, item, repeats: [], keys, subject, near, chains: [chainOf(read, around)] }];
  });
  return withoutRepeats(misreads);
}
