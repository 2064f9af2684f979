import type { Path } from '@tfshape/core';
import { type Data, dataEquals, Evaluator, FUNCTIONS, isList, isRecord } from '@tfshape/hcl';
import type { Shape } from '../shape.js';
import { PLAIN_TEXT } from './facts.js';
import { and, exactlyOne, type Formula, inexact, isOneOf, isPresent, not, or, passes } from './formula.js';
import { familyOf, type Term, whenNull } from './terms.js';

export type Ordering = '<' | '<=' | '>' | '>=';

const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

function lengthOf(value: Data): number {
  const args = [{ kind: 'literal', value, start: 0, end: 0 } as const];
  return Number(
    new Evaluator({ functions: FUNCTIONS }).evaluate({
      kind: 'call',
      name: 'length',
      args,
      expandLast: false,
      start: 0,
      end: 0,
    }).data,
  );
}

function sizeAtLeast(path: Path, { kind }: Shape, size: number): Formula {
  // Repeats in a written set count for a keyword, and not for Terraform.
  if (kind === 'set' && size > 1) inexact();
  const unit = kind === 'string' ? 'Length' : kind === 'map' ? 'Properties' : 'Items';
  const atMost = { [`max${unit}`]: size - 1 };
  const opposite = kind === 'string' && size > 1 ? { if: PLAIN_TEXT, then: atMost } : atMost;
  return passes(path, { keywords: { [`min${unit}`]: size }, opposite, passes: (data) => lengthOf(data) >= size });
}

function countAtLeast(formulas: readonly Formula[], count: number): Formula {
  if (count > formulas.length) return false;
  if (count === 1) return or(...formulas);
  if (count === formulas.length) return and(...formulas);
  return count === 2 ? and(or(...formulas), not(exactlyOne(formulas))) : inexact();
}

/** `term >= bound`, or with `strict`, `term > bound`. */
function exceeds(term: Term, bound: number, strict: boolean): Formula {
  const holds = (data: Data): boolean => (strict ? Number(data) > bound : Number(data) >= bound);
  if (familyOf(term) !== 'number' || !Number.isFinite(bound)) inexact();
  if (term.kind === 'constant') return holds(term.data);
  if (term.kind === 'path') {
    const [keyword, opposite] = strict ? ['exclusiveMinimum', 'maximum'] : ['minimum', 'exclusiveMaximum'];
    return passes(term.path, { keywords: { [keyword]: bound }, opposite: { [opposite]: bound }, passes: holds });
  }
  const least = strict ? Math.floor(bound) + 1 : Math.ceil(bound);
  if (least <= 0) return true;
  if (term.kind === 'size') return sizeAtLeast(term.path, term.shape, least);
  if (term.kind === 'count') return countAtLeast(term.of, least);
  return term.kind === 'emptiness' && least === 1 ? not(term.empty) : inexact();
}

/** When `left operator right` holds, given that neither is null. One side must be a constant. */
export function ordered(left: Term, operator: Ordering, right: Term): Formula {
  if (right.kind !== 'constant') return left.kind === 'constant' ? ordered(right, MIRRORED[operator], left) : inexact();
  if (typeof right.data !== 'number') inexact();
  const above = exceeds(left, right.data, operator === '>' || operator === '<=');
  return operator.startsWith('>') ? above : not(above);
}

/** When `term` equals one of these scalars. `==` never converts, so values of other types drop out. */
export function isAmong(term: Term, values: readonly Data[]): Formula {
  if (values.some((value) => isList(value) || isRecord(value))) inexact();
  if (term.kind === 'constant') return values.some((value) => dataEquals(value, term.data));
  if (familyOf(term) === 'any') inexact();
  const comparable = values.filter((data) => familyOf({ kind: 'constant', data }) === familyOf(term));
  if (term.kind === 'path') return and(isPresent(term.path), isOneOf(term.path, comparable));
  const equalTo = (data: Data): Formula => {
    if (term.kind === 'count' && data === 1) return exactlyOne(term.of);
    return and(ordered(term, '>=', { kind: 'constant', data }), ordered(term, '<=', { kind: 'constant', data }));
  };
  return or(...comparable.map(equalTo));
}

export function equal(left: Term, right: Term): Formula {
  if (right.kind !== 'constant') return left.kind === 'constant' ? equal(right, left) : inexact();
  return right.data === null ? whenNull(left) : isAmong(left, [right.data]);
}
