import { memoizeWeakly, type Path } from '@tfshape/core';
import { childrenOf, type Data, dataEquals, isList, isRecord, mapChildren, scalarText } from '@tfshape/hcl';
import { type Attribute, childShape, isVariable, type Shape, walkShapes } from './shape.js';

export const REDACTED = '(sensitive)';

/** Null and empty values give nothing away. */
export function isEmpty(data: Data): boolean {
  return data === null || data === '' || ((isList(data) || isRecord(data)) && Object.keys(data).length === 0);
}

/** Terraform prints an ephemeral value no more than a sensitive one. */
export function isSensitive(attribute: Attribute): boolean {
  return Boolean(attribute.shape.sensitive) || (isVariable(attribute) && attribute.ephemeral);
}

const markEphemeral = memoizeWeakly((shape: Shape): Shape => {
  if (shape.kind !== 'object') return shape;
  const isUnmarked = (attribute: Attribute): boolean => isSensitive(attribute) && !attribute.shape.sensitive;
  if (![...shape.attributes.values()].some(isUnmarked)) return shape;
  const attributes = [...shape.attributes].map(([name, attribute]): [string, Attribute] => [
    name,
    isUnmarked(attribute) ? { ...attribute, shape: { ...attribute.shape, sensitive: true } } : attribute,
  ]);
  return { ...shape, attributes: new Map(attributes) };
});

/** The interface as reports must see it, in which `Shape.sensitive` alone says what to hide. */
export function withEphemeralAsSensitive<S extends Shape>(module: S): S {
  return markEphemeral(module) as S;
}

/** A copy of `data` with a placeholder for each sensitive part. */
export function redact(data: Data, shape: Shape | undefined): Data {
  if (!shape || isEmpty(data)) return data;
  if (shape.sensitive) return REDACTED;
  const marked = markEphemeral(shape);
  return mapChildren(data, (child, step) => redact(child, childShape(marked, step)));
}

function redactDefaults(shape: Shape, inSecret: boolean): Shape {
  const isSecret = inSecret || Boolean(shape.sensitive);
  if ('element' in shape) return { ...shape, element: redactDefaults(shape.element, isSecret) };
  if (shape.kind === 'tuple')
    return { ...shape, elements: shape.elements.map((element) => redactDefaults(element, isSecret)) };
  if (shape.kind !== 'object') return shape;
  const attributes = [...shape.attributes].map(([name, attribute]): [string, Attribute] => [
    name,
    {
      ...attribute,
      shape: redactDefaults(attribute.shape, isSecret),
      default: redact(attribute.default, isSecret ? { ...attribute.shape, sensitive: true } : attribute.shape),
    },
  ]);
  return { ...shape, attributes: new Map(attributes) };
}

/**
 * A copy of an interface that is safe to print: at every depth, each sensitive part of a default is `REDACTED`, and
 * ephemeral variables are marked sensitive. It is for showing only, since a placeholder need not fit its type.
 */
export function withRedactedDefaults<S extends Shape>(module: S): S {
  return redactDefaults(markEphemeral(module), false) as S;
}

/** The text of each string and number in `data` that `redacted` hides. */
export function hiddenTexts(data: Data, redacted: Data | undefined): string[] {
  if (dataEquals(data, redacted)) return [];
  if (!isList(data) && !isRecord(data))
    return typeof data === 'boolean' ? [] : [scalarText(data) ?? ''].filter(Boolean);
  const shown = new Map(childrenOf(redacted));
  return childrenOf(data).flatMap(([step, child]) => hiddenTexts(child, shown.get(step)));
}

/** A default that is sensitive, or has a sensitive part. */
export interface SensitiveDefault {
  /** The attribute that has the default. */
  readonly path: Path;
  /** The strings and numbers in it that must not be shown. */
  readonly texts: readonly string[];
}

export function sensitiveDefaults(module: Shape): SensitiveDefault[] {
  const redacted = [...walkShapes(withRedactedDefaults(module))];
  return [...walkShapes(module)].flatMap(([shape, path], index) => {
    const twin = redacted[index]?.[0];
    if (shape.kind !== 'object' || twin?.kind !== 'object') return [];
    return [...shape.attributes].flatMap(([name, attribute]) => {
      const shown = twin.attributes.get(name)?.default;
      if (dataEquals(attribute.default, shown)) return [];
      return [{ path: [...path, name], texts: hiddenTexts(attribute.default, shown) }];
    });
  });
}

/** Replaces each of `secrets` where it stands in `text` as whole words. */
export function redactWords(
  text: string,
  secrets: Iterable<string>,
  placeholder: (secret: string) => string = () => REDACTED,
): string {
  const isWordAt = (whole: string, index: number): boolean => /[\p{L}\p{N}_]/u.test(whole.charAt(index));
  const present = [...secrets].filter((secret) => secret !== '' && text.includes(secret));
  let redacted = text;
  for (const secret of present.sort((a, b) => b.length - a.length)) {
    redacted = redacted.replaceAll(secret, (found, start: number, whole: string) => {
      const startsInWord = isWordAt(found, 0) && isWordAt(whole, start - 1);
      const endsInWord = isWordAt(found, found.length - 1) && isWordAt(whole, start + found.length);
      return startsInWord || endsInWord ? found : placeholder(found);
    });
  }
  return redacted;
}
