import { memoizeWeakly, toPointer } from '@tfshape/core';
import type { SchemaObject } from '../schema/json-schema.js';
import { type Condition, type ModuleInterface, mapConstraints } from '../shape.js';
import { sameKeywords } from './facts.js';
import { INEXACT } from './formula.js';
import { type Placement, renderFormula } from './render.js';
import { translateCondition } from './translate.js';

/** The keywords that say what a condition says, or `undefined` where none do exactly. */
export function keywordsFor(condition: Condition, module: ModuleInterface): readonly Placement[] | undefined {
  try {
    return renderFormula(translateCondition(condition.test.expression, module), module);
  } catch (error) {
    if (error === INEXACT) return undefined;
    throw error;
  }
}

export function conditionsOf(module: ModuleInterface): Condition[] {
  return [...module.attributes.values()].flatMap(({ conditions }) => conditions);
}

const derivedKeywords = memoizeWeakly((module: ModuleInterface): ReadonlyMap<string, readonly SchemaObject[]> => {
  const byPointer = new Map<string, SchemaObject[]>();
  for (const { path, keywords } of conditionsOf(module).flatMap((condition) => keywordsFor(condition, module) ?? [])) {
    const known = byPointer.get(toPointer(path)) ?? [];
    if (!known.some((other) => sameKeywords(other, keywords))) byPointer.set(toPointer(path), [...known, keywords]);
  }
  return byPointer;
});

/** Adds the keywords that follow from the conditions, for editors, types and docs. The conditions stay. */
export function withDerivedKeywords(module: ModuleInterface): ModuleInterface {
  return mapConstraints(module, ({ constraints }, path) => {
    const derived = derivedKeywords(module).get(toPointer(path)) ?? [];
    const added = derived.filter(
      (keywords) => !constraints.some((constraint) => sameKeywords(constraint.keywords, keywords)),
    );
    return [...constraints, ...added.map((keywords) => ({ keywords }))];
  });
}

/** Removes the keywords that only repeat a condition, so that each demand is checked or printed once. */
export function withoutDerivedKeywords(module: ModuleInterface): ModuleInterface {
  return mapConstraints(module, ({ constraints }, path) =>
    constraints.filter(
      ({ keywords, effect }) =>
        effect ||
        !derivedKeywords(module)
          .get(toPointer(path))
          ?.some((derived) => sameKeywords(derived, keywords)),
    ),
  );
}
