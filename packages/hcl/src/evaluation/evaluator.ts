import { LIMITS, type Range } from '@tfshape/core';
import { type Expression, type ExpressionOf, type ForClause, SPLAT_ITEM, ungroup } from '../syntax/ast.js';
import { attempt, stopAtLimit } from '../syntax/problem.js';
import { containsUnknown, type Data, isList, isRecord, normalize, UNKNOWN } from '../values/data.js';
import { ANY, BOOL, describeType, isSequence, listOf, STRING } from '../values/type.js';
import {
  boolValue,
  elementsOf,
  literalValue,
  membersOf,
  objectValue,
  stringValue,
  tupleValue,
  UNKNOWN_VALUE,
  type Value,
} from '../values/value.js';
import { getAttribute, getIndex } from './access.js';
import { callFunction, type FunctionTable } from './functions/signature.js';
import { applyBinary, applyConditional, applyUnary, required } from './operators.js';
import { fail, type Outcome, unknownOf, withFailureOf } from './outcome.js';

export interface Environment {
  /** The value of `root.name`, or of a bare `root`. Without this, references are errors. */
  readonly resolve?: (root: string, name: string | undefined) => Outcome;
  /** Without these, calls are errors, as they are in a tfvars file. */
  readonly functions?: FunctionTable;
  /** Told of each call to a function whose result only Terraform can know. */
  readonly onUnknowable?: (name: string) => void;
}

/** The names that enclosing `for` expressions bind, innermost first. */
export interface Bindings {
  readonly name: string | undefined;
  readonly value: Value;
  readonly outer: Bindings | undefined;
}

function bound(bindings: Bindings | undefined, name: string): Value | undefined {
  for (let link = bindings; link; link = link.outer) if (link.name === name) return link.value;
  return undefined;
}

/** The bindings for one turn of a loop. A set's elements are their own keys. */
export function bindMember(
  clause: ForClause,
  collection: Value,
  [step, value]: [string | number, Value],
  outer: Bindings | undefined,
): Bindings {
  const key = collection.type.kind === 'set' ? value : literalValue(step);
  return { name: clause.valueName, value, outer: { name: clause.keyName, value: key, outer } };
}

/** A rough measure of the work that it takes to build or read this data, leaving out its children. */
function bulk(data: Data): number {
  return typeof data === 'string' ? data.length >> 4 : isList(data) ? data.length : 0;
}

/** Whether an expression is a bool even when it fails. */
function isTest(expression: Expression): boolean {
  const node = ungroup(expression);
  return node.kind === 'binary' && !['+', '-', '*', '/', '%'].includes(node.operator);
}

/** Evaluates expressions. All that one evaluator does counts towards one limit on steps. */
export class Evaluator {
  readonly #environment: Environment;
  #steps = 0;

  constructor(environment: Environment = {}) {
    this.#environment = environment;
  }

  evaluate(expression: Expression, bindings?: Bindings): Outcome {
    const { result, problem } = attempt(() => this.#value(expression, bindings));
    return result ?? unknownOf(ANY, problem);
  }

  #spend(steps: number, at: Range): void {
    this.#steps += steps;
    if (this.#steps > LIMITS.evaluationSteps) {
      stopAtLimit(at, `Evaluating this takes more than ${LIMITS.evaluationSteps} steps, which is the limit.`);
    }
  }

  #value(node: Expression, scope: Bindings | undefined): Outcome {
    this.#spend(1, node);
    switch (node.kind) {
      case 'literal':
        return literalValue(node.value);
      case 'group':
        return this.#value(node.inner, scope);
      case 'variable':
        return bound(scope, node.name) ?? this.#reference(node, node.name, undefined);
      case 'attribute':
        if (node.target.kind === 'variable' && !bound(scope, node.target.name))
          return this.#reference(node, node.target.name, node.name);
        return getAttribute(this.#value(node.target, scope), node.name, node);
      case 'index':
        return getIndex(this.#value(node.target, scope), this.#value(node.key, scope), node);
      case 'unary':
        return applyUnary(node.operator, this.#value(node.operand, scope), node);
      case 'binary':
        return applyBinary(node.operator, this.#value(node.left, scope), this.#value(node.right, scope), node);
      case 'conditional':
        return this.#conditional(node, scope);
      case 'tuple': {
        const items = node.items.map((item) => this.#value(item, scope));
        return this.#built(withFailureOf(items, tupleValue(items)), node);
      }
      case 'object':
        return this.#built(this.#object(node, scope), node);
      case 'for':
        return this.#built(this.#for(node, scope), node);
      case 'splat':
        return this.#splat(node, scope);
      case 'template':
        return this.#join(
          node.parts.map((part) => required(this.#value(part, scope), STRING, part)),
          node,
        );
      case 'templateFor': {
        const parts: Outcome[] = [];
        const stopped = this.#loop(node, scope, (turn) => void parts.push(this.#value(node.body, turn)));
        return this.#join(stopped ? [stopped] : parts, node);
      }
      case 'call':
        return this.#call(node, scope);
    }
  }

  /** The branch that is not taken only lends its type, so it is skipped when that is plain to see. */
  #conditional(node: ExpressionOf<'conditional'>, scope: Bindings | undefined): Outcome {
    const condition = this.#value(node.condition, scope);
    const branch = (expression: Expression, skippedIf: boolean): Outcome =>
      condition.data === skippedIf && isTest(expression) ? boolValue(false) : this.#value(expression, scope);
    return applyConditional(condition, branch(node.whenTrue, false), branch(node.whenFalse, true), node);
  }

  /** Shared parts make a value cheap to build and costly to read, so its full size is charged. */
  #built(outcome: Outcome, at: Range): Outcome {
    this.#spend(outcome.type.size, at);
    return outcome;
  }

  #reference(at: Range, root: string, name: string | undefined): Outcome {
    return (
      this.#environment.resolve?.(root, name) ??
      fail(
        at,
        'This is read as a reference, and references are not allowed here.',
        ANY,
        'Put text in double quotes, and write a literal ${ as $${.',
      )
    );
  }

  #join(parts: readonly Outcome[], at: Range): Outcome {
    if (parts.some(({ data }) => data === UNKNOWN)) return withFailureOf(parts, unknownOf(STRING));
    for (const { data } of parts) this.#spend(bulk(data), at);
    return stringValue(normalize(parts.map(({ data }) => data).join('')));
  }

  /** The key of an object item, as a string. */
  #key(node: Expression, scope: Bindings | undefined): Outcome {
    if (node.kind === 'attribute')
      return fail(node, 'A key with a dot needs quotes, or parentheses if it is a reference.');
    return required(this.#value(node, scope), STRING, node);
  }

  #object(node: ExpressionOf<'object'>, scope: Bindings | undefined): Outcome {
    const items = node.items.map(({ key, value }): [Outcome, Outcome] => [
      this.#key(key, scope),
      this.#value(value, scope),
    ]);
    const keysKnown = items.every(([key]) => key.data !== UNKNOWN);
    return withFailureOf(
      items.flat(),
      keysKnown ? objectValue(items.map(([key, value]) => [key.data as string, value])) : UNKNOWN_VALUE,
    );
  }

  /** Visits each member. Returns what stopped it: an unknown, a failure, or the visitor's own result. */
  #loop(
    clause: ForClause,
    scope: Bindings | undefined,
    visit: (turn: Bindings) => Outcome | undefined,
  ): Outcome | undefined {
    const collection = this.#value(clause.collection, scope);
    const { data, type } = collection;
    if (data === UNKNOWN || (type.kind === 'set' && containsUnknown(data))) return unknownOf(ANY, collection.failure);
    if (!isList(data) && !isRecord(data))
      return fail(clause.collection, `This loops over ${data === null ? 'null' : describeType(type)}.`);
    for (const entry of membersOf(collection)) {
      this.#spend(2, clause.collection);
      const stopped = visit(bindMember(clause, collection, entry, scope));
      if (stopped) return stopped;
    }
    return undefined;
  }

  #for(node: ExpressionOf<'for'>, scope: Bindings | undefined): Outcome {
    const values: Outcome[] = [];
    const groups = new Map<string, Outcome[]>();
    const stopped = this.#loop(node, scope, (turn) => {
      const keep = node.filter && required(this.#value(node.filter, turn), BOOL, node.filter);
      if (keep && keep.data !== true) return keep.data === false ? undefined : unknownOf(ANY, keep.failure);
      const key = node.key && required(this.#value(node.key, turn), STRING, node.key);
      if (key?.data === UNKNOWN) return unknownOf(ANY, key.failure);
      const value = this.#value(node.value, turn);
      values.push(value);
      if (!key) return undefined;
      const group = groups.get(key.data as string);
      if (group && !node.grouped) return fail(node, 'Two items of this for expression have the same key.');
      if (group) group.push(value);
      else groups.set(key.data as string, [value]);
      return undefined;
    });
    if (stopped) return stopped;
    if (!node.key) return withFailureOf(values, tupleValue(values));
    return withFailureOf(
      values,
      objectValue([...groups].map(([key, group]) => [key, node.grouped ? tupleValue(group) : (group[0] as Value)])),
    );
  }

  #splat(node: ExpressionOf<'splat'>, scope: Bindings | undefined): Outcome {
    const target = this.#value(node.target, scope);
    if (target.data === UNKNOWN) return unknownOf(ANY, target.failure);
    if (target.data === null)
      return isSequence(target.type) ? fail(node, 'This takes the elements of a null list.') : tupleValue([]);
    const each = (value: Value): Outcome => this.#value(node.each, { name: SPLAT_ITEM, value, outer: scope });
    const results = (isSequence(target.type) ? elementsOf(target) : [target]).map(each);
    const tuple = withFailureOf(results, tupleValue(results));
    if (tuple.failure || (target.type.kind !== 'list' && target.type.kind !== 'set')) return tuple;
    return { type: listOf((results[0] ?? each(unknownOf(target.type.element))).type), data: tuple.data };
  }

  #call(node: ExpressionOf<'call'>, scope: Bindings | undefined): Outcome {
    const { functions, onUnknowable } = this.#environment;
    if (!functions) return fail(node, 'Functions cannot be called here.');
    const name = node.name.replace(/^core::/, '');
    if (name === 'try' || name === 'can') return this.#guard(name, node, scope);
    let args = node.args.map((arg) => this.#value(arg, scope));
    const last = args.at(-1);
    if (args.some((arg) => arg.failure)) return withFailureOf(args, UNKNOWN_VALUE);
    if (node.expandLast && last) {
      if (last.data === UNKNOWN) return UNKNOWN_VALUE;
      if (!isList(last.data)) return fail(node, 'Only a list can be expanded into arguments.');
      args = [...args.slice(0, -1), ...elementsOf(last)];
    }
    const definition = name.startsWith('provider::') ? 'unknowable' : functions.get(name);
    if (!definition) return fail(node, `There is no function named ${name}.`);
    if (definition === 'unknowable') {
      onUnknowable?.(`${name}()`);
      return UNKNOWN_VALUE;
    }
    const result = callFunction(name, definition, args, node, (steps) => this.#spend(steps, node));
    this.#spend(bulk(result.data), node);
    return result;
  }

  /** `try` and `can` catch failures. An unknown might have been one, so it stays unknown. */
  #guard(name: 'try' | 'can', node: ExpressionOf<'call'>, scope: Bindings | undefined): Outcome {
    if (name === 'can' && node.args.length !== 1) return fail(node, 'can takes one argument.');
    for (const arg of node.args) {
      const outcome = this.#value(arg, scope);
      if (outcome.failure) continue;
      if (containsUnknown(outcome.data) || node.expandLast) return unknownOf(name === 'can' ? BOOL : ANY);
      return name === 'can' ? boolValue(true) : outcome;
    }
    return name === 'can' ? boolValue(false) : fail(node, 'Every argument of try fails.');
  }
}

/** Evaluates an expression that may hold no reference and no call, such as a default. */
export function evaluateConstant(expression: Expression): Outcome {
  return new Evaluator().evaluate(expression);
}
