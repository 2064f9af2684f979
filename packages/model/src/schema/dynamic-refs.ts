import { parsePointer } from '@tfshape/core';
import {
  encodePointer,
  followRef,
  forEachSubschema,
  isSchemaObject,
  mapSubschemas,
  type SchemaObject,
  withoutKeywords,
} from './json-schema.js';

/**
 * A `$dynamicRef` leads to the anchor of its name in the outermost resource (a file, or a part with an `$id`) that
 * validation passed through on the way to it. A bundle is one resource, so that has to be settled while bundling.
 * Places are references into the bundle, such as `#/definitions/list`.
 */
export interface DynamicScopes {
  /** The `$dynamicAnchor` of this name in the resource that holds a place. */
  anchorAround(place: string, name: string): string | undefined;
  /** The name that the reference at a place looks for, if that reference is dynamic. */
  nameAt(place: string): string | undefined;
}

export function placeOfSteps(steps: readonly string[]): string {
  return `#${encodePointer(steps)}`;
}

export function stepsOfPlace(place: string): string[] {
  return parsePointer(decodeURIComponent(place.slice(1)));
}

/** For each dynamic reference to `name` that validation can reach, every place that it can lead to. */
export function dynamicTargets(root: SchemaObject, name: string, scopes: DynamicScopes): Map<string, Set<string>> {
  const targets = new Map<string, Set<string>>();
  const visits = new Map<string, { readonly place: string; readonly outermost: string | undefined }>();
  const enter = (place: string, outer: string | undefined): void => {
    const outermost = outer ?? scopes.anchorAround(place, name);
    visits.set(`${outermost} ${place}`, { place, outermost });
  };
  enter('#', undefined);
  for (const { place, outermost } of visits.values()) {
    const schema = followRef(root, place);
    if (!isSchemaObject(schema)) continue;
    if (schema.$ref !== undefined && followRef(root, schema.$ref) !== undefined) enter(schema.$ref, outermost);
    if (typeof schema.$dynamicRef === 'string' && followRef(root, schema.$dynamicRef) !== undefined) {
      const isSought = scopes.nameAt(place) === name;
      const target = (isSought && outermost) || schema.$dynamicRef;
      if (isSought) targets.set(place, (targets.get(place) ?? new Set<string>()).add(target));
      enter(target, outermost);
    }
    forEachSubschema(schema, (_, steps) => {
      if (steps[0] !== 'definitions' && steps[0] !== '$defs') enter(place + encodePointer(steps), outermost);
    });
  }
  return targets;
}

/** A copy in which each `$dynamicRef` is a `$ref`, to its place in `targets` if it has one. */
export function withStaticRefs(
  schema: SchemaObject,
  targets: ReadonlyMap<string, string>,
  place: string = '#',
): SchemaObject {
  const own = mapSubschemas(withoutKeywords(schema, ['$dynamicAnchor']), (part, steps) =>
    withStaticRefs(part, targets, place + encodePointer(steps)),
  );
  const { $dynamicRef, ...rest } = own;
  if (typeof $dynamicRef !== 'string') return own;
  const $ref = targets.get(place) ?? $dynamicRef;
  return rest.$ref === undefined ? { ...rest, $ref } : { ...rest, allOf: [...(rest.allOf ?? []), { $ref }] };
}
