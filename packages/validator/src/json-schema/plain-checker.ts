import { findingOf, lazy, type Path, printPath, suggest, toPointer } from '@tfshape/core';
import { type Data, isRecord, toPlain } from '@tfshape/hcl';
import {
  assertSound,
  followRef,
  forEachSubschema,
  invalidSchema,
  isSchemaObject,
  type JsonSchema,
  type SchemaDocument,
  type SchemaObject,
  withoutKeywords,
} from '@tfshape/model';
import type { ErrorObject } from 'ajv';
import type { Checker, CheckOptions, Verdict } from '../checker.js';
import type { Input, Problem } from '../input.js';
import { Secrets } from '../report/secrets.js';
import { type CompiledSchema, createAjv, type Precompiled, SlowPatternError, WHOLE } from './ajv.js';
import { reduceErrors, type SubschemaErrors } from './alternatives.js';
import { createQuickTest } from './quick-test.js';
import { describeViolation, pathOf, subjectOf, type Violation } from './violation.js';

/** Every subschema with the steps that lead to it. */
function indexSubschemas(root: JsonSchema): Map<SchemaObject, readonly string[]> {
  const index = new Map<SchemaObject, readonly string[]>(isSchemaObject(root) ? [[root, []]] : []);
  for (const [schema, steps] of index)
    forEachSubschema(schema, (subschema, more) => index.set(subschema, [...steps, ...more]));
  return index;
}

function nameOf(steps: readonly string[]): string | undefined {
  return steps.at(-2) === 'properties' ? steps.at(-1) : undefined;
}

function blamingSchema<T>({ source }: SchemaDocument, compile: () => T): T {
  try {
    return compile();
  } catch (error) {
    if (error instanceof SlowPatternError) throw error;
    throw invalidSchema(source, `This is not a valid JSON Schema: ${(error as Error).message}.`);
  }
}

/** Checks documents against a JSON Schema that says nothing of Terraform's types or defaults. */
export class PlainChecker implements Checker {
  readonly #schema: JsonSchema;
  readonly #isValid: (data: Data) => boolean;
  readonly #validate: () => CompiledSchema;
  readonly #errorsOf: SubschemaErrors;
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
    const ajv = lazy(() => createAjv(plain).addSchema(this.#schema, 'root'));
    const compile = (steps: readonly string[]): CompiledSchema =>
      blamingSchema(document, () => ajv().getSchema(`root#${encodeURI(toPointer(steps))}`) as CompiledSchema);
    if (!precompiled) assertSound(document);
    this.#validate = lazy(() => precompiled?.[WHOLE] ?? compile([]));
    const test = precompiled?.[WHOLE] ?? blamingSchema(document, () => createQuickTest(plain)) ?? this.#validate();
    this.#isValid = (data) => blamingSchema(document, () => test(data));
    this.#errorsOf = (branch, data) => {
      if (!isSchemaObject(branch))
        return branch ? [] : [{ keyword: 'false schema', instancePath: '', schemaPath: '', params: {}, data }];
      const steps = this.#index().get(branch);
      const validate = steps ? compile(steps) : ajv().compile(branch);
      return validate(data) ? [] : (validate.errors ?? []);
    };
  }

  declares(): boolean {
    return true;
  }

  check(input: Input, { partial }: CheckOptions): Verdict {
    const declaresKey = isSchemaObject(this.#schema) && this.#schema.properties?.$schema !== undefined;
    const values =
      isRecord(input.data) && !declaresKey ? (withoutKeywords(input.data, ['$schema']) as Data) : input.data;
    if (values === null || input.layers.some(({ document }) => document.hasUnknown))
      return { problems: [], values: () => values };
    return {
      problems: this.#problems(toPlain(values)).filter(
        ({ code, path }) => !(partial && code === 'missing-attribute' && path.length === 1),
      ),
      values: () => values,
    };
  }

  #problems(data: Data): Problem[] {
    try {
      if (this.#isValid(data) || this.#validate()(data)) return [];
      const violations = reduceErrors(this.#validate().errors ?? [], this.#errorsOf).map((error) =>
        this.#describe(error, data),
      );
      const meant = new Set(violations.map((violation) => violation.meant && toPointer(violation.meant)));
      const byPointer = new Map(violations.toReversed().map((violation) => [toPointer(violation.path), violation]));
      return [...byPointer]
        .filter(([pointer, { code }]) => code !== 'missing-attribute' || !meant.has(pointer))
        .map(([, violation]): Problem => ({ ...violation, severity: 'error', effect: 'schema' }))
        .reverse();
    } catch (error) {
      if (error instanceof SlowPatternError) return [{ ...findingOf('limit', error.message), path: [], part: 'key' }];
      throw error;
    }
  }

  #describe(error: ErrorObject, root: Data): Violation & { readonly meant?: Path | undefined } {
    const { additionalProperty, unevaluatedProperty, unexplained, ambiguous } = error.params;
    const stray: string | undefined = additionalProperty ?? unevaluatedProperty;
    const path = pathOf(error, root);
    const subject = subjectOf(path, this.secrets());
    if (unexplained || ambiguous) {
      const message = ambiguous
        ? `${subject} fits several forms, and must fit exactly one.`
        : `${subject} fits none of the ${unexplained} forms that the schema allows.`;
      return { path, part: 'value', code: 'invalid-value', message };
    }
    if (stray === undefined) return describeViolation(error, root, this.secrets());
    const { properties = {}, patternProperties = {} } = error.parentSchema as SchemaObject;
    const sibling = suggest(stray, Object.keys(properties));
    const elsewhere = [...this.#index().values()]
      .find((steps) => nameOf(steps) === stray)
      ?.slice(0, -2)
      .findLast((_, index, steps) => steps[index - 1] === 'properties');
    const patterns = Object.keys(patternProperties);
    const otherHelp =
      patterns.length > 0
        ? `Keys must match ${patterns.join(' or ')}.`
        : elsewhere && `It may belong under ${elsewhere}.`;
    const name = printPath(this.secrets().safePath([stray]));
    return {
      path: [...path, stray],
      part: 'key',
      code: 'unknown-attribute',
      message: `${subject} has no attribute ${name}.`,
      help: sibling ? `Did you mean ${sibling}?` : otherHelp,
      meant: sibling === undefined ? undefined : [...path, sibling],
    };
  }
}
