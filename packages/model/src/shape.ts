import { type Effect, memoizeWeakly, type Path } from '@tfshape/core';
import { collectionType, type Data, type Expression, objectType, PRIMITIVES, type Type, tupleType } from '@tfshape/hcl';
import type { SchemaObject } from './schema/json-schema.js';

/** A demand on a written value beyond its type, in JSON Schema keywords. */
export interface Constraint {
  readonly keywords: SchemaObject;
  readonly effect?: Effect | undefined;
  /** The diagnostic code, when it has its own. */
  readonly code?: string | undefined;
  /** The demand in words, as a sentence. */
  readonly message?: string | undefined;
}

export interface Annotations {
  /** A name for generated types. */
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  /** Why not to use it any more. */
  readonly deprecated?: string | undefined;
  readonly sensitive?: boolean | undefined;
  readonly constraints: readonly Constraint[];
}

export interface ObjectShape<Member extends Attribute = Attribute> extends Annotations {
  readonly kind: 'object';
  readonly attributes: ReadonlyMap<string, Member>;
  /** Undeclared keys are allowed. Only a plain JSON Schema can say so. */
  readonly open?: boolean | undefined;
}

/** A type constraint together with what is known about each of its parts. */
export type Shape =
  | (Annotations & { readonly kind: 'string' | 'number' | 'bool' | 'any' })
  | (Annotations & { readonly kind: 'list' | 'set' | 'map'; readonly element: Shape })
  | (Annotations & { readonly kind: 'tuple'; readonly elements: readonly Shape[] })
  | ObjectShape;

export interface Attribute {
  readonly shape: Shape;
  readonly required: boolean;
  /** As written, before the defaults inside it apply. Null when there is none. */
  readonly default: Data;
  /** It has a sensitive default, which its published schema leaves out. */
  readonly isDefaultWithheld?: boolean | undefined;
}

/** An expression with the text that its offsets refer to. */
export interface Code {
  readonly text: string;
  readonly expression: Expression;
}

/** A `validation` block. */
export interface Condition {
  readonly test: Code;
  readonly message: Code;
}

export interface Variable extends Attribute {
  /** A written null stays null. Otherwise it takes the default, or fails if there is none. */
  readonly nullable: boolean;
  readonly ephemeral: boolean;
  readonly conditions: readonly Condition[];
}

export interface Output {
  readonly description?: string | undefined;
  readonly deprecated?: string | undefined;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
}

export interface ProviderRequirement {
  readonly source?: string | undefined;
  /** A version constraint. */
  readonly version?: string | undefined;
  /** The configurations that a caller must pass, such as `aws.east`. */
  readonly aliases: readonly string[];
}

export interface Requirements {
  /** The constraint on Terraform's own version. */
  readonly terraform?: string | undefined;
  /** By local name. */
  readonly providers: ReadonlyMap<string, ProviderRequirement>;
}

/** A module's inputs, from its `variable` blocks or from a JSON Schema. Its attributes are its variables. */
export interface ModuleInterface extends ObjectShape<Variable> {
  /** False for a plain JSON Schema, which has no Terraform types or defaults to apply. */
  readonly isTerraform: boolean;
  /** What a plain JSON Schema describes, when that is not an object with named properties. */
  readonly contents?: Shape | undefined;
  /** The local values that the conditions read. */
  readonly locals: ReadonlyMap<string, Code>;
  /** `undefined` when they are unknown, as in a schema that does not list them. That is not the same as none. */
  readonly outputs?: ReadonlyMap<string, Output> | undefined;
  /** Likewise. */
  readonly requires?: Requirements | undefined;
  /** The name of the further rules that apply to this module. */
  readonly ruleSet?: string | undefined;
}

/** The step of a path that stands for every element of a collection. */
export const EACH = '*';

export function isVariable(attribute: Attribute): attribute is Variable {
  return 'nullable' in attribute;
}

export function childShape(shape: Shape, step: string | number): Shape | undefined {
  if ('element' in shape) return shape.element;
  if (shape.kind === 'tuple') return shape.elements[Number(step)];
  return shape.kind === 'object' ? shape.attributes.get(String(step))?.shape : undefined;
}

export function childShapes(shape: Shape): [string | number, Shape][] {
  if ('element' in shape) return [[EACH, shape.element]];
  if (shape.kind === 'tuple') return [...shape.elements.entries()];
  return shape.kind === 'object' ? [...shape.attributes].map(([name, attribute]) => [name, attribute.shape]) : [];
}

export function shapeAt(shape: Shape | undefined, path: Path): Shape | undefined {
  return path.reduce((current, step) => current && childShape(current, step), shape);
}

/** Every shape within `shape`, parents first. */
export function* walkShapes(shape: Shape, path: Path = []): Generator<[Shape, Path]> {
  yield [shape, path];
  for (const [step, child] of childShapes(shape)) yield* walkShapes(child, [...path, step]);
}

/** A copy in which each shape has the constraints that `change` gives it. */
export function mapConstraints<S extends Shape>(
  shape: S,
  change: (shape: Shape, path: Path) => readonly Constraint[],
  path: Path = [],
): S {
  const source: Shape = shape;
  const child = (part: Shape, step: string | number): Shape => mapConstraints(part, change, [...path, step]);
  const copy = { ...shape, constraints: change(shape, path) };
  if ('element' in source) return { ...copy, element: child(source.element, EACH) };
  if (source.kind === 'tuple') return { ...copy, elements: source.elements.map(child) };
  if (source.kind !== 'object') return copy;
  const attributes = [...source.attributes].map(
    ([name, attribute]) => [name, { ...attribute, shape: child(attribute.shape, name) }] as const,
  );
  return { ...copy, attributes: new Map(attributes) };
}

export const typeOf: (shape: Shape) => Type = memoizeWeakly((shape: Shape): Type => {
  if ('element' in shape) return collectionType(shape.kind, typeOf(shape.element));
  if (shape.kind === 'tuple') return tupleType(shape.elements.map(typeOf));
  if (shape.kind !== 'object') return PRIMITIVES[shape.kind];
  const attributes = [...shape.attributes];
  return objectType(
    new Map(attributes.map(([name, attribute]) => [name, typeOf(attribute.shape)])),
    new Map(
      attributes
        .filter(([, { required }]) => !required)
        .map(([name, attribute]): [string, Data] => [name, attribute.default]),
    ),
  );
});

/** Whether the module can receive null here, leaving constraints aside. */
export function canResolveToNull(attribute: Attribute): boolean {
  return isVariable(attribute) ? attribute.nullable : attribute.default === null;
}

export const containsSensitive: (shape: Shape) => boolean = memoizeWeakly(
  (shape: Shape): boolean =>
    Boolean(shape.sensitive) || childShapes(shape).some(([, child]) => containsSensitive(child)),
);

/** `disks.*.mode` for a path through a collection. */
export function printShapePath(path: Path): string {
  return path.join('.');
}
