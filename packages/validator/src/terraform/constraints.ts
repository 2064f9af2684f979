import { lazy, parsePointer } from '@tfshape/core';
import {
  childrenOf,
  containsUnknown,
  type Data,
  type DataRecord,
  dataAt,
  member,
  toPlain,
  UNKNOWN,
} from '@tfshape/hcl';
import {
  type Constraint,
  childShape,
  childShapes,
  forEachSubschema,
  isSchemaObject,
  type ModuleInterface,
  type SchemaObject,
  type Shape,
  withoutDerivedKeywords,
} from '@tfshape/model';
import type { ErrorObject } from 'ajv';
import type { Problem } from '../input.js';
import { type CompiledSchema, createAjv, type Precompiled, WHOLE } from '../json-schema/ajv.js';
import { describeViolation, pathOf } from '../json-schema/violation.js';
import type { Secrets } from '../report/secrets.js';

/** The constraints alone, as a schema: conversion has dealt with the types. Each is one item of an `allOf`. */
function constraintSchema(shape: Shape): SchemaObject | undefined {
  const children = childShapes(shape).map(([step, child]) => [step, constraintSchema(child)] as const);
  const constrained = children.filter(([, schema]) => schema);
  const own = shape.constraints.length > 0 ? { allOf: shape.constraints.map(({ keywords }) => keywords) } : undefined;
  if (constrained.length === 0) return own;
  if (shape.kind === 'object')
    return { ...own, properties: Object.fromEntries(constrained) as Record<string, SchemaObject> };
  if (shape.kind === 'tuple') return { ...own, items: children.map(([, schema]) => schema ?? true) };
  return { ...own, [shape.kind === 'map' ? 'additionalProperties' : 'items']: constrained[0]?.[1] };
}

/** A variable without which a constraint on the whole input is sure to hold. */
function triggerOf({ if: condition, then: demand, ...others }: SchemaObject): string | undefined {
  if (!isSchemaObject(condition) || !isSchemaObject(demand) || Object.keys(others).length > 0) return undefined;
  const { properties = {}, ...further } = demand;
  const names = Object.keys(further).length === 0 ? Object.keys(properties) : [];
  return condition.required?.[0] ?? (names.length === 1 ? names[0] : undefined);
}

/**
 * What is left for Ajv to check, as schemas for the whole input: one for each variable, under `/name`, and one for
 * what no variable triggers. Only those of written variables run, and V8 does not optimise one huge function.
 */
export function constraintParts(module: ModuleInterface): Record<string, SchemaObject> {
  const { properties = {} } = constraintSchema(module) ?? {};
  const spanning = module.constraints.map(({ keywords }) => ({ keywords, trigger: triggerOf(keywords) }));
  const partOf = (name: string | undefined): SchemaObject => {
    // Each keeps its index, by which an error is traced back to it.
    const allOf = spanning.map(({ keywords, trigger }) => trigger !== name || keywords);
    const own = name !== undefined && member(properties, name);
    return { ...(allOf.some(isSchemaObject) && { allOf }), ...(own && { properties: { [name]: own } }) };
  };
  const names = new Set([...spanning.map(({ trigger }) => trigger), ...Object.keys(properties)]);
  return Object.fromEntries([...names].map((name) => [name === undefined ? WHOLE : `/${name}`, partOf(name)]));
}

function compileParts(module: ModuleInterface): Precompiled {
  const parts = constraintParts(module);
  const ajv = lazy(() => createAjv('07'));
  return Object.fromEntries(Object.entries(parts).map(([name, schema]) => [name, ajv().compile(schema)]));
}

/** Whether an unknown part of the data could change what the schema says of it. */
function dependsOnUnknown(schema: SchemaObject, data: Data | undefined): boolean {
  if (typeof data !== 'object' || data === null) return data === UNKNOWN;
  let depends =
    (schema.required ?? []).some((name) => dataAt(data, [name]) === UNKNOWN) ||
    (['enum', 'const', 'uniqueItems'].some((keyword) => keyword in schema) && containsUnknown(data));
  forEachSubschema(schema, (subschema, [keyword, name = '']) => {
    const onMembers = ['items', 'additionalProperties', 'patternProperties', 'contains'].includes(keyword ?? '');
    if (onMembers) depends ||= childrenOf(data).some(([, child]) => dependsOnUnknown(subschema, child));
    else depends ||= dependsOnUnknown(subschema, keyword === 'properties' ? dataAt(data, [name]) : data);
  });
  return depends;
}

/** Checks written values against the keywords of an interface. */
export class Constraints {
  readonly #module: ModuleInterface;
  readonly #spanning: CompiledSchema | undefined;
  readonly #byVariable: ReadonlyMap<string, CompiledSchema>;
  readonly #secrets: () => Secrets;

  /** Keywords that repeat a condition are left to the condition. An interface that is `precompiled` must have none. */
  constructor(module: ModuleInterface, secrets: () => Secrets, precompiled?: Precompiled) {
    this.#module = precompiled ? module : withoutDerivedKeywords(module);
    const { [WHOLE]: spanning, ...variables } = precompiled ?? compileParts(this.#module);
    this.#spanning = spanning;
    this.#byVariable = new Map(Object.entries(variables).map(([pointer, validate]) => [pointer.slice(1), validate]));
    this.#secrets = secrets;
  }

  check(written: DataRecord, hasUnknown: boolean): Problem[] {
    const failing: CompiledSchema[] = this.#spanning?.(written) === false ? [this.#spanning] : [];
    for (const name in written) {
      const validate = this.#byVariable.get(name);
      if (validate?.(written) === false) failing.push(validate);
    }
    if (failing.length === 0) return [];
    // Ajv takes a wide number for an object. That is rare enough to be sorted out only now.
    const data = toPlain(written);
    const errors = failing.flatMap((validate) => (validate(data) ? [] : (validate.errors ?? [])));
    // Of two problems with one value the first is shown, and the constraints on the whole input come first.
    const traced = errors.map((error) => ({ error, ...this.#origin(error) })).sort((a, b) => a.rank - b.rank);
    return traced.flatMap(({ error, constraint, depth, inner }): Problem[] => {
      const isBranch = inner
        .slice(0, -1)
        .some((step, index) => ['anyOf', 'oneOf', 'contains'].includes(step) && inner[index - 1] !== 'properties');
      if (isBranch || error.keyword === 'if' || error.keyword === 'propertyNames') return [];
      if (hasUnknown && dependsOnUnknown(constraint.keywords, dataAt(data, pathOf(error, data).slice(0, depth))))
        return [];
      const violation = describeViolation(error, data, this.#secrets());
      const { effect = 'schema', code = violation.code, message = violation.message } = constraint;
      return [{ ...violation, effect, code, message }];
    });
  }

  /** Follows an error's schema path back to its constraint, which applies `depth` steps into the data. */
  #origin({ schemaPath }: ErrorObject): { constraint: Constraint; depth: number; rank: number; inner: string[] } {
    const steps = parsePointer(decodeURIComponent(schemaPath.slice(1)));
    let shape: Shape = this.#module;
    let depth = 0;
    for (; steps.shift() !== 'allOf'; depth++) {
      shape = childShape(
        shape,
        shape.kind === 'object' || shape.kind === 'tuple' ? (steps.shift() as string) : 0,
      ) as Shape;
    }
    const index = Number(steps.shift());
    const rank = depth === 0 ? index : this.#module.constraints.length;
    return { constraint: shape.constraints[index] as Constraint, depth, rank, inner: steps };
  }
}
