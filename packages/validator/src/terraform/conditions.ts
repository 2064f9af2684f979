import { findingOf, listWords, memoize, memoizeWeakly, type Path, unwrap } from '@tfshape/core';
import {
  BOOL,
  containsUnknown,
  convertData,
  type Data,
  type DataRecord,
  dataAt,
  member,
  printJson,
  required,
  scalarText,
  UNKNOWN,
} from '@tfshape/hcl';
import {
  type Condition,
  containsSensitive,
  type ModuleInterface,
  namesRead,
  type Shape,
  shapeAt,
  typeOf,
  variablesRead,
} from '@tfshape/model';
import type { Problem } from '../input.js';
import { Blame } from './blame.js';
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
    const scope = new ConditionScope(this.#module, resolved);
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
      return [
        {
          code: 'unchecked',
          severity: 'warning',
          effect: 'schema',
          message: `A condition of ${variable} was not checked: ${reason}.`,
          ...whole,
        },
      ];
    }
    const unprintable =
      message.failure || (message.data !== null && message.data !== UNKNOWN && scalarText(message.data) === undefined);
    if (data === true) {
      const text = `Terraform fails to build the error message of a condition of ${variable}, even though the condition holds.`;
      return unprintable ? [{ ...findingOf('condition', text, message.failure?.message), ...whole }] : [];
    }
    const isSecret = [...namesRead([condition.message], 'var', this.#module.locals)].some((name) =>
      containsSensitive(shapeAt(this.#module, [name]) ?? this.#module),
    );
    const text = (!isSecret && unwrap(scalarText(message.data) ?? '')) || `${variable} fails one of its conditions.`;
    const finding = findingOf(
      'condition',
      text,
      failure && `Terraform cannot evaluate the condition. ${failure.message}`,
    );
    return new Blame(scope.evaluator(), variable).of(condition.test.expression).map(({ path, isKey }) => ({
      ...finding,
      path: this.#asWritten(path, written, resolved),
      part: isKey ? 'key' : 'value',
    }));
  }

  /** A set is sorted and freed of repeats, so its indexes are not those of the file. */
  #asWritten(path: Path, written: Data, resolved: Data): Path {
    const steps: (string | number)[] = [];
    for (const [index, step] of path.entries()) {
      const shape = shapeAt(this.#module, steps);
      const items = dataAt(written, steps);
      if (shape?.kind !== 'set') {
        steps.push(step);
        continue;
      }
      const position = Array.isArray(items)
        ? positionsIn(shape.element)(items).get(printJson(dataAt(resolved, path.slice(0, index + 1)) ?? null))
        : undefined;
      if (position === undefined) break;
      steps.push(position);
    }
    return steps;
  }
}

const positionsIn = memoizeWeakly((element: Shape) =>
  memoizeWeakly(
    (items: readonly Data[]) =>
      new Map(
        items.map((item, index) => [printJson(convertData(item, typeOf(element)) ?? null), index] as const).reverse(),
      ),
  ),
);
