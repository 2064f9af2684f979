import { commonPrefix, findingOf, listWords, unwrap } from '@tfshape/core';
import {
  BOOL,
  containsUnknown,
  type Data,
  type DataRecord,
  member,
  printJson,
  required,
  scalarText,
  UNKNOWN,
} from '@tfshape/hcl';
import { originOf, Site } from '@tfshape/hcl/origins';
import {
  type Condition,
  containsSensitive,
  type ModuleInterface,
  namesRead,
  shapeAt,
  variablesRead,
  withEphemeralAsSensitive,
} from '@tfshape/model';
import type { Problem } from '../input.js';
import { Blame, type Suspects } from '../origins/blame.js';
import { ConditionScope } from './condition-scope.js';

interface Validation {
  readonly variable: string;
  readonly condition: Condition;
  readonly reads: readonly string[];
  /** Where each of `reads` is among the keys of an input. */
  readonly indexes: readonly number[];
  readonly verdicts: Verdict;
  /** How many entries `verdicts` has been asked to add, at all its levels. */
  size: number;
}

/** Verdicts by one written value after another, since the inputs of a fleet repeat them. */
interface Verdict {
  problems?: readonly Problem[];
  readonly next: Map<unknown, Verdict>;
}

const MAX_VERDICTS = 500;
const MAX_KEY_LENGTH = 2000;
const NOT_KEPT = Symbol('not kept');

/** Tells written values apart. */
function cacheKey(value: Data | undefined, hasUnknown: boolean): unknown {
  if (value === undefined || value === null || typeof value === 'boolean') return value;
  // The JSON of any other value starts in another way.
  const isWord = typeof value === 'string' && /^[a-z]/i.test(value);
  const key = isWord ? value : hasUnknown && containsUnknown(value) ? undefined : printJson(value);
  return key !== undefined && key.length <= MAX_KEY_LENGTH ? key : NOT_KEPT;
}

/** The place for a verdict on the values with these keys, unless it is not worth remembering. */
function verdictAt(validation: Validation, keys: readonly unknown[]): Verdict | undefined {
  let verdict = validation.verdicts;
  for (const index of validation.indexes) {
    let next = verdict.next.get(keys[index]);
    if (!next && (keys[index] === NOT_KEPT || validation.size++ >= MAX_VERDICTS)) return undefined;
    if (!next) {
      next = { next: new Map() };
      verdict.next.set(keys[index], next);
    }
    verdict = next;
  }
  return verdict;
}

/** Evaluates the `validation` blocks of an interface. */
export class Conditions {
  readonly #module: ModuleInterface;
  /** The variables that any validation reads. */
  readonly #read: readonly string[];
  readonly #validations: readonly Validation[];

  constructor(module: ModuleInterface) {
    this.#module = module;
    const conditions = [...module.attributes].flatMap(([variable, attribute]) =>
      attribute.conditions.map((condition) => ({
        variable,
        condition,
        reads: [...variablesRead([condition], module.locals)],
      })),
    );
    this.#read = [...new Set(conditions.flatMap(({ reads }) => reads))];
    this.#validations = conditions.map((each) => ({
      ...each,
      indexes: each.reads.map((name) => this.#read.indexOf(name)),
      verdicts: { next: new Map() },
      size: 0,
    }));
  }

  check(written: DataRecord, resolved: DataRecord, hasUnknown: boolean): Problem[] {
    const problems: Problem[] = [];
    const keys = this.#read.map((name) => cacheKey(member(written, name), hasUnknown));
    for (const validation of this.#validations) {
      const verdict = verdictAt(validation, keys);
      const found = verdict?.problems ?? this.#evaluate(validation, written, resolved);
      if (verdict) verdict.problems = found;
      for (const problem of found) problems.push(problem);
    }
    return problems;
  }

  #evaluate({ variable, condition, reads }: Validation, written: DataRecord, resolved: DataRecord): readonly Problem[] {
    const scope = new ConditionScope(this.#module, written, resolved);
    const evaluator = scope.evaluator();
    const whole = { path: [variable], part: 'key' } as const;
    const { data, failure } = required(evaluator.evaluate(condition.test.expression), BOOL, condition.test.expression);
    const message = evaluator.evaluate(condition.message.expression);
    const limit = [failure, message.failure].find((problem) => problem?.limit);
    if (limit)
      return [{ ...findingOf('limit', `A condition of ${variable} was given up. ${limit.message}`), ...whole }];
    if (data === UNKNOWN && !failure) {
      if (reads.some((name) => containsUnknown(resolved[name]))) return [];
      const reason =
        scope.unknowable.size > 0
          ? `only Terraform can know ${listWords([...scope.unknowable], 'and')}`
          : 'its numbers are too wide to be exact';
      return [{ ...findingOf('unchecked', `A condition of ${variable} was not checked: ${reason}.`), ...whole }];
    }
    const unprintable =
      message.failure || (message.data !== null && message.data !== UNKNOWN && scalarText(message.data) === undefined);
    if (data === true) {
      const text = `Terraform fails to build the error message of a condition of ${variable}, even though the condition holds.`;
      return unprintable ? [{ ...findingOf('condition', text, message.failure?.message), ...whole }] : [];
    }
    const isSecret = [...namesRead([condition.message], 'var', this.#module.locals)].some((name) =>
      containsSensitive(shapeAt(withEphemeralAsSensitive(this.#module), [name]) ?? this.#module),
    );
    const text = (!isSecret && unwrap(scalarText(message.data) ?? '')) || `${variable} fails one of its conditions.`;
    const finding = findingOf(
      'condition',
      text,
      failure && `Terraform cannot evaluate the condition. ${failure.message}`,
    );
    const root = new Site(written);
    const own = root.child(variable);
    const blame = new Blame(({ origin }) => origin.kind === 'site' && origin.isWithin(own));
    const mistakes = blame.of(originOf(scope.evaluator(root).evaluate(condition.test.expression)));
    if (mistakes.length === 0) return [{ ...finding, path: [variable], part: 'value' }];
    return mistakes.map((suspects) => ({ ...finding, ...placeCovering(suspects) }));
  }
}

/** The one place of the input that covers all of these sites. */
function placeCovering(suspects: Suspects): Pick<Problem, 'path' | 'part'> {
  const paths = suspects.map(({ origin }) => (origin.kind === 'site' && origin.path) || []);
  const isKey = suspects.length === 1 && suspects[0]?.isKey;
  return { path: commonPrefix(paths), part: isKey ? 'key' : 'value' };
}
