import { memoize } from '@tfshape/core';
import { childrenOf, type Data } from '@tfshape/hcl';
import { type Draft, metaSchemaAt } from '@tfshape/model';
import type { Ajv, CodeKeywordDefinition, KeywordCxt } from 'ajv';
import { type Codegen, type CompiledSchema, codegenOf, createAjv, SchemaLimitError } from './ajv.js';

const BASE_STEPS = 1_000_000;
const STEPS_PER_VALUE = 100;
const MAX_ERRORS = 200_000;

/** Two variables of every function that Ajv generates. */
const ERROR_LIST = 'vErrors';
const ERROR_COUNT = 'errors';

function countValues(data: Data): number {
  return childrenOf(data).reduce((count, [, child]) => count + countValues(child), 1);
}

/** Counts the references that are followed for one input. A small schema can double them at every level. */
export class Budget {
  #left = 0;
  /** The input, until its size has been added. Few inputs need that. */
  #unmeasured: Data | undefined;

  start(data: Data): void {
    this.#left = BASE_STEPS;
    this.#unmeasured = data;
  }

  spend(errors: number = 0): void {
    if (errors > MAX_ERRORS)
      throw new SchemaLimitError(
        `The schema raises more than ${MAX_ERRORS} objections to this file, which is the limit.`,
      );
    if (--this.#left >= 0) return;
    if (this.#unmeasured === undefined) {
      throw new SchemaLimitError(
        `The schema follows more than ${BASE_STEPS} references, and ${STEPS_PER_VALUE} for each value of this file, which is the limit.`,
      );
    }
    this.#left = STEPS_PER_VALUE * countValues(this.#unmeasured);
    this.#unmeasured = undefined;
  }
}

/** A schema of one draft may refer to the meta-schema of another, so each has an Ajv of its own. */
const metaAjv = memoize((draft: Draft) => createAjv(draft, { meta: true }));

/** The test of a meta-schema, or of a part of one. `undefined` for any other reference. */
export function metaSchemaTest(ref: string): CompiledSchema | undefined {
  const meta = metaSchemaAt(ref);
  return meta && metaAjv(meta.draft).getSchema(meta.address);
}

/** Ajv copies all errors so far after each reference that fails, which is quadratic. So they are set aside meanwhile. */
function appendingErrors({ gen }: KeywordCxt, { _, Name }: Codegen, follow: () => void): void {
  const list = new Name(ERROR_LIST);
  const earlier = gen.const('earlier', list);
  gen.assign(list, null);
  follow();
  gen.if(earlier, () => {
    gen.forOf('error', _`${list} ?? []`, (error) => gen.code(_`${earlier}.push(${error})`));
    gen.assign(list, earlier).assign(new Name(ERROR_COUNT), _`${earlier}.length`);
  });
}

/** An Ajv whose references spend the budget, and reach the meta-schemas. */
export function createBoundedAjv(draft: Draft, budget: Budget): Ajv {
  const ajv = createAjv(draft);
  const codegen = codegenOf(draft);
  const { _, Name } = codegen;
  for (const keyword of ['$ref', '$dynamicRef', '$recursiveRef']) {
    // Each Ajv has its own copy of a keyword's definition.
    const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition | false;
    if (!definition) continue;
    const follow = definition.code;
    definition.code = (context) => {
      const { gen, it, data, schema } = context;
      gen.code(_`${gen.scopeValue('obj', { ref: budget })}.spend(${new Name(ERROR_COUNT)})`);
      const metaTest = metaSchemaTest(schema);
      if (metaTest) {
        it.props = true;
        context.pass(_`${gen.scopeValue('func', { ref: metaTest })}(${data})`);
      } else if (it.allErrors) {
        appendingErrors(context, codegen, () => follow(context));
      } else {
        follow(context);
      }
    };
  }
  return ajv;
}
