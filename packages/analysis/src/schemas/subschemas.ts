import { type Path, parsePointer } from '@tfshape/core';
import { type Data, dataAt, isRe2Pattern, regexMatches } from '@tfshape/hcl';
import { EVERY, type Step } from '@tfshape/hcl/origins';
import { followRef, isSchemaObject, type SchemaObject } from '@tfshape/model';

/** A part of a schema, with where it stands in the whole. */
export interface Subschema {
  readonly schema: SchemaObject;
  readonly path: Path;
}

const COMBINATIONS = ['allOf', 'anyOf', 'oneOf'] as const;

function below({ schema, path }: Subschema, ...steps: Path): Subschema[] {
  const part = dataAt(schema as Data, steps);
  return isSchemaObject(part) ? [{ schema: part, path: [...path, ...steps] }] : [];
}

function patternsOf({ schema }: Subschema): string[] {
  return Object.keys(schema.patternProperties ?? {});
}

/** A pattern that cannot be tried is taken to match. */
function patternsFor(part: Subschema, name: string): string[] {
  return patternsOf(part).filter((pattern) => !isRe2Pattern(pattern) || regexMatches(pattern, name));
}

function declares(part: Subschema, name: string): boolean {
  const declared = member(part, name);
  return (declared !== undefined && declared !== false) || patternsFor(part, name).length > 0;
}

function member({ schema }: Subschema, name: string): Data | undefined {
  return dataAt(schema as Data, ['properties', name]);
}

function isClosed({ schema }: Subschema): boolean {
  return schema.additionalProperties === false || schema.unevaluatedProperties === false;
}

function speaksOfKeys({ schema }: Subschema): boolean {
  return ['properties', 'patternProperties', 'additionalProperties'].some((keyword) => keyword in schema);
}

/** All the parts of a schema that describe one place of a file, with those that they refer to and combine. */
export class Description {
  readonly parts: readonly Subschema[];
  readonly #root: SchemaObject;

  constructor(root: SchemaObject, written: readonly Subschema[] = [{ schema: root, path: [] }]) {
    this.#root = root;
    const found = new Map(written.map((part) => [part.schema, part]));
    for (const part of found.values())
      for (const other of this.#alongside(part)) if (!found.has(other.schema)) found.set(other.schema, other);
    this.parts = [...found.values()];
  }

  get names(): string[] {
    return [...new Set(this.parts.flatMap(({ schema }) => Object.keys(schema.properties ?? {})))];
  }

  /** The entries of `properties` for a name. */
  propertiesNamed(name: string): Subschema[] {
    return this.parts.flatMap((part) => below(part, 'properties', name));
  }

  /** The elements of a list, and the members that `properties` does not name. */
  elements(): Description {
    return this.#of((part) => [
      ...below(part, 'items'),
      ...below(part, 'additionalProperties'),
      ...patternsOf(part).flatMap((pattern) => below(part, 'patternProperties', pattern)),
    ]);
  }

  at(step: Step): Description {
    if (typeof step === 'number') return this.#of((part) => below(part, 'items'));
    if (step === EVERY) {
      const named = this.names.flatMap((name) => this.propertiesNamed(name));
      return new Description(this.#root, [...this.elements().parts, ...named]);
    }
    return this.#of((part) => {
      if (!declares(part, step)) return below(part, 'additionalProperties');
      const patterned = patternsFor(part, step).flatMap((pattern) => below(part, 'patternProperties', pattern));
      return [...below(part, 'properties', step), ...patterned];
    });
  }

  /** Whether a mapping here may have this key. Where only some parts are closed, it is taken to. */
  allows(name: string): boolean {
    const parts = this.parts.filter((part) => speaksOfKeys(part) || isClosed(part));
    if (parts.length === 0) return this.parts.some(({ schema }) => schema.type?.includes('object'));
    return parts.some((part) => declares(part, name) || !isClosed(part));
  }

  /** The closed mapping that has no place for this key. */
  forbidderOf(name: string): Subschema | undefined {
    return this.allows(name) ? undefined : this.parts.find(isClosed);
  }

  #of(partsOf: (part: Subschema) => Subschema[]): Description {
    return new Description(this.#root, this.parts.flatMap(partsOf));
  }

  #alongside(part: Subschema): Subschema[] {
    const combined = COMBINATIONS.flatMap((keyword) =>
      (part.schema[keyword] ?? []).flatMap((_, index) => below(part, keyword, index)),
    );
    return [...this.#referredBy(part), ...combined, ...below(part, 'then'), ...below(part, 'else')];
  }

  #referredBy({ schema: { $ref } }: Subschema): Subschema[] {
    const schema = $ref && followRef(this.#root, $ref);
    return $ref && isSchemaObject(schema) ? [{ schema, path: parsePointer(decodeURIComponent($ref.slice(1))) }] : [];
  }
}
