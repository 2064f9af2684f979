import {
  containsUnknown,
  type Data,
  Evaluator,
  type Expression,
  type ExpressionOf,
  FUNCTIONS,
  referencesOf,
  ungroup,
} from '@tfshape/hcl';
import type { ModuleInterface } from '../shape.js';
import { equal, ordered } from './comparisons.js';
import { and, type Formula, inexact, not, or, passes } from './formula.js';
import {
  addCounts,
  always,
  bind,
  bindPresent,
  booleans,
  type Cases,
  constant,
  expectOneFamily,
  familyOf,
  gives,
  guarded,
  memberOf,
  type Translator,
} from './terms.js';
import { translateCall } from './translate-call.js';

class Scope implements Translator {
  readonly #module: ModuleInterface;
  readonly #bound: ReadonlyMap<string | undefined, Cases>;
  readonly #locals: readonly string[];

  constructor(
    module: ModuleInterface,
    bound: ReadonlyMap<string | undefined, Cases> = new Map(),
    locals: readonly string[] = [],
  ) {
    this.#module = module;
    this.#bound = bound;
    this.#locals = locals;
  }

  enter({ keyName, valueName }: ExpressionOf<'for'>, key: Cases, value: Cases): Scope {
    return new Scope(this.#module, new Map([...this.#bound, [keyName, key], [valueName, value]]), this.#locals);
  }

  translate(node: Expression): Cases {
    if (referencesOf(node).length === 0) {
      const { data, failure } = new Evaluator({ functions: FUNCTIONS }).evaluate(node);
      return failure || containsUnknown(data) ? inexact() : constant(data);
    }
    switch (node.kind) {
      case 'group':
        return this.translate(node.inner);
      case 'variable':
        return this.#bound.get(node.name) ?? inexact();
      case 'attribute':
        if (node.target.kind === 'variable' && !this.#bound.has(node.target.name))
          return this.#reference(node.target.name, node.name);
        return bindPresent(this.translate(node.target), (term) => memberOf(term, node.name));
      case 'index':
        return bindPresent(this.translate(node.target), (term) => memberOf(term, this.text(node.key)));
      case 'unary': {
        const operand = this.translate(node.operand);
        return node.operator === '!' ? booleans(gives(operand, false), gives(operand, true)) : inexact();
      }
      case 'binary':
        return this.#binary(node);
      case 'conditional': {
        const [condition, whenTrue, whenFalse] = [node.condition, node.whenTrue, node.whenFalse].map((part) =>
          this.translate(part),
        ) as [Cases, Cases, Cases];
        expectOneFamily(whenTrue, whenFalse);
        return bind(
          [...guarded(gives(condition, true), whenTrue), ...guarded(gives(condition, false), whenFalse)],
          always,
        );
      }
      case 'call':
        return node.expandLast ? inexact() : translateCall(node, this);
      default:
        return inexact();
    }
  }

  fixed(node: Expression | undefined): Data {
    const [only, ...others] = node ? this.translate(node) : [];
    return only?.when === true && only.term.kind === 'constant' && others.length === 0 ? only.term.data : inexact();
  }

  text(node: Expression | undefined): string {
    const data = this.fixed(node);
    return typeof data === 'string' ? data : inexact();
  }

  #reference(root: string, name: string): Cases {
    const shape = root === 'var' && this.#module.attributes.get(name)?.shape;
    if (shape) return always({ kind: 'path', path: [name], shape });
    const local = root === 'local' && !this.#locals.includes(name) && this.#module.locals.get(name);
    return local ? new Scope(this.#module, new Map(), [...this.#locals, name]).translate(local.expression) : inexact();
  }

  #binary(node: ExpressionOf<'binary'>): Cases {
    const { operator } = node;
    const whole =
      operator === '==' && (this.#wholeNumber(node.left, node.right) ?? this.#wholeNumber(node.right, node.left));
    if (whole) return whole;
    const [left, right] = [this.translate(node.left), this.translate(node.right)];
    switch (operator) {
      case '&&':
        return booleans(
          and(gives(left, true), gives(right, true)),
          or(...[left, right].flatMap((side) => [gives(side, false), gives(side, null)])),
        );
      case '||':
        return booleans(or(gives(left, true), gives(right, true)), and(gives(left, false), gives(right, false)));
      case '==':
      case '!=':
        return bind(left, (a) => bind(right, (b) => booleans(operator === '==' ? equal(a, b) : not(equal(a, b)))));
      case '<':
      case '<=':
      case '>':
      case '>=':
        return bindPresent(left, (a) => bindPresent(right, (b) => booleans(ordered(a, operator, b))));
      default:
        return operator === '+' ? addCounts([left, right]) : inexact();
    }
  }

  /** `floor(x) == x` and `x % 1 == 0`. */
  #wholeNumber(left: Expression, right: Expression): Cases | undefined {
    const form = ungroup(left);
    const isRounding =
      form.kind === 'call' && (form.name === 'floor' || form.name === 'ceil') && form.args.length === 1;
    const isRemainder = form.kind === 'binary' && form.operator === '%';
    if (!isRounding && !isRemainder) return undefined;
    const subject = this.translate(form.kind === 'call' ? (form.args[0] as Expression) : form.left);
    const divisor = form.kind === 'binary' ? this.fixed(form.right) : 1;
    const matches = isRounding
      ? JSON.stringify(subject) === JSON.stringify(this.translate(right))
      : this.fixed(right) === 0;
    if (!matches || typeof divisor !== 'number' || !Number.isInteger(divisor) || divisor < 1) inexact();
    const holds = (data: Data): boolean => Number(data) % divisor === 0;
    return bindPresent(subject, (term) => {
      if (familyOf(term) !== 'number') inexact();
      if (term.kind === 'constant') return constant(holds(term.data));
      return term.kind === 'path'
        ? booleans(passes(term.path, { keywords: { multipleOf: divisor }, passes: holds }))
        : inexact();
    });
  }
}

/** The formula that holds exactly when a condition is true. Throws `INEXACT` if there is none. */
export function translateCondition(condition: Expression, module: ModuleInterface): Formula {
  return gives(new Scope(module).translate(condition), true);
}
