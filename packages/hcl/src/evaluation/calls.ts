import { LIMITS, memoizeWeakly } from '@tfshape/core';
import type { ExpressionOf } from '../syntax/ast.js';
import { stopAtLimit } from '../syntax/problem.js';
import { type Data, isList, isRecord, MANY_MEMBERS, UNKNOWN } from '../values/data.js';
import { NOTHING, originOf, perhaps } from '../values/origin.js';
import { hiddenMembersOf } from '../values/origin-parts.js';
import { ANY, STRING } from '../values/type.js';
import { convert, elementsOf, UNKNOWN_VALUE, type Value } from '../values/value.js';
import { originOfCall } from './flows.js';
import type { Frame } from './frame.js';
import { callFunction, type FunctionTable } from './functions/signature.js';
import { evaluateCan, evaluateTry } from './guards.js';
import {
  fail,
  hasFailed,
  type Outcome,
  settled,
  typeFailure,
  unknownOf,
  withFailureOf,
  withOrigin,
} from './outcome.js';

export interface Library {
  /** Without these, calls are errors, as they are in a tfvars file. */
  readonly functions?: FunctionTable | undefined;
  /** Told of each call to a function whose result only Terraform can know. */
  readonly onUnknowable?: (name: string) => void;
}

/** A rough measure of the work that it takes to build or read this data, leaving out its children. */
export function bulk(data: Data): number {
  if (typeof data === 'string') return data.length >> 4;
  return isList(data) ? data.length : 0;
}

/** A format with no verb for numbers prints each argument as text. */
function noteFormatted([template, ...args]: readonly Value[], frame: Frame): void {
  if (typeof template?.data !== 'string' || /%[^sv%]/.test(template.data)) return;
  for (const arg of args) frame.converts(arg, convert(arg, STRING) ?? arg);
}

function apply(
  name: string,
  args: readonly Value[],
  node: ExpressionOf<'call'>,
  frame: Frame,
  library: Library,
): Outcome {
  const definition = library.functions?.get(name) ?? (name.startsWith('provider::') ? 'unknowable' : undefined);
  if (!definition) return fail(node, `There is no function named ${name}.`);
  if (definition === 'unknowable') {
    library.onUnknowable?.(`${name}()`);
    return UNKNOWN_VALUE;
  }
  const result = callFunction(name, definition, args, node, frame);
  frame.spend(bulk(result.data), node);
  if (isList(result.data) && result.data.length > LIMITS.elements)
    stopAtLimit(node, `This gives more than ${LIMITS.elements} elements, which is the limit.`);
  if (name === 'format' && frame.observer) noteFormatted(args, frame);
  const { failure } = result;
  if (!failure || failure.cause || failure.source) return result;
  return { ...result, failure: { ...failure, cause: { kind: 'arguments', args } } };
}

/** `f(a, list...)`. What the list could hold besides its elements is one more argument, but only to the origin. */
function applyExpanded(
  name: string,
  given: readonly Value[],
  node: ExpressionOf<'call'>,
  frame: Frame,
  library: Library,
): Outcome {
  const list = given.at(-1) as Value;
  const args = [...given.slice(0, -1), ...(isList(list.data) ? elementsOf(list) : [])];
  let result: Outcome = UNKNOWN_VALUE;
  if (isList(list.data)) result = apply(name, args, node, frame, library);
  else if (list.data !== UNKNOWN) result = typeFailure(node, 'Only a list can be expanded into arguments.', list);
  if (!frame.observer) return result;
  frame.tests(frame.computed(list, node, [list], { isShallow: true }));
  const hidden = hiddenMembersOf({ data: list.data, origin: originOf(list) });
  const empty = name === 'merge' ? {} : [];
  if (hidden !== NOTHING) args.push({ type: ANY, data: isList(list.data) ? empty : UNKNOWN, origin: perhaps(hidden) });
  return withOrigin(result, args.length > 0 ? originOfCall(name, { node, frame, args, result }) : NOTHING);
}

function applyWithOrigin(
  name: string,
  args: readonly Value[],
  node: ExpressionOf<'call'>,
  frame: Frame,
  library: Library,
): Outcome {
  const result = apply(name, args, node, frame, library);
  const definition = result.origin && library.functions?.get(name);
  if (!frame.observer || (typeof definition === 'object' && definition.givesOrigin)) return result;
  return withOrigin(result, originOfCall(name, { node, frame, args, result }));
}

interface LatestCall {
  readonly argument: Value;
  readonly isIdle: boolean;
  readonly result: Outcome;
}

/** Each run has functions of its own, and so forgets its calls when it ends. */
const latestCalls = memoizeWeakly((_: FunctionTable) => new WeakMap<ExpressionOf<'call'>, LatestCall>());

/** Counting the keys of a map would take the very time that is to be saved. */
function mayBeLarge({ type, data }: Value): boolean {
  return isList(data)
    ? data.length >= MANY_MEMBERS
    : isRecord(data) && (type.kind === 'map' || type.size >= MANY_MEMBERS);
}

function isSameValue(a: Value, b: Value): boolean {
  return a.data === b.data && a.type === b.type && a.origin === b.origin;
}

export function evaluateCall(node: ExpressionOf<'call'>, frame: Frame, library: Library): Outcome {
  if (!library.functions) return fail(node, 'Functions cannot be called here.');
  const name = node.name.startsWith('core::') ? node.name.slice('core::'.length) : node.name;
  if (name === 'try') return evaluateTry(node, frame);
  if (name === 'can') return evaluateCan(node, frame);
  const outcomes = node.args.map((arg) => frame.value(arg));
  const hasFailure = outcomes.some(hasFailed);
  if (hasFailure && !frame.observer) return withFailureOf(outcomes, unknownOf(ANY));
  const args = hasFailure ? outcomes.map(settled) : outcomes;
  if (node.expandLast && args.length > 0)
    return withFailureOf(outcomes, applyExpanded(name, args, node, frame, library), ANY);
  if (hasFailure) return withFailureOf(outcomes, applyWithOrigin(name, args, node, frame, library), ANY);
  const [only] = args;
  if (!only || args.length > 1 || !mayBeLarge(only)) return applyWithOrigin(name, args, node, frame, library);
  // `keys(local.all)` or `length(var.all)` in each turn of a loop would take quadratic time.
  const calls = latestCalls(library.functions);
  const latest = calls.get(node);
  if (latest?.isIdle === frame.isIdle && isSameValue(latest.argument, only)) return latest.result;
  const result = applyWithOrigin(name, args, node, frame, library);
  if (result.data !== UNKNOWN) calls.set(node, { argument: only, isIdle: frame.isIdle, result });
  return result;
}
