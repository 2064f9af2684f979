import { didYouMean } from '@tfshape/core';
import type { Shape } from '@tfshape/model';
import type { NestingMode, ProviderBlock, ProviderType } from './provider-schema.js';

/** An argument or a nested block that a configuration can set. */
export interface Field {
  readonly name: string;
  /** Names with dots between them, from the resource down. */
  readonly path: string;
  readonly isBlock: boolean;
  readonly required: boolean;
  readonly sensitive: boolean;
  /** Deprecated, or the top-level `id` that the old SDK declares optional. */
  readonly discouraged: boolean;
  readonly description: string | undefined;
  /** For a plain attribute. */
  readonly shape?: Shape;
  /** For a block or a nested attribute type. */
  readonly nested?: { readonly holds: 'one' | 'list' | 'map'; readonly fields: readonly Field[] };
  /** An expression that takes the place of the variable's value. */
  readonly fixed?: string | undefined;
}

export interface Selection {
  /** Keep these paths, and whatever is required. */
  readonly only?: readonly string[];
  readonly except?: readonly string[];
  /** Expressions by path. */
  readonly set?: ReadonlyMap<string, string>;
}

function shapeOf(type: ProviderType = 'dynamic'): Shape {
  if (typeof type === 'string')
    return { kind: type === 'string' || type === 'number' || type === 'bool' ? type : 'any', constraints: [] };
  const [kind, inner] = type;
  if (kind === 'tuple') return { kind, elements: (inner as ProviderType[]).map(shapeOf), constraints: [] };
  if (kind !== 'object')
    return { kind: kind as 'list' | 'set' | 'map', element: shapeOf(inner as ProviderType), constraints: [] };
  // The provider wants every attribute of such an object, but takes null. Conversion supplies those nulls.
  const attributes = Object.entries(inner as Record<string, ProviderType>).map(
    ([name, part]) => [name, { shape: shapeOf(part), required: false, default: null }] as const,
  );
  return { kind, attributes: new Map(attributes), constraints: [] };
}

function holds(mode: NestingMode, maxItems?: number): 'one' | 'list' | 'map' {
  return mode === 'map' ? 'map' : mode === 'single' || mode === 'group' || maxItems === 1 ? 'one' : 'list';
}

/** What can be set in a block. Attributes that only the provider computes are left out. */
export function fieldsOf(block: ProviderBlock, prefix: string = ''): Field[] {
  const attributes = Object.entries(block.attributes ?? {})
    .filter(([, { required, optional }]) => required || optional)
    .map(
      ([name, { required = false, nested_type: nested, ...attribute }]): Field => ({
        name,
        path: prefix + name,
        isBlock: false,
        required,
        sensitive: Boolean(attribute.sensitive || attribute.write_only),
        discouraged: Boolean(attribute.deprecated) || prefix + name === 'id',
        description: attribute.description,
        ...(nested
          ? { nested: { holds: holds(nested.nesting_mode), fields: fieldsOf(nested, `${prefix}${name}.`) } }
          : { shape: shapeOf(attribute.type) }),
      }),
    );
  const blocks = Object.entries(block.block_types ?? {}).map(
    ([name, { block: inner = {}, nesting_mode, min_items = 0, max_items }]): Field => ({
      name,
      path: prefix + name,
      isBlock: true,
      required: min_items > 0,
      sensitive: false,
      discouraged: Boolean(inner.deprecated),
      description: inner.description,
      nested: { holds: holds(nesting_mode, max_items), fields: fieldsOf(inner, `${prefix}${name}.`) },
    }),
  );
  return [...attributes, ...blocks];
}

function flatten(fields: readonly Field[]): Field[] {
  return fields.flatMap((field) => [field, ...flatten(field.nested?.fields ?? [])]);
}

function isWithin(path: string, ancestor: string): boolean {
  return path === ancestor || path.startsWith(`${ancestor}.`);
}

/** The fields that a selection keeps. `refuse` is told when it asks for what cannot be. */
export function selectFields(
  all: readonly Field[],
  selection: Selection,
  refuse: (message: string, help?: string) => never,
): Field[] {
  const { only = [], except = [], set = new Map<string, string>() } = selection;
  const byPath = new Map(flatten(all).map((field) => [field.path, field]));
  for (const path of [...only, ...except, ...set.keys()]) {
    const field =
      byPath.get(path) ??
      refuse(`The resource has no argument or block ${path} that can be set.`, didYouMean(path, byPath.keys()));
    if (set.has(path) && field.isBlock) refuse(`${path} is a block, and only an argument can be fixed.`);
    if (except.includes(path) && field.required && !set.has(path))
      refuse(`${path} is required, so it cannot be left out.`, 'Fix it to an expression instead.');
  }
  const named = [...only, ...set.keys()];
  const keeps = ({ path, required, discouraged }: Field): boolean => {
    if (required || set.has(path)) return true;
    if (except.includes(path)) return false;
    return (
      named.some((name) => isWithin(name, path)) ||
      (!discouraged && (only.length === 0 || only.some((name) => isWithin(path, name))))
    );
  };
  const select = (fields: readonly Field[]): Field[] =>
    fields.filter(keeps).map((field) => ({
      ...field,
      fixed: set.get(field.path),
      nested: field.nested && { ...field.nested, fields: select(field.nested.fields) },
    }));
  return select(all);
}
