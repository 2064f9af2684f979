import type { Range } from '@tfshape/core';
import type { Expression, ExpressionOf } from '../syntax/ast.js';
import { UNKNOWN } from '../values/data.js';
import { choiceOf, NOTHING, type Origin, originOf } from '../values/origin.js';
import { ANY, BOOL } from '../values/type.js';
import { boolValue } from '../values/value.js';
import type { Frame } from './frame.js';
import { fail, failuresOf, type Outcome, unknownOf, withOrigin } from './outcome.js';

/** An unknown might have been a failure, so it leaves the answer unknown. */
export function evaluateCan(node: ExpressionOf<'call'>, frame: Frame): Outcome {
  const [argument, ...extra] = node.args;
  if (!argument || extra.length > 0) return fail(node, 'can takes one argument.');
  const outcome = frame.caught().value(argument);
  const isUnknown = !outcome.failure && (outcome.data === UNKNOWN || node.expandLast);
  return frame.computed(isUnknown ? unknownOf(BOOL) : boolValue(!outcome.failure), node, [outcome], {
    isShallow: true,
  });
}

/** A fallback that reads nothing and has no parts. Where it is not taken, nothing follows from it. */
export function isPlaceholder(node: Expression): boolean {
  return node.kind === 'literal' || ((node.kind === 'tuple' || node.kind === 'object') && node.items.length === 0);
}

/** What a fallback depends on: that a collection lacks a key. */
function reasonFor({ failure }: Outcome, at: Range, frame: Frame): Origin | undefined {
  const cause = failure?.cause;
  if (cause?.kind !== 'absent' && cause?.kind !== 'type') return undefined;
  return frame.computed(boolValue(false), at, [cause.kind === 'absent' ? cause.target : cause.value], {
    isShallow: true,
  }).origin;
}

/** The first argument that does not fail. One with unknown parts keeps its known ones. */
export function evaluateTry(node: ExpressionOf<'call'>, frame: Frame): Outcome {
  const { observer } = frame;
  const guarded = frame.caught();
  const outcomes: Outcome[] = [];
  let taken: Outcome | undefined;
  for (const argument of node.args) {
    if (taken && (!observer || (taken.data !== UNKNOWN && !observer.fallBack && isPlaceholder(argument)))) continue;
    const outcome = (taken ? guarded.idle() : guarded).value(argument);
    outcomes.push(outcome);
    if (!outcome.failure) taken ??= outcome;
  }
  if (taken && taken.data !== UNKNOWN && outcomes.length === 1 && !node.expandLast) return taken;
  const isUnknown = taken?.data === UNKNOWN || node.expandLast;
  let result = taken && isUnknown ? unknownOf(ANY) : (taken ?? fail(node, 'Every argument of try fails.'));
  const [first] = outcomes;
  if (!observer || !first) return result;
  if (!taken) result = unknownOf(ANY, first.failure);
  if (outcomes.length === 2) observer.fallBack?.(originOf(first), outcomes[1] as Outcome);
  if (taken && taken !== first && !frame.isIdle)
    for (const failed of outcomes.slice(0, outcomes.indexOf(taken)))
      for (const failure of failuresOf(frame.placing(failed).failure)) observer.recover?.(failure, taken);
  return withOrigin(
    result,
    choiceOf(
      taken && !isUnknown ? originOf(taken) : NOTHING,
      outcomes.map(originOf),
      isUnknown ? undefined : reasonFor(first, node, frame),
    ),
  );
}
