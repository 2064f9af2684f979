import type { Location, Range } from '@tfshape/core';
import type { Expression } from '@tfshape/hcl';
import type { Origin, Reach } from '@tfshape/hcl/origins';

/** One place in the code that asks for a name or an index, with every value that it ever asks. */
export interface Read extends Location {
  /** The attribute or index expression, or the key that a function is given. */
  readonly range: Expression;
  readonly name: string;
  readonly targets: Set<Origin>;
  /** `try`, `can` or `lookup` catches its failure. */
  readonly isCaught: boolean;
}

/** Records the reads of a run. */
export class Reads {
  readonly #byNode = new Map<Range, Read>();

  readonly note = (target: Origin, step: string | number, range: Range, { source, isCaught }: Reach): void => {
    const known = this.#byNode.get(range);
    if (known) known.targets.add(target);
    else if (source) {
      const read = { source, range: range as Expression, name: String(step), targets: new Set([target]), isCaught };
      this.#byNode.set(range, read);
    }
  };

  all(): Read[] {
    return [...this.#byNode.values()];
  }
}

export function isIndex({ name }: Pick<Read, 'name'>): boolean {
  return /^\d+$/.test(name);
}

/** What to underline: only the name of an attribute. */
export function placeOfName({ source, range, name }: Read): Location {
  return { source, range: range.kind === 'attribute' ? { start: range.end - name.length, end: range.end } : range };
}
