import {
  lazy,
  listWords,
  nearNames,
  type Path,
  parsePointer,
  printPath,
  relatedNames,
  renameRemedy,
} from '@tfshape/core';
import { dereference } from '@tfshape/documents';
import { type Data, dataAt } from '@tfshape/hcl';
import { followRef, isSchemaObject, type JsonSchema, type SchemaObject } from '@tfshape/model';
import type { ErrorObject } from 'ajv';
import type { Input, Problem } from '../input.js';
import type { Secrets } from '../report/secrets.js';
import type { SubschemaErrors } from './alternatives.js';
import { metaSchemaTest } from './references.js';
import { describeViolation, pathOf, subjectOf, violationOf } from './violation.js';

export interface PlainProblem extends Problem {
  /** For an unknown key, the attribute that it was probably meant to be. */
  readonly meant?: Path | undefined;
}

/** The schema that the errors come from. */
export interface SchemaContext {
  readonly root: JsonSchema;
  /** Every subschema with the steps that lead to it. */
  index(): ReadonlyMap<SchemaObject, readonly string[]>;
  readonly errorsOf: SubschemaErrors;
  secrets(): Secrets;
}

const MAX_SUGGESTED = 3;

/** Puts the errors of a plain schema into words, and says what would mend them. */
export class PlainAdvisor {
  readonly #context: SchemaContext;
  /** For each name of an attribute, the name of the first attribute that holds one. */
  readonly #holders = lazy(() => {
    const holders = new Map<string, string>();
    for (const steps of this.#context.index().values()) {
      const [name, holder] = steps.filter((_, index) => steps[index - 1] === 'properties').reverse();
      if (name && holder && steps.at(-2) === 'properties' && !holders.has(name)) holders.set(name, holder);
    }
    return holders;
  });

  constructor(context: SchemaContext) {
    this.#context = context;
  }

  /** `root` is the data of `input`, as the schema saw it. */
  describe(error: ErrorObject, root: Data, input: Input): PlainProblem {
    const { additionalProperty, unevaluatedProperty, unexplained, ambiguous } = error.params;
    const secrets = this.#context.secrets();
    const path = pathOf(error, root);
    const unknownKey: string | undefined = additionalProperty ?? unevaluatedProperty;
    if (unknownKey !== undefined) return this.#unknownKey(error, path, unknownKey);
    if (error.keyword === '$ref') return this.#notASchema(error, path);
    if (!unexplained && !ambiguous) return this.#withQuoting(describeViolation(error, root, secrets), error, input);
    const fault = ambiguous
      ? 'fits several forms, and must fit exactly one'
      : `fits none of the ${unexplained} forms that the schema allows`;
    return violationOf('invalid-value', path, 'value', `${subjectOf(path, secrets)} ${fault}.`);
  }

  /** The only reference that fails by itself is one to a meta-schema. */
  #notASchema({ schema, data }: ErrorObject, path: Path): Problem {
    const test = metaSchemaTest(String(schema));
    const errors = test?.(data) ? [] : (test?.errors ?? []);
    const deepest = errors.reduce(
      (found, { instancePath }) => (instancePath.length > found.length ? instancePath : found),
      '',
    );
    const at = [...path, ...parsePointer(deepest)];
    return violationOf(
      'invalid-value',
      at,
      'value',
      `${subjectOf(at, this.#context.secrets())} is not valid in a JSON Schema.`,
    );
  }

  /** `no`, `1.10` or a date without quotes is not the text that was typed, which may be what the schema wants. */
  #withQuoting(problem: Problem, error: ErrorObject, input: Input): Problem {
    const { data, parentSchema, keyword, schema } = error;
    if (problem.part !== 'value' || typeof data === 'object') return problem;
    const place = input.outlineAt(problem.path);
    const node = place && dereference(place.node);
    const typed = node?.kind === 'scalar' ? node.typed : undefined;
    if (typed === undefined || typed === data) return problem;
    const help = 'Put it in double quotes.';
    if (parentSchema && this.#context.errorsOf(parentSchema, typed).length === 0)
      return { ...problem, help, remedy: { kind: 'quote' } };
    return keyword === 'type' && [schema].flat().includes('string') ? { ...problem, help } : problem;
  }

  #unknownKey(error: ErrorObject, parent: Path, key: string): PlainProblem {
    const secrets = this.#context.secrets();
    const holder = error.data as Data;
    const schema = error.parentSchema as SchemaObject;
    const properties =
      error.keyword === 'unevaluatedProperties'
        ? this.#declared(schema)
        : new Map(Object.entries(schema.properties ?? {}));
    const isSet = (name: string): boolean => dataAt(holder, [name]) !== undefined;
    const unset = [...properties.keys()].filter((name) => !isSet(name));
    const message = `${subjectOf(parent, secrets)} has no attribute ${printPath(secrets.safePath([key]))}.`;
    const problem = (help?: string): Problem =>
      violationOf('unknown-attribute', [...parent, key], 'key', message, help);
    const askAbout = (names: readonly string[]): Problem =>
      problem(`Did you mean ${listWords(names.slice(0, MAX_SUGGESTED), 'or')}?`);

    const rename = renameRemedy(key, properties.keys(), isSet);
    if (rename) {
      const errors = this.#context.errorsOf(properties.get(rename.to) ?? true, dataAt(holder, [key]));
      const fits = !errors.some(({ keyword, instancePath }) => keyword === 'type' && instancePath === '');
      const names = rename.isCertain || isSet(rename.to) ? [rename.to] : nearNames(key, unset);
      return {
        ...askAbout(names),
        meant: [...parent, rename.to],
        remedy: { ...rename, isCertain: rename.isCertain && fits },
      };
    }
    const patterns = Object.keys(schema.patternProperties ?? {});
    if (patterns.length > 0) return problem(`Keys must match ${patterns.join(' or ')}.`);
    const holderName = this.#holders().get(key);
    if (holderName) return problem(`It may belong under ${holderName}.`);
    const related = relatedNames(key, unset);
    return related.length > 0 ? askAbout(related) : problem();
  }

  /** The properties of a schema, and of those that it always includes. */
  #declared(schema: SchemaObject): Map<string, JsonSchema> {
    const parts = new Set([schema]);
    for (const { $ref, allOf = [] } of parts) {
      const referenced = $ref === undefined ? undefined : followRef(this.#context.root, $ref);
      for (const part of [referenced, ...allOf]) if (isSchemaObject(part)) parts.add(part);
    }
    return new Map([...parts].flatMap(({ properties = {} }) => Object.entries(properties)));
  }
}
