// What the variables that a value ends in say about it.
import { memoizeWeakly } from '@tfshape/core';
import {
  type Attribute,
  isNotNull,
  type SchemaObject,
  sameKeywords,
  shapeAt,
  withDerivedKeywords,
} from '@tfshape/model';
import type { Readers } from '../findings/readers.js';
import type { Acceptance } from '../usage/marks.js';

/** The inferred schema has these of its own. */
const STRUCTURE = ['type', 'properties', 'required', 'items', 'additionalProperties'];

const withKeywords = memoizeWeakly(withDerivedKeywords);

/** The keywords that follow from a variable's conditions. One layer of a `merge` need not meet them by itself. */
function keywordsOf({ declared, path, overrides }: Acceptance): SchemaObject[] {
  const constraints = overrides ? [] : (shapeAt(withKeywords(declared), path)?.constraints ?? []);
  const rules = constraints.filter(({ effect }) => effect !== 'silent').map(({ keywords }) => keywords);
  // Code often replaces a null on the way, so only the way in which it is read decides about that.
  return rules.filter((rule) => !isNotNull(rule));
}

/** A rule holds for the file only if every variable has it, since the value may reach just one of them. */
export function rulesOf({ acceptances }: Readers): SchemaObject {
  const [first = [], ...others] = acceptances.map(keywordsOf);
  const shared = first.filter((rule) => others.every((rules) => rules.some((other) => sameKeywords(other, rule))));
  const [only] = shared;
  if (!only) return {};
  return shared.length === 1 && !STRUCTURE.some((keyword) => keyword in only) ? only : { allOf: shared };
}

export function descriptionOf({ acceptances }: Readers): string | undefined {
  return acceptances.map(({ shape }) => shape.description).find(Boolean);
}

/** The attributes of this name in the types that get the mapping as it is, with nothing merged in. */
export function attributesNamed({ acceptances }: Readers, name: string): Attribute[] {
  return acceptances.flatMap(({ shape, overrides }) =>
    shape.kind === 'object' && !overrides ? (shape.attributes.get(name) ?? []) : [],
  );
}
