// An attribute that is unread only because the code misreads it is no second mistake.
import { type Origin, readOf, type Site } from '@tfshape/hcl/origins';
import { childShapes, EACH, type Shape } from '@tfshape/model';
import { Readers } from '../findings/readers.js';
import type { Context } from '../run/context.js';
import { Search } from '../usage/dependence.js';
import { alternativesOf, USE } from '../usage/usage.js';
import type { Misread } from './misreads.js';
import { findUnreadParts, type UnreadPart } from './unread-parts.js';

export interface Consequences {
  readonly byMisread: ReadonlyMap<Misread, readonly UnreadPart[]>;
  /** The unread parts that no misread explains. */
  readonly others: readonly UnreadPart[];
}

/** A read may leave out this many levels of a type. */
const MAX_LEVELS_SKIPPED = 2;

function partsOf(origin: Origin): readonly Origin[] {
  return origin.kind === 'built' ? [...origin.members.values(), origin.more] : alternativesOf(origin);
}

/** A literal, such as the `[""]` that switches a dynamic block on, may stand where any variable was meant. */
function mayConcern({ read }: Misread, { whole }: Site): boolean {
  const search = new Search((origin) => origin.kind === 'site' && origin.whole === whole, partsOf);
  return [...read.targets].some((target) => target.kind === 'literal' || search.reaches(target));
}

function declaresBelow(shape: Shape, name: string, levels: number): boolean {
  return childShapes(shape).some(([step, child]) => {
    const left = step === EACH ? levels : levels - 1;
    return step === name || (left > 0 && declaresBelow(child, name, left));
  });
}

function agree(a: readonly string[], b: readonly string[]): boolean {
  return a.every((name, index) => index >= b.length || name === b[index]);
}

/** Whether a chain of names would lead to the part, had it started at another level. */
function leadsTo(chain: readonly string[], { path, shape }: UnreadPart): boolean {
  const [first = '', ...rest] = chain;
  const names = path.slice(1).flatMap((step) => (step === EACH ? [] : String(step)));
  const joinsOnTheWay = names.some((name, index) => name === first && agree(names.slice(index + 1), rest));
  const hasLevelTooMany = rest.length > 0 && names.at(-1) === rest[0];
  return joinsOnTheWay || hasLevelTooMany || declaresBelow(shape, first, MAX_LEVELS_SKIPPED);
}

/** Counts the near name as read, and returns the parts that this reaches. */
function assumeCorrected({ usage }: Context, { read, near }: Misread, unread: readonly UnreadPart[]): UnreadPart[] {
  if (near === undefined) return [];
  const isRead = ({ site }: UnreadPart): boolean => Readers.of(usage.marks, site).isRead;
  const waiting = unread.filter((part) => !isRead(part));
  for (const target of read.targets) usage.use(readOf(target, near), USE.test);
  return waiting.filter(isRead);
}

/** Finds the parts of variables that nothing reads, and gives each misread those that it explains. */
export function traceConsequences(context: Context, misreads: readonly Misread[]): Consequences {
  const unread = findUnreadParts(context);
  const byMisread = new Map(misreads.map((misread) => [misread, assumeCorrected(context, misread, unread)]));
  const others: UnreadPart[] = [];
  for (const part of misreads.length > 0 ? findUnreadParts(context) : unread) {
    const cause = misreads.find(
      (misread) => misread.chains.some((chain) => leadsTo(chain, part)) && mayConcern(misread, part.site),
    );
    (cause ? byMisread.get(cause) : others)?.push(part);
  }
  return { byMisread, others };
}
