// Terragrunt hands each input over in a TF_VAR_ variable: a string as it is, and anything else as JSON. Terraform takes
// that text as it is for a variable with a primitive type or with none, and reads it as an expression for any other.
import { placeOfValue } from '@tfshape/analysis';
import { findingOf, type Location } from '@tfshape/core';
import {
  containsUnknown,
  convertData,
  type Data,
  evaluateConstant,
  isList,
  isRecord,
  literalValue,
  parseExpression,
  printJson,
  STRING,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import { isScalar, originOf, unknownOf, withOrigin } from '@tfshape/hcl/origins';
import { type Module, typeOf } from '@tfshape/model';
import { holderOf } from '@tfshape/validator/internal';
import type { Remark } from '../feeds/feed.js';
import { derivedFrom } from '../feeds/mappings.js';

/** What a variable gets, and what a reader must be told of how it came to that. */
export interface Received {
  readonly value: Value;
  readonly remark?: Omit<Remark, 'at'>;
}

function isCompound(data: Data | undefined): boolean {
  return isList(data) || isRecord(data);
}

function asJson(value: Value): Value {
  if (containsUnknown(value.data)) return unknownOf(STRING);
  const { origin, ...text } = derivedFrom(value, printJson(value.data, { sortKeys: true }));
  return { ...text, origin: origin?.kind === 'computed' ? { ...origin, encodes: value.data } : origin };
}

/** `undefined` for a text that is no constant expression. */
function asExpression(value: Value, text: string): Value | undefined {
  const holder = holderOf(originOf(value));
  if (holder.kind === 'computed' && holder.encodes !== undefined)
    return withOrigin(literalValue(holder.encodes), holder.from[0] ?? holder);
  const { result: expression } = parseExpression(text);
  const outcome = expression && evaluateConstant(expression);
  return outcome && !outcome.failure ? derivedFrom(value, outcome.data) : undefined;
}

function toUntyped(module: Module, name: string, value: Value, cause: Location): Received {
  if (typeof value.data === 'string') return { value };
  const message = `${name} has no type, so Terragrunt's value reaches it as a string of JSON.`;
  const isDecoded = module.sources.some(({ text }) => text.includes(`jsondecode(var.${name})`));
  const wantsCompound = isCompound(module.interface.attributes.get(name)?.default) && !isDecoded;
  const finding = findingOf(
    'changed-text',
    `${name} gets this as a string of JSON, though its default is no string.`,
    'Give the variable a type, if only type = any.',
  );
  return {
    value: asJson(value),
    remark: { cause, message, finding: wantsCompound && isCompound(value.data) ? finding : undefined },
  };
}

function toAny(name: string, value: Value, text: string, cause: Location): Received {
  const parsed = asExpression(value, text);
  const message = `${name} has the type any, so Terraform reads Terragrunt's text as an expression.`;
  const finding = findingOf(
    'invalid-expression',
    `Terraform reads the text for ${name} as an expression, and it is none.`,
    'Give the variable the type string, or wrap the value in jsonencode().',
  );
  return { value: parsed ?? UNKNOWN_VALUE, remark: { cause, message, finding: parsed ? undefined : finding } };
}

/** What one variable of a module makes of a value that travels as text. */
export function receive(module: Module, name: string, value: Value): Received {
  const [block, variable] = [module.variables.get(name), module.interface.attributes.get(name)];
  const { data } = value;
  // Terragrunt writes nulls into a var file.
  if (!block || !variable || data === null) return { value };
  const cause = { source: block.source, range: block.header };
  const isTyped = block.arguments.has('type');
  const type = typeOf(variable.shape);
  if (data === UNKNOWN) return { value: isTyped && value.type.kind !== 'string' ? value : UNKNOWN_VALUE };
  if (!isTyped) return toUntyped(module, name, value, cause);
  if (isScalar(type)) {
    const needsText = typeof data !== 'string' && convertData(data, type) === undefined;
    const text = needsText ? asJson(value) : undefined;
    const fits = text && (type.kind === 'string' || (!isCompound(data) && convertData(text.data, type) !== undefined));
    return { value: fits ? text : value };
  }
  if (typeof data !== 'string') return { value: withOrigin(literalValue(data), originOf(value)) };
  if (type.kind === 'any') return toAny(name, value, data, cause);
  return { value: asExpression(value, data) ?? value };
}

export function remarkOn(value: Value, { remark }: Received): Remark[] {
  const at = remark && placeOfValue(originOf(value));
  return remark && at ? [{ ...remark, at }] : [];
}
