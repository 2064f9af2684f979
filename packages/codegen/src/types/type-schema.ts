import type { Path } from '@tfshape/core';
import { isList, isRecord, printJson } from '@tfshape/hcl';
import {
  type Attribute,
  allowedValues,
  allowsNull,
  canResolveToNull,
  EACH,
  isVariable,
  type ModuleInterface,
  type ObjectShape,
  presenceRule,
  redact,
  type SchemaObject,
  type Shape,
  withDerivedKeywords,
  withEphemeralAsSensitive,
} from '@tfshape/model';
import { docComment } from './doc-comment.js';
import { HOLDER, TypeNames } from './names.js';

/** `written` is what one writes, and `resolved` what the module receives. */
const STAGES = ['written', 'resolved'] as const;
type Stage = (typeof STAGES)[number];
type Pair<T = string> = Readonly<Record<Stage, T>>;

/** For one member of a union: which attributes it sets, and which it must leave unset. */
type Variant = ReadonlyMap<string, boolean>;

const MAX_VARIANTS = 16;
const PRIMITIVE_TYPES = { string: 'string', number: 'number', bool: 'boolean', any: 'unknown' } as const;

function pair<T>(build: (stage: Stage) => T): Pair<T> {
  return { written: build('written'), resolved: build('resolved') };
}

function orNull(type: string, nullable: boolean): string {
  return nullable && type !== 'unknown' && type !== 'null' ? `${type} | null` : type;
}

/** The generator enforces nothing for a `oneOf` of `required`, so each allowed combination is spelt out. */
function variantsOf({ constraints, attributes }: ObjectShape, stage: Stage): Variant[] {
  const rule = constraints
    .map(({ keywords }) => presenceRule(keywords))
    .find((found) => found && found.allowed.length < 2 ** found.members.length);
  const hasDefaults = rule?.members.some((name) => attributes.get(name)?.default !== null);
  if (!rule || (stage === 'resolved' && hasDefaults)) return [new Map()];
  if (rule.quantity === 'at least one') return rule.members.map((name) => new Map([[name, true]]));
  if (rule.allowed.length === 0 || (!rule.quantity && rule.allowed.length > MAX_VARIANTS)) return [new Map()];
  return rule.allowed.map((set) => new Map(rule.members.map((name) => [name, set.includes(name)])));
}

class TypeSchemaBuilder {
  readonly definitions = { written: new Map<string, SchemaObject>(), resolved: new Map<string, SchemaObject>() };
  readonly #names = new TypeNames();
  readonly #byStructure = new Map<string, string>();

  root(module: ModuleInterface, title: string): void {
    this.#object({ ...module, title }, [], false, this.#names.claim(title, []));
  }

  /** The type of a value that is not null. It is given as text, since the generator wraps its own in parentheses. */
  #present(shape: Shape, path: Path, hidden: boolean): Pair {
    const values = allowedValues(shape);
    if (values && !values.some((value) => isList(value) || isRecord(value)))
      return pair(() => values.map((value) => printJson(value)).join(' | ') || 'null');
    const element = (child: Shape, step: string | number): Pair => {
      const types = this.#present(child, [...path, step], hidden || Boolean(child.sensitive));
      return pair((stage) => orNull(types[stage], allowsNull(child)));
    };
    if ('element' in shape) {
      const types = element(shape.element, EACH);
      const listOf = (type: string): string => (/^\w+$/.test(type) ? `${type}[]` : `(${type})[]`);
      return pair((stage) => (shape.kind === 'map' ? `Record<string, ${types[stage]}>` : listOf(types[stage])));
    }
    if (shape.kind === 'tuple') {
      const items = shape.elements.map(element);
      return pair((stage) => `[${items.map((types) => types[stage]).join(', ')}]`);
    }
    if (shape.kind === 'object') return this.#object(shape, path, hidden);
    return pair(() => PRIMITIVE_TYPES[shape.kind]);
  }

  #object(shape: ObjectShape, path: Path, hidden: boolean, claimed?: string): Pair {
    const members = [...shape.attributes].map(([name, attribute]) => {
      const secret = hidden || Boolean(attribute.shape.sensitive);
      return { name, attribute, secret, types: this.#present(attribute.shape, [...path, name], secret) };
    });
    const demanded = shape.constraints.flatMap(({ keywords }) => keywords.required ?? []);
    const bodies = pair((stage): SchemaObject => {
      const variants = variantsOf(shape, stage).map(
        (variant): SchemaObject => ({
          type: 'object',
          additionalProperties: false,
          required: members
            .filter(
              ({ name, attribute }) =>
                stage === 'resolved' || attribute.required || variant.get(name) || demanded.includes(name),
            )
            .map(({ name }) => name),
          properties: Object.fromEntries(
            members.map(({ name, attribute, secret, types }) => {
              const type =
                variant.get(name) === false
                  ? 'null'
                  : orNull(types[stage], !variant.get(name) && isNullable(attribute, stage));
              return [name, documented(type, attribute, secret)];
            }),
          ),
        }),
      );
      if (members.length === 0) return { tsType: 'Record<string, never>' };
      return variants.length > 1 ? { oneOf: variants } : (variants[0] as SchemaObject);
    });
    const structure = JSON.stringify([shape.title ?? path.findLast((step) => step !== EACH), bodies]);
    const name = claimed ?? this.#byStructure.get(structure) ?? this.#names.claim(shape.title, path);
    this.#byStructure.set(structure, name);
    return pair((stage) => {
      const title = stage === 'written' ? name : `Resolved${name}`;
      const description =
        stage === 'resolved'
          ? `\`${name}\` as the module receives it, with the defaults filled in.`
          : claimed && docComment(shape);
      this.definitions[stage].set(title, { title, description, ...bodies[stage] });
      return title;
    });
  }
}

function isNullable(attribute: Attribute, stage: Stage): boolean {
  if (!allowsNull(attribute.shape)) return false;
  return stage === 'resolved'
    ? canResolveToNull(attribute)
    : !(isVariable(attribute) && attribute.required && !attribute.nullable);
}

function documented(tsType: string, { shape, default: fallback }: Attribute, secret: boolean): SchemaObject {
  const shown = fallback === null || secret ? undefined : redact(fallback, shape);
  return { tsType, description: docComment({ ...shape, default: shown }) };
}

/** A schema for json-schema-to-typescript, with one named definition for each object at each stage. */
export function typeSchema(module: ModuleInterface, title: string): SchemaObject {
  const builder = new TypeSchemaBuilder();
  builder.root(withDerivedKeywords(withEphemeralAsSensitive(module)), title);
  // The builder finishes the innermost objects first. A reader wants the root first.
  const all = STAGES.flatMap((stage) => [...builder.definitions[stage].values()].reverse());
  const definitions = Object.fromEntries(all.map((definition) => [definition.title, definition]));
  // The generator prints the definitions only of a plain object, and a rule across variables makes the root a union.
  return { title: HOLDER, type: 'object', additionalProperties: false, properties: {}, definitions };
}
