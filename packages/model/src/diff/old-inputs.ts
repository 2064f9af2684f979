import {
  containsUnknown,
  convertData,
  type Data,
  dataAt,
  Evaluator,
  type Expression,
  type ExpressionOf,
  FUNCTIONS,
  isList,
  isRecord,
} from '@tfshape/hcl';
import { type Condition, canResolveToNull, type ModuleInterface, type Shape, typeOf } from '../shape.js';

/** What is known of a value, whichever input of the old interface was given. */
type Knowledge =
  | { readonly kind: 'constant'; readonly data: Data }
  /** A part of the input that is not null. `place` names it. */
  | { readonly kind: 'input'; readonly before: Shape; readonly after: Shape; readonly place: string }
  /** A list of any length. */
  | { readonly kind: 'list'; readonly item: Knowledge }
  | { readonly kind: 'unknown' | 'error' };

type Scope = ReadonlyMap<string | undefined, Knowledge>;

const UNKNOWN: Knowledge = { kind: 'unknown' };
const ERROR: Knowledge = { kind: 'error' };
/** Each optional value that a condition reads can double the cases. */
const MAX_CASES = 512;
const MAX_STEPS = 20_000;

function constant(data: Data): Knowledge {
  return { kind: 'constant', data };
}

function is(knowledge: Knowledge | undefined, data: boolean | null): boolean {
  return knowledge?.kind === 'constant' && knowledge.data === data;
}

function isEmpty(knowledge: Knowledge): boolean {
  return (
    knowledge.kind === 'constant' &&
    (isList(knowledge.data) || isRecord(knowledge.data)) &&
    Object.keys(knowledge.data).length === 0
  );
}

function itemOf(collection: Knowledge): Knowledge {
  if (collection.kind === 'list') return collection.item;
  if (collection.kind !== 'input' || !('element' in collection.before && 'element' in collection.after)) return UNKNOWN;
  return {
    kind: 'input',
    before: collection.before.element,
    after: collection.after.element,
    place: `${collection.place}[]`,
  };
}

/** Runs a condition on all the old inputs at once in which the same optional values are null. New attributes have their defaults. */
class Case {
  /** The optional values that the condition read, of which this case does not say whether they are null. They are taken as set. */
  readonly undecided = new Set<string>();
  readsNewAttribute = false;
  readonly #before: ModuleInterface;
  readonly #after: ModuleInterface;
  readonly #isNull: ReadonlyMap<string, boolean>;
  #steps = 0;
  #localDepth = 0;

  constructor(before: ModuleInterface, after: ModuleInterface, isNull: ReadonlyMap<string, boolean>) {
    this.#before = before;
    this.#after = after;
    this.#isNull = isNull;
  }

  run(node: Expression, scope: Scope): Knowledge {
    if (++this.#steps > MAX_STEPS) return UNKNOWN;
    const run = (part: Expression): Knowledge => this.run(part, scope);
    switch (node.kind) {
      case 'literal':
        return constant(node.value);
      case 'group':
        return run(node.inner);
      case 'variable':
        return (
          scope.get(node.name) ??
          (node.name === 'var' ? { kind: 'input', before: this.#before, after: this.#after, place: '' } : UNKNOWN)
        );
      case 'attribute':
        if (node.target.kind === 'variable' && node.target.name === 'local') return this.#local(node.name);
        return this.#attribute(run(node.target), node.name);
      case 'conditional': {
        const test = run(node.condition);
        if (is(test, true) || is(test, false)) return run(is(test, true) ? node.whenTrue : node.whenFalse);
        if (test.kind === 'error') return ERROR;
        return is(run(node.whenTrue), true) && is(run(node.whenFalse), true) ? constant(true) : UNKNOWN;
      }
      case 'binary':
        return this.#binary(node, run(node.left), run(node.right));
      case 'unary':
        return compute([run(node.operand)], ([operand = node]) => ({ ...node, operand }));
      case 'tuple':
        return compute(node.items.map(run), (items) => ({ ...node, items }));
      case 'object':
        return node.items.length === 0 ? constant({}) : UNKNOWN;
      case 'for':
        return this.#for(node, run(node.collection), scope);
      case 'call':
        return this.#call(node, node.args.map(run));
      default:
        return UNKNOWN;
    }
  }

  #local(name: string): Knowledge {
    const code = this.#after.locals.get(name);
    if (!code || this.#localDepth >= 8) return UNKNOWN;
    this.#localDepth++;
    const result = this.run(code.expression, new Map());
    this.#localDepth--;
    return result;
  }

  #attribute(target: Knowledge, name: string): Knowledge {
    if (target.kind === 'error') return ERROR;
    if (target.kind === 'constant') {
      const data = dataAt(target.data, [name]);
      return data === undefined ? ERROR : constant(data);
    }
    if (
      target.kind !== 'input' ||
      target.before.kind !== 'object' ||
      target.after.kind !== 'object' ||
      target.before.open
    )
      return UNKNOWN;
    const [old, now] = [target.before.attributes.get(name), target.after.attributes.get(name)];
    if (!now) return ERROR;
    if (!old) {
      this.readsNewAttribute = true;
      const data = convertData(now.default, typeOf(now.shape));
      return now.required || data === undefined ? UNKNOWN : constant(data);
    }
    const place = `${target.place}.${name}`;
    if (canResolveToNull(now) && (target.place === '' || !now.required)) {
      if (this.#isNull.get(place)) return constant(null);
      if (!this.#isNull.has(place)) this.undecided.add(place);
    }
    return { kind: 'input', before: old.shape, after: now.shape, place };
  }

  #binary(node: ExpressionOf<'binary'>, left: Knowledge, right: Knowledge): Knowledge {
    const { operator } = node;
    if (operator === '||' || operator === '&&') {
      const decisive = operator === '||';
      if (is(left, decisive) || (is(right, decisive) && left.kind !== 'error')) return constant(decisive);
    }
    const comparesInputWithNull =
      (left.kind === 'input' && is(right, null)) || (right.kind === 'input' && is(left, null));
    if (comparesInputWithNull && (operator === '==' || operator === '!=')) return constant(operator === '!=');
    return compute([left, right], ([a = node, b = node]) => ({ ...node, left: a, right: b }));
  }

  #for(node: ExpressionOf<'for'>, collection: Knowledge, outer: Scope): Knowledge {
    const empty = constant(node.key ? {} : []);
    if (collection.kind === 'error' || is(collection, null)) return ERROR;
    if (isEmpty(collection)) return empty;
    const scope = new Map(outer).set(node.keyName, UNKNOWN).set(node.valueName, itemOf(collection));
    const filter = node.filter && this.run(node.filter, scope);
    if (is(filter, false)) return empty;
    const item = this.run(node.value, scope);
    if (filter?.kind === 'error' || item.kind === 'error') return UNKNOWN;
    return node.key ? UNKNOWN : { kind: 'list', item };
  }

  #call(node: ExpressionOf<'call'>, args: readonly Knowledge[]): Knowledge {
    const [first = ERROR] = args;
    if (node.name === 'try') return args.find(({ kind }) => kind !== 'error') ?? ERROR;
    if (node.name === 'can') return first.kind === 'unknown' ? UNKNOWN : constant(first.kind !== 'error');
    if (node.name === 'coalesce' && first.kind === 'input' && first.after.kind !== 'string') return first;
    if (node.name === 'values' && first.kind === 'input') return { kind: 'list', item: itemOf(first) };
    if (first.kind === 'list') {
      const { item } = first;
      if (node.name === 'alltrue' && is(item, true)) return item;
      if (node.name === 'anytrue' && is(item, false)) return item;
      if (node.name === 'flatten') return flatten(first);
    }
    return compute(args, (literals) => ({ ...node, args: literals }));
  }
}

function flatten(list: Knowledge & { readonly kind: 'list' }): Knowledge {
  const { item } = list;
  if (item.kind === 'list') return flatten(item);
  if (item.kind === 'constant' && isList(item.data)) return item.data.length === 0 ? item : UNKNOWN;
  return item.kind === 'constant' ? list : UNKNOWN;
}

/** Evaluates the node that `build` makes of the operands, if all of them are constants. */
function compute(operands: readonly Knowledge[], build: (literals: Expression[]) => Expression): Knowledge {
  if (operands.some(({ kind }) => kind === 'error')) return ERROR;
  const literals = operands.flatMap((operand): Expression[] =>
    operand.kind === 'constant' ? [{ kind: 'literal', start: 0, end: 0, value: operand.data }] : [],
  );
  if (literals.length < operands.length) return UNKNOWN;
  const { data, failure } = new Evaluator({ functions: FUNCTIONS }).evaluate(build(literals));
  if (failure) return ERROR;
  return containsUnknown(data) ? UNKNOWN : constant(data);
}

/**
 * Whether a condition of the new interface is shown to fail only when something new is set, so that no old input
 * fails it. An element of a collection, and a required attribute, are taken not to be null.
 */
export function sparesOldInputs({ test }: Condition, before: ModuleInterface, after: ModuleInterface): boolean {
  const pending: ReadonlyMap<string, boolean>[] = [new Map()];
  let readsNewAttribute = false;
  for (const isNull of pending) {
    const current = new Case(before, after, isNull);
    if (pending.length > MAX_CASES || !is(current.run(test.expression, new Map()), true)) return false;
    readsNewAttribute ||= current.readsNewAttribute;
    const decided = new Map(isNull);
    for (const place of current.undecided) {
      pending.push(new Map(decided).set(place, true));
      decided.set(place, false);
    }
  }
  return readsNewAttribute;
}
