import { commonPrefix, findingOf, listWords, memoize, unwrap } from '@tfshape/core';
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
  /** Verdicts by the written values that it reads, since the inputs of a fleet repeat them. */
  readonly verdicts: Map<string, readonly Problem[]>;
}

const MAX_VERDICTS = 500;
const MAX_KEY_LENGTH = 2000;

/** Tells written values apart. `undefined` for one that is not worth remembering. */
function cacheKey(value: Data | undefined, hasUnknown: boolean): string | undefined {
  if (value === undefined) return '';
  const key = hasUnknown && containsUnknown(value) ? undefined : printJson(value);
  return key !== undefined && key.length <= MAX_KEY_LENGTH ? key : undefined;
}

/** Evaluates the `validation` blocks of an interface. */
export class Conditions {
  readonly #module: ModuleInterface;
  readonly #validations: readonly Validation[];

  constructor(module: ModuleInterface) {
    this.#module = module;
    this.#validations = [...module.attributes].flatMap(([variable, { conditions }]) =>
      conditions.map((condition) => ({
        variable,
        condition,
        verdicts: new Map(),
        reads: [...variablesRead([condition], module.locals)],
      })),
    );
  }

  check(written: DataRecord, resolved: DataRecord, hasUnknown: boolean): Problem[] {
    const problems: Problem[] = [];
    if (this.#validations.length === 0) return problems;
    const keyOf = memoize((name: string) => cacheKey(member(written, name), hasUnknown));
    for (const validation of this.#validations) {
      const { reads, verdicts } = validation;
      const keys = reads.map(keyOf);
      const key = keys.includes(undefined) ? undefined : keys.join('\n');
      const found = (key !== undefined && verdicts.get(key)) || this.#evaluate(validation, written, resolved);
      if (key !== undefined && verdicts.size < MAX_VERDICTS) verdicts.set(key, found);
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
