import { LIMITS, type Range } from '@tfshape/core';
import { type Expression, type ExpressionOf, literalString, ungroup } from '../syntax/ast.js';
import { problemIn, stopAtLimit } from '../syntax/problem.js';
import { type DataRecord, isList, isRecord, leaveOpen, normalize, UNKNOWN } from '../values/data.js';
import { choiceOf, NOTHING, type Origin, originOf, originsOf, unionOf } from '../values/origin.js';
import { ANY, BOOL, impliedType, STRING } from '../values/type.js';
import { boolValue, objectValue, stringValue, tupleValue, UNKNOWN_VALUE, type Value } from '../values/value.js';
import { getAttribute, getIndex } from './access.js';
import { bulk, evaluateCall, type Library } from './calls.js';
import { type Bindings, Frame, type FrameOptions, type Machine } from './frame.js';
import { evaluateFor, evaluateSplat, repeatTemplate } from './loops.js';
import type { Observer } from './observer.js';
import { applyBinary, applyConditional, applyUnary, required } from './operators.js';
import { fail, mapFailures, type Outcome, settled, unknownOf, withFailureOf, withOrigin } from './outcome.js';

/** A value whose parts are worked out only when they are read, so that `module.a.x` does not evaluate all of `a`. */
export interface Namespace {
  /** `undefined` leaves the answer to `whole`. */
  member(step: string | number): Outcome | Namespace | undefined;
  whole(): Outcome;
}

export interface Environment extends Library {
  /** The value of `root.name`, or of a bare `root`. Without this, references are errors. */
  readonly resolve?: (root: string, name: string | undefined, at: Range, frame: Frame) => Outcome | Namespace;
  readonly observer?: Observer | undefined;
}

function isNamespace(found: Outcome | Namespace): found is Namespace {
  return 'whole' in found;
}

function wholeOf(found: Outcome | Namespace): Outcome {
  return isNamespace(found) ? found.whole() : found;
}

/** Whether an expression is a bool even when it fails. */
function isTest(expression: Expression): boolean {
  const node = ungroup(expression);
  return node.kind === 'binary' && !['+', '-', '*', '/', '%'].includes(node.operator);
}

/** Comparing with one of these asks only whether the other side is there. */
function isEmptyLiteral({ data, origin }: Value): boolean {
  if (origin?.kind === 'literal') return data === null || data === '';
  return (
    origin?.kind === 'built' &&
    origin.form === 'written' &&
    (isList(data) || isRecord(data)) &&
    Object.keys(data).length === 0
  );
}

/**
 * `length(list) == 0` is false because of each member of a list that was built to hold the offenders, and
 * `length(distinct(list)) == length(list)` because of each repeat.
 */
function surplusOf({ origin }: Value, other: Value): readonly Origin[] | undefined {
  const list = origin?.kind === 'computed' && origin.isShallow ? origin.from[0] : undefined;
  if (list?.kind !== 'built' || list.form === 'written') return undefined;
  return other.data === 0 ? (list.filters ?? [...list.members.values()]) : list.repeats;
}

/** `key != "name"`, for another key than that. */
function isOtherKey({ operator }: ExpressionOf<'binary'>, [key, name]: readonly [Value, Value]): boolean {
  const isComparison = (operator === '==' || operator === '!=') && key.origin?.kind === 'key';
  return isComparison && name.origin?.kind === 'literal' && typeof name.data === 'string' && name.data !== key.data;
}

function evaluateBinary(node: ExpressionOf<'binary'>, frame: Frame): Outcome {
  const isLogical = node.operator === '&&' || node.operator === '||';
  const sides = [frame.value(node.left), (isLogical ? frame.guarded() : frame).value(node.right)] as const;
  const result = applyBinary(node.operator, sides[0], sides[1], node);
  if (!frame.observer) return result;
  if (node.operator === '&&' && result.data === false)
    return frame.computed(result, node, sides, { causes: sides.filter(({ data }) => data === false).map(originOf) });
  if (isOtherKey(node, sides)) return frame.computed(result, node, sides, { isIndifferent: true });
  const causes =
    node.operator === '==' && result.data === false
      ? (surplusOf(sides[0], sides[1]) ?? surplusOf(sides[1], sides[0]))
      : undefined;
  const isShallow = sides.some(isEmptyLiteral);
  return frame.computed(result, node, sides, causes || isShallow ? { isShallow, causes } : undefined);
}

function evaluateConditional(node: ExpressionOf<'conditional'>, frame: Frame): Outcome {
  const condition = frame.value(node.condition);
  const { data } = required(condition, BOOL, node);
  const branch = (expression: Expression, isTaken: boolean): Outcome => {
    // The branch that is not taken only lends its type, so it is skipped when that is plain to see.
    if (!frame.observer) return data === !isTaken && isTest(expression) ? boolValue(false) : frame.value(expression);
    return (data === isTaken ? frame : frame.idle()).guarded().value(expression);
  };
  const branches = [branch(node.whenTrue, true), branch(node.whenFalse, false)] as const;
  const result = applyConditional(condition, branches[0], branches[1], node);
  if (!frame.observer) return result;
  frame.tests(condition);
  const test = originOf(condition);
  if (data === UNKNOWN) return withOrigin(result, choiceOf(NOTHING, branches.map(originOf), test));
  const taken = branches[data ? 0 : 1];
  const other = branches[data ? 1 : 0];
  frame.converts(taken, result);
  const guarded = mapFailures(result, (failure) => ({ ...failure, guards: [...(failure.guards ?? []), test] }));
  return withOrigin(guarded, choiceOf(result.origin ?? originOf(taken), [originOf(other)], test));
}

function join(parts: readonly Outcome[], at: Range, frame: Frame): Outcome {
  if (parts.some(({ data }) => data === UNKNOWN))
    return withFailureOf(parts, frame.computed(unknownOf(STRING), at, parts));
  const pieces = parts.map(({ data }) => data as string);
  for (const piece of pieces) frame.spend(bulk(piece), at);
  return frame.computed(stringValue(normalize(pieces.join(''))), at, parts, { pieces });
}

function textOf(node: Expression, frame: Frame): Outcome {
  const value = frame.value(node);
  const text = required(value, STRING, node);
  frame.converts(value, text);
  return text;
}

function evaluateTuple(node: ExpressionOf<'tuple'>, frame: Frame): Outcome {
  const items = node.items.map((item) => frame.value(item));
  const tuple = tupleValue(items.map(settled));
  if (!frame.observer) return withFailureOf(items, tuple);
  const members = items.map(originOf);
  return withFailureOf(
    items,
    withOrigin(tuple, { kind: 'built', source: frame.source, range: node, members, more: NOTHING, form: 'written' }),
  );
}

function noteRepeatedKeys({ items }: ExpressionOf<'object'>, frame: Frame): void {
  const seen = new Map<string | undefined, Expression>();
  for (const { key } of items.filter((item) => literalString(item.key) !== undefined)) {
    const earlier = seen.get(literalString(key));
    if (earlier) frame.observer?.repeat?.(key, earlier, frame);
    seen.set(literalString(key), key);
  }
}

function evaluateObject(node: ExpressionOf<'object'>, frame: Frame): Outcome {
  const values = new Map<string, Value>();
  const failed: Outcome[] = [];
  const more: Origin[] = [];
  let keys: Map<string, Origin> | undefined;
  for (const item of node.items) {
    let name = item.key.kind === 'literal' && typeof item.key.value === 'string' ? item.key.value : undefined;
    if (name === undefined) {
      const isDotted = item.key.kind === 'attribute';
      const key = isDotted
        ? fail(item.key, 'A key with a dot needs quotes, or parentheses if it is a reference.')
        : textOf(item.key, frame);
      frame.tests(key);
      if (key.failure) failed.push(key);
      if (key.data !== UNKNOWN) name = key.data as string;
      keys ??= new Map();
      if (name !== undefined) keys.set(name, originOf(key));
    }
    const value = frame.value(item.value);
    if (value.failure) failed.push(value);
    if (name === undefined) more.push(originOf(value));
    else values.set(name, settled(value));
  }
  let object = objectValue(values);
  if (more.length > 0 && (values.size === 0 || !frame.observer)) object = UNKNOWN_VALUE;
  else if (more.length > 0) leaveOpen(object.data as DataRecord);
  if (!frame.observer) return withFailureOf(failed, object);
  const members = originsOf(values);
  if (values.size + more.length < node.items.length) noteRepeatedKeys(node, frame);
  return withFailureOf(
    failed,
    withOrigin(object, {
      kind: 'built',
      source: frame.source,
      range: node,
      members,
      more: unionOf(more),
      keys,
      form: 'written',
    }),
  );
}

/** Evaluates expressions. All that one evaluator does counts towards one limit on steps. */
export class Evaluator implements Machine {
  readonly observer: Observer | undefined;
  readonly #environment: Environment;
  #steps = 0;

  constructor(environment: Environment = {}) {
    this.observer = environment.observer;
    this.#environment = environment;
  }

  /** The work that it has done so far. */
  get steps(): number {
    return this.#steps;
  }

  evaluate(expression: Expression, bindings?: Bindings, options: FrameOptions = {}): Outcome {
    const frame = new Frame(this, bindings, options);
    try {
      return frame.placing(this.run(expression, frame));
    } catch (error) {
      return frame.placing(unknownOf(ANY, problemIn(error)));
    }
  }

  /** @internal */
  spend(steps: number, at: Range): void {
    this.#steps += steps;
    if (this.#steps > LIMITS.evaluationSteps) {
      stopAtLimit(at, `Evaluating this takes more than ${LIMITS.evaluationSteps} steps, which is the limit.`);
    }
  }

  /** @internal The commonest kinds come first. */
  run(node: Expression, frame: Frame): Outcome {
    this.spend(1, node);
    switch (node.kind) {
      case 'attribute':
      case 'variable':
      case 'index':
        return wholeOf(this.#traverse(node, frame));
      case 'literal': {
        const data = node.value;
        return {
          type: impliedType(data),
          data,
          origin: frame.observer && { kind: 'literal', source: frame.source, range: node, data },
        };
      }
      case 'call':
        return evaluateCall(node, frame, this.#environment);
      case 'template':
        return join(
          node.parts.map((part) => textOf(part, frame)),
          node,
          frame,
        );
      case 'object':
        return this.#built(evaluateObject(node, frame), node);
      case 'binary':
        return evaluateBinary(node, frame);
      case 'for':
        return this.#built(evaluateFor(node, frame), node);
      case 'conditional':
        return evaluateConditional(node, frame);
      case 'tuple':
        return this.#built(evaluateTuple(node, frame), node);
      case 'group':
        return this.run(node.inner, frame);
      case 'unary': {
        const operand = this.run(node.operand, frame);
        return frame.computed(applyUnary(node.operator, operand, node), node, [operand]);
      }
      case 'splat':
        return evaluateSplat(node, frame);
      case 'templateFor':
        return join(repeatTemplate(node, frame), node, frame);
    }
  }

  /** Shared parts make a value cheap to build and costly to read, so its full size is charged. */
  #built(outcome: Outcome, at: Range): Outcome {
    this.spend(outcome.type.size, at);
    return outcome;
  }

  #traverse(node: Expression, frame: Frame): Outcome | Namespace {
    if (node.kind === 'variable') return frame.bound(node.name) ?? this.#reference(node, node.name, undefined, frame);
    if (node.kind === 'attribute') {
      const { target: base, name } = node;
      if (base.kind === 'variable') {
        const bound = frame.bound(base.name);
        return bound ? getAttribute(bound, name, node, frame) : this.#reference(node, base.name, name, frame);
      }
      const target = this.#traverse(base, frame);
      if (!isNamespace(target)) return getAttribute(target, name, node, frame);
      return target.member(name) ?? getAttribute(target.whole(), name, node, frame);
    }
    if (node.kind !== 'index') return this.run(node, frame);
    const target = this.#traverse(node.target, frame);
    const key = this.run(node.key, frame);
    const step = typeof key.data === 'string' || typeof key.data === 'number' ? key.data : undefined;
    const member = isNamespace(target) && step !== undefined ? target.member(step) : undefined;
    if (member) frame.tests(key);
    return member ?? getIndex(wholeOf(target), key, ungroup(node.key).kind === 'literal', node, frame);
  }

  #reference(at: Range, root: string, name: string | undefined, frame: Frame): Outcome | Namespace {
    if (frame.isSealed) return fail(at, `The template is given no variable named ${root}.`);
    return (
      this.#environment.resolve?.(root, name, at, frame) ??
      fail(
        at,
        'This is read as a reference, and references are not allowed here.',
        ANY,
        'Put text in double quotes, and write a literal ${ as $${.',
      )
    );
  }
}

/** Evaluates an expression that may hold no reference and no call, such as a default. */
export function evaluateConstant(expression: Expression): Outcome {
  return new Evaluator().evaluate(expression);
}
