import { findingOf, listWords, nearNames, type Range, renameRemedy, type Source, suggest } from '@tfshape/core';
import type { Expression } from '@tfshape/hcl';
import { EVERY, type Origin, type Reach, readOf } from '@tfshape/hcl/origins';
import type { Context } from '../run/context.js';
import type { Keys } from '../usage/may-have.js';
import { USE } from '../usage/usage.js';

/** One place in the code that asks for a name, with everything that it ever asks. */
interface Read {
  readonly source: Source;
  readonly step: string | number;
  readonly targets: Set<Origin>;
  readonly isCaught: boolean;
}

const MAX_LISTED = 8;
const MAX_SUBJECT = 60;

function canSucceed({ names, isOpen, isList }: Keys, step: string | number): boolean {
  return isOpen || names.has(String(step)) || (isList && /^\d+$/.test(String(step)));
}

/** Finds the reads that can never succeed, whatever the inputs are. */
export class Reads {
  readonly #reads = new Map<Range, Read>();

  note(target: Origin, step: string | number, range: Range, { source, isCaught }: Reach): void {
    if (!source) return;
    const read = this.#reads.get(range) ?? { source, step, targets: new Set(), isCaught };
    read.targets.add(target);
    this.#reads.set(range, read);
  }

  report(context: Context): void {
    for (const [range, read] of this.#reads) {
      const all = [...read.targets].map((target) => context.keys.of(target));
      if (!all.every(({ isEmpty }) => isEmpty) && !all.some((keys) => canSucceed(keys, read.step)))
        this.#report(context, range as Expression, read, all);
    }
  }

  #report(context: Context, node: Expression, { source, step, targets, isCaught }: Read, all: readonly Keys[]): void {
    const name = String(step);
    const names = [...new Set(all.flatMap((keys) => [...keys.names]))];
    const target = node.kind === 'attribute' || node.kind === 'index' ? source.slice(node.target) : '';
    const subject =
      target && target.length <= MAX_SUBJECT && !/["\n]/.test(target) && /^\w/.test(target) ? target : 'This value';
    const isList = all.some((keys) => keys.isList);
    const elementHasIt =
      isList && [...targets].some((origin) => context.keys.of(readOf(origin, EVERY)).names.has(name));
    const near = nearNames(name, names)[0] ?? suggest(name, names);
    let [fault, help]: [string, string | undefined] = [`has no attribute ${name}`, undefined];
    if (typeof step === 'number')
      [fault, help] = [`is no list, so it has no index ${name}`, names.length > 0 ? 'Remove the index.' : undefined];
    else if (near !== undefined) help = `Did you mean ${near}?`;
    else if (isList)
      [fault, help] = [
        `is a list, so it has no attribute ${name}`,
        elementHasIt ? `Its elements have ${name}: take one by its index, or all with [*].` : undefined,
      ];
    else if (names.length === 0) fault = `is no object, so it has no attribute ${name}`;
    else if (names.length <= MAX_LISTED) help = `It has ${listWords(names, 'and')}.`;
    const finding = findingOf(
      'impossible-read',
      `${subject} ${fault}, and this read ${isCaught ? 'always falls back' : 'always fails'}.`,
      help,
    );
    const isMistake = !isCaught || near !== undefined || elementHasIt || (typeof step === 'number' && names.length > 0);
    const range = node.kind === 'attribute' ? { start: node.end - name.length, end: node.end } : node;
    const rename = node.kind === 'attribute' ? renameRemedy(name, names, () => false) : undefined;
    context.findings.add(
      { source, range },
      {
        ...finding,
        severity: isMistake ? 'error' : 'warning',
        effect: isCaught ? 'silent' : 'rejected',
        remedy: rename && { ...rename, isCertain: false },
      },
    );
    // The attribute that was meant is unread because of this mistake, which is no second one.
    for (const origin of near === undefined ? [] : targets) context.usage.use(readOf(origin, near as string), USE.test);
  }
}
