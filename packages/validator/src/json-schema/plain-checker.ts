import { findingOf, lazy, toPointer } from '@tfshape/core';
import { isBlank } from '@tfshape/documents';
import { type Data, isRecord, toPlain, WideNumber } from '@tfshape/hcl';
import {
  assertSound,
  draftOf,
  encodePointer,
  followRef,
  forEachSubschema,
  invalidSchema,
  isSchemaObject,
  type JsonSchema,
  mapSubschemas,
  type SchemaDocument,
  type SchemaObject,
  withoutKeywords,
} from '@tfshape/model';
import type { Checker, CheckOptions, Judgement } from '../checker.js';
import type { Input, Problem } from '../input.js';
import { Secrets } from '../report/secrets.js';
import { type CompiledSchema, type Precompiled, SchemaLimitError, WHOLE } from './ajv.js';
import { reduceErrors, type SubschemaErrors } from './alternatives.js';
import { PlainAdvisor } from './plain-advice.js';
import { createQuickTest } from './quick-test.js';
import { Budget, createBoundedAjv } from './references.js';

/** Every subschema with the steps that lead to it. */
function indexSubschemas(root: JsonSchema): Map<SchemaObject, readonly string[]> {
  const index = new Map<SchemaObject, readonly string[]>(isSchemaObject(root) ? [[root, []]] : []);
  for (const [schema, steps] of index)
    forEachSubschema(schema, (subschema, more) => index.set(subschema, [...steps, ...more]));
  return index;
}

/** A YAML file of only `---` and comments holds no value, where a written `null` is one. */
function hasNoContent(input: Input): boolean {
  const place = input.data === null ? input.outlineAt([]) : undefined;
  return place?.path.length === 0 && isBlank(place.node);
}

/** Ajv would take one for an object. Copying only such an input saves memory on large ones. */
function hasWideNumber(data: Data): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return data instanceof WideNumber || Object.values(data).some(hasWideNumber);
}

/** The errors of a precompiled schema carry copies of its parts, whose references still mean the whole. */
function withRootRefs(part: SchemaObject): SchemaObject {
  return mapSubschemas(part.$ref?.startsWith('#') ? { ...part, $ref: `root${part.$ref}` } : part, withRootRefs);
}

function blamingSchema<T>({ source }: SchemaDocument, compile: () => T): T {
  try {
    return compile();
  } catch (error) {
    if (error instanceof SchemaLimitError) throw error;
    throw invalidSchema(source, `This is not a valid JSON Schema: ${(error as Error).message}.`);
  }
}

/** Checks documents against a JSON Schema that says nothing of Terraform's types or defaults. */
export class PlainChecker implements Checker {
  readonly #schema: JsonSchema;
  readonly #isValid: (data: Data) => boolean;
  readonly #validate: () => CompiledSchema;
  readonly #errorsOf: SubschemaErrors;
  readonly #budget = new Budget();
  readonly #advisor: PlainAdvisor;
  readonly #index = lazy(() => indexSubschemas(this.#schema));

  readonly secrets: () => Secrets = lazy(() => {
    const isSecret = (schema: SchemaObject): boolean =>
      schema.writeOnly === true || schema.format === 'password' || schema['x-terraform']?.sensitive === true;
    const target = (schema: SchemaObject): unknown =>
      schema.$ref === undefined ? schema : followRef(this.#schema, schema.$ref);
    const named = [...this.#index()].map(([schema, steps]) => ({
      schema,
      name: steps[steps.lastIndexOf('properties') + 1] ?? '',
    }));
    const secret = named.filter(({ schema }) =>
      [schema, target(schema)].some((part) => isSchemaObject(part) && isSecret(part)),
    );
    return new Secrets({
      secret: new Set(secret.map(({ name }) => name)),
      holders: new Set(),
      known: new Set(named.map(({ name }) => name)),
    });
  });

  constructor(document: SchemaDocument, precompiled?: Precompiled) {
    const plain = toPlain(document.schema as Data) as JsonSchema;
    this.#schema = isSchemaObject(plain) ? withoutKeywords(plain, ['$id', '$schema', '$async']) : plain;
    const ajv = lazy(() => createBoundedAjv(draftOf(plain), this.#budget).addSchema(this.#schema, 'root'));
    const compile = (steps: readonly string[]): CompiledSchema =>
      blamingSchema(document, () => ajv().getSchema(`root#${encodePointer(steps)}`) as CompiledSchema);
    if (!precompiled) assertSound(document);
    this.#validate = lazy(() => precompiled?.[WHOLE] ?? compile([]));
    const test = precompiled?.[WHOLE] ?? createQuickTest(plain, this.#budget);
    this.#isValid = (data) => blamingSchema(document, () => test(data));
    this.#errorsOf = (branch, data) => {
      if (!isSchemaObject(branch))
        return branch ? [] : [{ keyword: 'false schema', instancePath: '', schemaPath: '', params: {}, data }];
      const steps = this.#index().get(branch);
      const validate = steps ? compile(steps) : ajv().compile(withRootRefs(branch));
      return validate(data) ? [] : (validate.errors ?? []);
    };
    this.#advisor = new PlainAdvisor({
      root: this.#schema,
      index: this.#index,
      errorsOf: this.#errorsOf,
      secrets: this.secrets,
    });
  }

  declares(): boolean {
    return true;
  }

  check(input: Input, { partial }: CheckOptions): Judgement {
    const declaresKey = isSchemaObject(this.#schema) && this.#schema.properties?.$schema !== undefined;
    const values =
      isRecord(input.data) && !declaresKey ? (withoutKeywords(input.data, ['$schema']) as Data) : input.data;
    if (hasNoContent(input) || input.hasUnknown) return { problems: [], values: () => values };
    return {
      problems: this.#problems(hasWideNumber(values) ? toPlain(values) : values, input).filter(
        ({ code, path }) => !(partial && code === 'missing-attribute' && path.length === 1),
      ),
      values: () => values,
    };
  }

  #problems(data: Data, input: Input): Problem[] {
    this.#budget.start(data);
    try {
      if (this.#isValid(data) || this.#validate()(data)) return [];
      const violations = reduceErrors(this.#validate().errors ?? [], this.#errorsOf).map((error) =>
        this.#advisor.describe(error, data, input),
      );
      const meant = new Set(violations.map((violation) => violation.meant && toPointer(violation.meant)));
      const byPointer = new Map(violations.toReversed().map((violation) => [toPointer(violation.path), violation]));
      return [...byPointer]
        .filter(([pointer, { code }]) => code !== 'missing-attribute' || !meant.has(pointer))
        .map(([, violation]) => violation)
        .reverse();
    } catch (error) {
      if (error instanceof SchemaLimitError) return [{ ...findingOf('limit', error.message), path: [], part: 'key' }];
      throw error;
    }
  }
}
