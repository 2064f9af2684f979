import { type Location, memoizeWeakly } from '@tfshape/core';
import {
  Conversion,
  type ConversionIssue,
  type Data,
  referencesOf,
  typedValue,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import { convertedOf, convertedType, OPAQUE, originOf, Site, secretOf, withOrigin } from '@tfshape/hcl/origins';
import { isSensitive, type Module, type ModuleBlock, typeOf, type Variable } from '@tfshape/model';
import { checkCondition } from './conditions.js';
import type { Instance } from './instance.js';

/** A value for a variable, before and after its type has been applied. */
export interface Converted {
  readonly given: Value;
  /** With the variable's types, and without its defaults. */
  readonly coerced: Data;
  readonly issues: readonly ConversionIssue[];
  readonly value: Value;
}

/** Whatever gives an instance its variables: a `module` block, or the inputs of the root. */
export interface Supplier {
  /** `undefined` if it does not set the variable. */
  given(name: string): Value | undefined;
  /** Where it sets the variable, or would. */
  placeOf(name: string): Location | undefined;
  /** What an unset variable is, if not its default. */
  unset?(name: string, variable: Variable, fallback: Value): Value;
}

const defaultOf = memoizeWeakly((variable: Variable): Value => {
  const type = typeOf(variable.shape);
  if (variable.required) return { type, data: UNKNOWN, origin: OPAQUE };
  return withOrigin(typedValue(new Conversion().complete(variable.default, type), type), OPAQUE);
});

const readsOthers = memoizeWeakly(({ labels, blocks }: ModuleBlock): boolean =>
  blocks.some(({ arguments: args }) => {
    const condition = args.get('condition');
    return condition && referencesOf(condition.value).some(({ root, name }) => root !== 'var' || name !== labels[0]);
  }),
);

const validatedIn = memoizeWeakly(({ variables }: Module) =>
  [...variables].filter(([, { blocks }]) => blocks.length > 0),
);

export function convertGiven(name: string, variable: Variable, given: Value): Converted {
  const type = typeOf(variable.shape);
  if (type.kind === 'any') return { given, coerced: given.data, issues: [], value: given };
  const conversion = new Conversion([name]);
  const coerced = conversion.coerce(given.data, type);
  let data = conversion.complete(coerced, type);
  let { issues } = conversion;
  // The value's own type tells a set from a list where its data cannot.
  const ownType = type.hasAny ? convertedType(given.type, type) : type;
  if (ownType && issues.some(({ kind }) => kind === 'inconsistent'))
    [data, issues] = [coerced, issues.filter(({ kind }) => kind !== 'inconsistent')];
  const origin = convertedOf(originOf(given), type, given.data);
  return { given, coerced, issues, value: { type: ownType ?? typedValue(data, type).type, data, origin } };
}

/** The variables of one instance of a module. */
export class Variables {
  readonly #instance: Instance;
  readonly #supplier: Supplier;
  readonly #converted = new Map<string, Converted>();

  constructor(instance: Instance, supplier: Supplier) {
    this.#instance = instance;
    this.#supplier = supplier;
  }

  get(name: string): Value {
    const { module } = this.#instance;
    const block = module.variables.get(name);
    const variable = module.interface.attributes.get(name);
    if (!block || !variable) return UNKNOWN_VALUE;
    const value = this.#instance.once(block, () => this.#resolve(name, variable));
    if (value) return value;
    const at = this.#supplier.placeOf(name);
    return at ? this.#instance.cycle(`var.${name}`, at.range, at) : UNKNOWN_VALUE;
  }

  /** `undefined` for a variable that is not set. */
  converted(name: string): Converted | undefined {
    this.get(name);
    return this.#converted.get(name);
  }

  /** Evaluates the `validation` blocks. A default is taken to pass its own. With `isSilent`, only their reads count. */
  validate(isSilent: boolean): void {
    const instance = this.#instance;
    for (const [name, block] of validatedIn(instance.module)) {
      const isSet = this.converted(name) !== undefined;
      const site = instance.parent ? undefined : instance.context.variableSites.get(name);
      const isWatched = site && instance.context.purpose.ignoresDefaults;
      if (!isSet && !isWatched && !readsOthers(block)) continue;
      const owner = { address: `var.${name}`, fallback: this.#supplier.placeOf(name), isSilent };
      const check = (): void => {
        for (const validation of block.blocks) checkCondition(instance, validation, instance.scope, owner);
      };
      // A variable's own validation is no reader of it.
      if (isWatched) instance.withStandIn(name, withOrigin(this.get(name), new Site(block, site.type, true)), check);
      else check();
    }
  }

  #convert(name: string, variable: Variable): Converted | undefined {
    const { siblings } = this.#instance;
    const known = siblings?.converted.get(name);
    const given = known ? undefined : this.#supplier.given(name);
    if (!given) return known;
    const converted = convertGiven(name, variable, given);
    if (siblings && !siblings.varying.has(name)) siblings.converted.set(name, converted);
    return converted;
  }

  #resolve(name: string, variable: Variable): Value {
    const converted = this.#convert(name, variable);
    const given = converted?.given;
    if (converted) this.#converted.set(name, converted);
    let value = converted?.value;
    if (!value || (value.data === null && !variable.nullable)) {
      const fallback = defaultOf(variable);
      if (given) value = withOrigin(fallback, convertedOf(originOf(given), typeOf(variable.shape), null));
      else value = this.#supplier.unset?.(name, variable, fallback) ?? fallback;
    }
    if (!isSensitive(variable)) return value;
    this.#instance.context.secrecy.hide(originOf(given));
    return withOrigin(value, secretOf(originOf(value)));
  }
}
