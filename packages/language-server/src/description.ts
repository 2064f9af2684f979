import { type Path, printPath, unwrap } from '@tfshape/core';
import { type Data, literalString, printDataInline } from '@tfshape/hcl';
import {
  type Attribute,
  allowedValues,
  describeConstraint,
  isNotNull,
  isVariable,
  printCode,
  printTypeOutline,
  REDACTED,
  type Shape,
  shapeAt,
} from '@tfshape/model';
import { type MarkupContent, MarkupKind } from 'vscode-languageserver/node';
import type { GuidedPath } from './guides.js';

function isSensitiveAt({ guide, path }: GuidedPath): boolean {
  return [...path.keys(), path.length].some((length) => shapeAt(guide.shape, path.slice(0, length))?.sensitive);
}

function attributeAt(root: Shape, path: Path): Attribute | undefined {
  const parent = shapeAt(root, path.slice(0, -1));
  return parent?.kind === 'object' ? parent.attributes.get(String(path.at(-1))) : undefined;
}

export function printType(shape: Shape): string {
  return printTypeOutline(shape, () => 'object');
}

/** The values that may stand at a path, where they can be listed. Those of a secret would give it away. */
export function valuesAt(at: GuidedPath): Data[] {
  const shape = shapeAt(at.guide.shape, at.path);
  if (!shape || isSensitiveAt(at)) return [];
  return allowedValues(shape) ?? (shape.kind === 'bool' ? [true, false] : []);
}

function rulesOf(shape: Shape, subject: string = ''): string[] {
  const own = shape.constraints.filter(({ keywords }) => !isNotNull(keywords));
  const isOfScalars = 'element' in shape && shape.element.kind !== 'object';
  const ofElements = isOfScalars ? rulesOf(shape.element, shape.kind === 'map' ? 'Each value' : 'Each item') : [];
  return [...own.map((constraint) => describeConstraint(constraint, subject)), ...ofElements];
}

/** A condition's code may hold the very value that it compares a secret with. */
function conditionsOf(attribute: Attribute | undefined, isSecret: boolean): string[] {
  return (attribute && isVariable(attribute) ? attribute.conditions : []).flatMap(({ test, message }) => {
    const text = literalString(message.expression);
    if (text !== undefined) return `Can fail with: ${unwrap(text)}`;
    return isSecret ? [] : `Must satisfy ${unwrap(printCode(test))}`;
  });
}

function presenceOf({ required, default: fallback, isDefaultWithheld }: Attribute): string {
  if (required) return 'Required.';
  if (isDefaultWithheld || fallback === REDACTED) return 'Optional, with a sensitive default.';
  return fallback === null ? 'Optional.' : `Default: ${printDataInline(fallback)}`;
}

/** Descriptions and defaults are users' text, in which nothing may become a link, an image or a tag. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<>&|~#$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

function render(signature: string, paragraphs: readonly string[], isMarkdown: boolean): MarkupContent {
  if (!isMarkdown) return { kind: MarkupKind.PlainText, value: [signature, ...paragraphs].join('\n\n') };
  const code = `\`\`\`hcl\n${signature}\n\`\`\``;
  return { kind: MarkupKind.Markdown, value: [code, ...paragraphs.map(escapeMarkdown)].join('\n\n') };
}

/** What an interface says of one path. It never holds a value that is written in the file. */
export function describe(at: GuidedPath, isMarkdown: boolean): MarkupContent | undefined {
  const { guide, path } = at;
  const shape = shapeAt(guide.shape, path);
  if (!shape || path.length === 0) return undefined;
  const attribute = attributeAt(guide.shape, path);
  const isSecret = isSensitiveAt(at);
  const rules = new Set([...(isSecret ? [] : rulesOf(shape)), ...conditionsOf(attribute, isSecret)]);
  const paragraphs = [
    shape.deprecated !== undefined && `Deprecated. ${shape.deprecated.replace(/^Deprecated\.$/, '')}`,
    shape.description,
    attribute && presenceOf(attribute),
    isSecret && 'Sensitive.',
    [...rules].map((rule) => `- ${rule}`).join('\n'),
  ].flatMap((text) => (text ? guide.mask(text.trim()) : []));
  // The keys of a sensitive map are part of the secret.
  const name = attribute || !isSecret ? `${printPath(path.slice(-1))}: ` : '';
  return render(name + printType(shape), paragraphs, isMarkdown);
}
