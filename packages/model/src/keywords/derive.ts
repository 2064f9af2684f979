import { memoizeWeakly, toPointer } from '@tfshape/core';
import { forEachSubschema, type SchemaObject } from '../schema/json-schema.js';
import { type Condition, type ModuleInterface, mapConstraints } from '../shape.js';
import { sameKeywords } from './facts.js';
import { INEXACT } from './formula.js';
import { isPortablePattern } from './pattern.js';
import { type Placement, renderFormula } from './render.js';
import { translateCondition } from './translate.js';

/*
 * How a condition becomes keywords, for `disk` of type `object({ type = optional(string, "ssd") })`:
 *
 *     condition = var.disk == null || contains(["ssd", "hdd"], var.disk.type)
 *
 * 1. translate.ts gives each expression its Cases: what it can come to, each a Term, and when.
 *    `var.disk.type` has one case, the Term "path disk.type" when disk is not null. No case covers a null disk,
 *    which is how failing is said. `contains` turns that into two: the constant true when disk.type is one of
 *    the list, and the constant false when it is not.
 * 2. Each "when" is a Formula (formula.ts), a statement about the variables with their defaults filled in.
 *    Those under which the whole condition gives true join into one:
 *
 *        disk is null, or (disk.type is not null and disk.type is one of "ssd", "hdd")
 *
 * 3. render.ts walks down the interface to the innermost value that the formula is about. Keywords see what is
 *    written, before defaults, so at each step it asks whether a written null passes. Here a null disk does,
 *    and so does a null type, which becomes "ssd". The result is one Placement:
 *
 *        { path: ['disk', 'type'], keywords: { enum: ['ssd', 'hdd', null] } }
 *
 * A step that cannot be exact throws INEXACT, and the condition stays a condition only.
 */

function placementsFor(condition: Condition, module: ModuleInterface): readonly Placement[] | undefined {
  try {
    return renderFormula(translateCondition(condition.test.expression, module), module);
  } catch (error) {
    if (error === INEXACT) return undefined;
    throw error;
  }
}

function isPortable(keywords: SchemaObject): boolean {
  let portable = keywords.pattern === undefined || isPortablePattern(keywords.pattern);
  forEachSubschema(keywords, (subschema) => {
    portable &&= isPortable(subschema);
  });
  return portable;
}

/** The keywords that say what a condition says to any validator, or `undefined` where none do exactly. */
export function keywordsFor(condition: Condition, module: ModuleInterface): readonly Placement[] | undefined {
  const placements = placementsFor(condition, module);
  return placements?.every(({ keywords }) => isPortable(keywords)) ? placements : undefined;
}

export function conditionsOf(module: ModuleInterface): Condition[] {
  return [...module.attributes.values()].flatMap(({ conditions }) => conditions);
}

/** With those that are not portable, since a stored schema may have them. */
const derivedKeywords = memoizeWeakly((module: ModuleInterface): ReadonlyMap<string, readonly SchemaObject[]> => {
  const byPointer = new Map<string, SchemaObject[]>();
  for (const { path, keywords } of conditionsOf(module).flatMap(
    (condition) => placementsFor(condition, module) ?? [],
  )) {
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
      (keywords) =>
        isPortable(keywords) && !constraints.some((constraint) => sameKeywords(constraint.keywords, keywords)),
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
