import { commonPrefix, type Path, startsWithPath } from '@tfshape/core';
import {
  type Bindings,
  bindMember,
  type Evaluator,
  type Expression,
  type ExpressionOf,
  isList,
  isRecord,
  membersOf,
  subexpressions,
  UNKNOWN,
  ungroup,
} from '@tfshape/hcl';

/** A part of the resolved input, or with `isKey` the key that it is under. */
export interface Culprit {
  readonly path: Path;
  readonly isKey?: boolean;
}

interface Scope {
  readonly values: Bindings | undefined;
  /** Where in the input each bound name comes from, if it does. */
  readonly origins: ReadonlyMap<string | undefined, Culprit | undefined>;
}

/** Functions whose result is their first argument, as far as its members go. */
const TRANSPARENT = ['coalesce', 'try', 'nonsensitive', 'tolist', 'tomap'];

/** Finds what makes a condition fail, by following the failure down through the expression. */
export class Blame {
  readonly #evaluator: Evaluator;
  readonly #variable: string;

  constructor(evaluator: Evaluator, variable: string) {
    this.#evaluator = evaluator;
    this.#variable = variable;
  }

  of(condition: Expression): Culprit[] {
    const culprits = this.#failing(condition, { values: undefined, origins: new Map() });
    return culprits.length > 0 ? culprits : [{ path: [this.#variable] }];
  }

  #data(node: Expression, { values }: Scope): unknown {
    const { data, failure } = this.#evaluator.evaluate(node, values);
    return failure && !failure.limit ? false : data;
  }

  #failing(expression: Expression, scope: Scope): Culprit[] {
    const node = ungroup(expression);
    const data = this.#data(node, scope);
    if (data === true || data === UNKNOWN) return [];
    let culprits: Culprit[] = [];
    if (node.kind === 'binary' && node.operator === '&&') {
      culprits = [node.left, node.right].flatMap((side) => this.#failing(side, scope));
    } else if (node.kind === 'binary' && node.operator === '||') {
      const sides = [node.left, node.right].map((side) => this.#failing(side, scope));
      const [left = [], right = []] = sides;
      // A side about an enclosing value, such as a null guard, yields to the side about its parts.
      const guards =
        right.length > 0 && left.every(({ path }) => right.every((culprit) => startsWithPath(culprit.path, path)));
      culprits = guards ? right : narrowest(sides.flat());
    } else if (node.kind === 'conditional' && !this.#evaluator.evaluate(node.condition, scope.values).failure) {
      culprits = this.#failing(this.#data(node.condition, scope) ? node.whenTrue : node.whenFalse, scope);
    } else if (node.kind === 'call' && node.name === 'alltrue' && node.args[0]) {
      culprits = this.#failingItems(node.args[0], scope);
    }
    return culprits.length > 0 ? culprits : narrowest(this.#mentioned(node, scope));
  }

  #failingItems(list: Expression, scope: Scope): Culprit[] {
    const node = ungroup(list);
    const item = (part: Expression, inner: Scope): Culprit[] => {
      const form = ungroup(part);
      const isNested = form.kind === 'for' || isList(this.#data(form, inner));
      return isNested ? this.#failingItems(form, inner) : this.#failing(form, inner);
    };
    if (node.kind === 'tuple') return node.items.flatMap((part) => item(part, scope));
    if (node.kind === 'conditional')
      return this.#failingItems(this.#data(node.condition, scope) ? node.whenTrue : node.whenFalse, scope);
    if (node.kind === 'call')
      return ['flatten', 'concat'].includes(node.name)
        ? node.args.flatMap((arg) => this.#failingItems(arg, scope))
        : [];
    if (node.kind !== 'for') return [];
    return this.#turns(node, scope).flatMap((inner) => {
      if (node.filter && this.#evaluator.evaluate(node.filter, inner.values).data === false) return [];
      return item(node.value, inner);
    });
  }

  #turns(loop: ExpressionOf<'for'>, scope: Scope): Scope[] {
    const collection = this.#evaluator.evaluate(loop.collection, scope.values);
    if (!isList(collection.data) && !isRecord(collection.data)) return [];
    // The members of `keys(x)` and `values(x)` come from those of `x`, in the same order.
    const form = ungroup(loop.collection);
    const view = form.kind === 'call' && (form.name === 'keys' || form.name === 'values') ? form : undefined;
    const source = view?.args[0] ?? form;
    const steps = view && membersOf(this.#evaluator.evaluate(source, scope.values)).map(([step]) => step);
    const origin = this.#origin(source, scope);
    return membersOf(collection).map((member, index) => {
      const path = origin && [...origin.path, steps?.[index] ?? member[0]];
      const origins = new Map(scope.origins)
        .set(loop.keyName, path && { path, isKey: true })
        .set(loop.valueName, path && { path, isKey: view?.name === 'keys' });
      return { values: bindMember(loop, collection, member, scope.values), origins };
    });
  }

  /** The part of this variable that an expression reads, if it is nothing but such a reading. */
  #origin(expression: Expression, scope: Scope): Culprit | undefined {
    const node = ungroup(expression);
    const extend = (target: Expression, step: unknown): Culprit | undefined => {
      const base = this.#origin(target, scope);
      return base && (typeof step === 'string' || typeof step === 'number')
        ? { path: [...base.path, step] }
        : undefined;
    };
    if (node.kind === 'variable') return scope.origins.get(node.name);
    if (node.kind === 'index') return extend(node.target, this.#data(node.key, scope));
    if (node.kind === 'attribute') {
      const isVariable = node.target.kind === 'variable' && node.target.name === 'var' && !scope.origins.has('var');
      return isVariable
        ? node.name === this.#variable
          ? { path: [node.name] }
          : undefined
        : extend(node.target, node.name);
    }
    if (node.kind === 'conditional')
      return this.#origin(this.#data(node.condition, scope) ? node.whenTrue : node.whenFalse, scope);
    if (node.kind !== 'call' || !node.args[0]) return undefined;
    if (node.name === 'lookup' && node.args[1]) return extend(node.args[0], this.#data(node.args[1], scope));
    return TRANSPARENT.includes(node.name) ? this.#origin(node.args[0], scope) : undefined;
  }

  #mentioned(node: Expression, scope: Scope): Culprit[] {
    const origin = node.kind === 'conditional' ? undefined : this.#origin(node, scope);
    if (origin) return [origin];
    const inner =
      node.kind === 'for'
        ? { ...scope, origins: new Map(scope.origins).set(node.keyName, undefined).set(node.valueName, undefined) }
        : scope;
    return subexpressions(node).flatMap((part, index) => this.#mentioned(part, index === 0 ? scope : inner));
  }
}

/** The one place that covers all of these, after leaving out those that only lead to others. */
function narrowest(culprits: readonly Culprit[]): Culprit[] {
  const longest = culprits.reduce((deepest, { path }) => (path.length > deepest.length ? path : deepest), [] as Path);
  const leaves = culprits.filter(({ path }) => path.length === longest.length || !startsWithPath(longest, path));
  const path = commonPrefix(leaves.map((leaf) => leaf.path));
  return path.length === 0
    ? []
    : [{ path, isKey: leaves.every((leaf) => leaf.isKey && leaf.path.length === path.length) }];
}
