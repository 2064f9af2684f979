import { LIMITS, memoize, Source } from '@tfshape/core';
import { readYaml } from '@tfshape/documents';
import {
  type Data,
  type DataRecord,
  Evaluator,
  FUNCTIONS,
  type FunctionTable,
  literalValue,
  member,
  type Outcome,
  refuse,
  STRING,
  typedValue,
  UNKNOWN_VALUE,
} from '@tfshape/hcl';
import { convertedOf, type Site } from '@tfshape/hcl/origins';
import { type ModuleInterface, typeOf } from '@tfshape/model';

const ALL_FUNCTIONS: FunctionTable = new Map(FUNCTIONS).set('yamldecode', {
  params: [STRING],
  call([text]) {
    const { data } = readYaml(new Source('', text?.data as string));
    return data === undefined ? refuse('the text is not YAML') : literalValue(data);
  },
});

/** The variables and local values of one input, as the conditions see them. */
export class ConditionScope {
  /** What was met that only Terraform can know. */
  readonly unknowable = new Set<string>();
  readonly #module: ModuleInterface;
  readonly #written: DataRecord;
  readonly #resolved: DataRecord;
  readonly #evaluating = new Set<string>();

  constructor(module: ModuleInterface, written: DataRecord, resolved: DataRecord) {
    this.#module = module;
    this.#written = written;
    this.#resolved = resolved;
  }

  /** With `root`, values have origins below it, at the paths where they are written. That is slower. */
  evaluator(root?: Site): Evaluator {
    const variable = memoize((name: string): Outcome | undefined => {
      const shape = this.#module.attributes.get(name)?.shape;
      if (!shape) return undefined;
      const origin = root && convertedOf(root.child(name), typeOf(shape), member(this.#written, name) ?? null);
      return { ...typedValue(this.#resolved[name] as Data, typeOf(shape)), origin };
    });
    const local = memoize((name: string): Outcome | undefined => {
      const code = this.#module.locals.get(name);
      if (!code || this.#evaluating.has(name) || this.#evaluating.size > LIMITS.nesting) return undefined;
      this.#evaluating.add(name);
      const outcome = evaluator.evaluate(code.expression);
      this.#evaluating.delete(name);
      return outcome;
    });
    const evaluator: Evaluator = new Evaluator({
      functions: ALL_FUNCTIONS,
      observer: root && {},
      onUnknowable: (name) => this.unknowable.add(name),
      resolve: (kind, name = '') => {
        const known = member({ var: variable, local }, kind)?.(name);
        if (!known) this.unknowable.add(`${kind}.${name}`);
        return known ?? UNKNOWN_VALUE;
      },
    });
    return evaluator;
  }
}
