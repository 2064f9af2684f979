import { groupBy, type Path, startsWithPath } from '@tfshape/core';
import { convertData, type Data } from '@tfshape/hcl';
import { type JsonSchema, NOT_NULL, type SchemaObject } from '../schema/json-schema.js';
import { JSON_TYPES } from '../schema/print.js';
import { type Attribute, childShape, EACH, isVariable, type Shape, typeOf } from '../shape.js';
import { and, assumePresent, assumeValue, type Formula, inexact, KEY, not, or, partsOf, pathsOf } from './formula.js';
import { acceptsNull, acceptsPresent } from './presence.js';
import { splitKeywords } from './split.js';

/** Keywords, and the part of the interface that they belong on. */
export interface Placement {
  readonly path: Path;
  readonly keywords: SchemaObject;
}

/** A value in the interface. A formula speaks of it after defaults, and keywords before them. */
interface Site {
  readonly path: Path;
  readonly shape: Shape;
  readonly attribute?: Attribute | undefined;
}

const ONLY_NULL: SchemaObject = { const: null };

function childOf({ path, shape }: Site, step: string | number): Site {
  const attribute = shape.kind === 'object' ? shape.attributes.get(String(step)) : undefined;
  return {
    path: [...path, step],
    shape: step === KEY ? { kind: 'string', constraints: [] } : (childShape(shape, step) ?? inexact()),
    attribute,
  };
}

/** The one child of `site` that the whole formula is about, if there is one. */
function soleChild(formula: Formula, site: Site): Site | undefined {
  const paths = pathsOf(formula);
  if (!paths.every((path) => startsWithPath(path, site.path))) inexact();
  const [step, ...others] = new Set(paths.map((path) => path[site.path.length]));
  return step === undefined || others.length > 0 ? undefined : childOf(site, step);
}

/** Whether a formula about one site holds when its value is written as null, or left out. */
function holdsWhen(written: 'null' | 'absent', formula: Formula, { path, shape, attribute }: Site): boolean {
  if (written === 'absent' && attribute?.required) return true;
  const staysNull = written === 'null' && attribute && isVariable(attribute) && attribute.nullable;
  const data: Data = staysNull ? null : (convertData(attribute?.default ?? null, typeOf(shape)) ?? null);
  const verdict = assumeValue(formula, path, data);
  return typeof verdict === 'boolean' ? verdict : inexact();
}

function conjoin(schemas: readonly SchemaObject[]): SchemaObject {
  const keywords = schemas.flatMap((schema) => Object.keys(schema));
  return new Set(keywords).size === keywords.length && !keywords.includes('additionalProperties')
    ? Object.assign({}, ...schemas)
    : { allOf: schemas };
}

/** Widens keywords that were made for a value that is not null. */
function orNull(schema: SchemaObject, { kind }: Shape): SchemaObject {
  if (acceptsNull(schema)) return schema;
  if (acceptsPresent(schema) === false) return ONLY_NULL;
  if (schema.enum && Object.keys(schema).length === 1) return { enum: [...schema.enum, null] };
  return { if: { type: JSON_TYPES[kind] ?? inexact() }, then: schema };
}

/** The bodies of an `each`, split into what they demand of the keys and of the values. */
function memberDemands(body: Formula, site: Site): [Site, Formula][] {
  const parts = partsOf(assumePresent(body, [...site.path, KEY]), 'and');
  const steps = parts.map((part) =>
    typeof part === 'boolean' ? EACH : (soleChild(part, site) ?? inexact()).path.at(-1),
  );
  if (steps.some((step) => step !== EACH && step !== KEY)) inexact();
  return [KEY, EACH]
    .map((step): [Site, Formula] => [childOf(site, step), and(...parts.filter((_, index) => steps[index] === step))])
    .filter(([, formula]) => formula !== true);
}

/** Keywords for a value that may be written as null. */
function renderNullable(formula: Formula, site: Site): SchemaObject {
  const schema = render(assumePresent(formula, site.path), site);
  if (holdsWhen('null', formula, site)) return orNull(schema, site.shape);
  return acceptsNull(schema) ? conjoin([NOT_NULL, schema]) : schema;
}

function renderEach(body: Formula, site: Site): SchemaObject {
  const values = site.shape.kind === 'map' ? 'additionalProperties' : 'items';
  return Object.fromEntries(
    memberDemands(body, site).map(([child, formula]) =>
      child.path.at(-1) === KEY ? ['propertyNames', render(formula, child)] : [values, renderNullable(formula, child)],
    ),
  );
}

/** A length of text is only approximated, on the lenient side. Negating it would make it too strict. */
function expectNoLength(schemas: JsonSchema | readonly JsonSchema[]): void {
  if (/"m(?:in|ax)Length":(?:[2-9]|1\d)|"maxLength":1/.test(JSON.stringify(schemas))) inexact();
}

/** Keywords for a value that is known not to be null. */
function render(formula: Formula, site: Site): SchemaObject {
  if (typeof formula === 'boolean') return formula ? {} : { not: {} };
  const child = soleChild(formula, site);
  if (child) {
    const name = String(child.path.at(-1));
    if (name === EACH || name === KEY) inexact();
    const property = renderNullable(formula, child);
    return {
      ...(holdsWhen('absent', formula, child) ? {} : { required: [name] }),
      ...(Object.keys(property).length > 0 ? { properties: { [name]: property } } : {}),
    };
  }
  if (!('negated' in formula)) {
    const groups = groupBy(formula.parts, (part) => soleChild(part, site)?.path.at(-1) ?? part);
    const schemas = [...groups.values()].map((parts) =>
      render(formula.kind === 'and' ? and(...parts) : or(...parts), site),
    );
    if (formula.kind === 'and') return conjoin(schemas);
    // A default can make one branch always hold.
    return schemas.find((schema) => Object.keys(schema).length === 0) ?? { anyOf: schemas };
  }
  if (formula.kind === 'null') return inexact();
  if (formula.kind === 'test')
    return formula.negated ? (formula.test.opposite ?? { not: formula.test.keywords }) : formula.test.keywords;
  if (formula.negated) {
    const positive = render(not(formula), site);
    expectNoLength(positive);
    return { not: positive };
  }
  if (formula.kind === 'each') return renderEach(formula.body, site);
  const oneOf = formula.parts.map((part) => render(part, site));
  expectNoLength(oneOf);
  return { oneOf };
}

/** Puts each part of a formula on the innermost value that it is about, where an editor will show it. */
function place(formula: Formula, site: Site, nullPasses: boolean): Placement[] {
  const placeChild = (part: Formula, child: Site): Placement[] => {
    const passes = holdsWhen('null', part, child);
    return [
      ...(passes ? [] : [{ path: child.path, keywords: NOT_NULL }]),
      ...place(assumePresent(part, child.path), child, passes),
    ];
  };
  const here = (schema: SchemaObject): Placement[] =>
    splitKeywords(schema).map((keywords) => ({
      path: site.path,
      keywords: nullPasses ? orNull(keywords, site.shape) : keywords,
    }));

  return partsOf(formula, 'and').flatMap((part) => {
    if (typeof part !== 'boolean' && part.kind === 'each' && !part.negated && part.path.length === site.path.length) {
      return memberDemands(part.body, site).flatMap(([child, demand]) =>
        child.path.at(-1) === KEY ? here({ propertyNames: render(demand, child) }) : placeChild(demand, child),
      );
    }
    const child = site.shape.kind === 'object' ? soleChild(part, site) : undefined;
    if (!child) return here(render(part, site));
    return [
      ...(holdsWhen('absent', part, child) ? [] : here({ required: [String(child.path.at(-1))] })),
      ...placeChild(part, child),
    ];
  });
}

/** Keywords that a written input satisfies when, with its defaults, it makes the formula true. */
export function renderFormula(formula: Formula, module: Shape): Placement[] {
  return place(formula, { path: [], shape: module }, false);
}
