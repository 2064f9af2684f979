import { spanOf } from '@tfshape/core';
import { type Data, isList, isRecord, scalarText } from '@tfshape/hcl';
import { type Attribute, allowedValues, type ObjectShape, shapeAt } from '@tfshape/model';
import { isTfvars } from '@tfshape/workspace';
import { type CompletionItem, CompletionItemKind, CompletionItemTag, type Position } from 'vscode-languageserver/node';
import { describe, printType, valuesAt } from './description.js';
import type { OpenFile } from './files.js';
import type { GuidedPath, Guides } from './guides.js';
import { type Typing, typingAt } from './syntax/cursor.js';

/** A completion, before it has a place in the file and in the list. */
interface Offer extends CompletionItem {
  readonly text: string;
  /** Lower comes first. */
  readonly rank: number;
}

function rankOf({ required, shape }: Attribute): number {
  if (required) return 0;
  return shape.deprecated === undefined ? 1 : 2;
}

function keyText({ syntax, hasSeparator }: Typing, name: string, { shape }: Attribute): string {
  if (hasSeparator) return syntax.key(name);
  const continuesBelow = syntax.name === 'yaml' && (shape.kind === 'object' || 'element' in shape);
  return syntax.key(name) + (continuesBelow ? syntax.separator.trimEnd() : syntax.separator);
}

function keyOffers({ guide, path }: GuidedPath, object: ObjectShape, typing: Typing, isMarkdown: boolean): Offer[] {
  return [...object.attributes]
    .filter(([name, { shape }]) => !typing.siblings.includes(name) && allowedValues(shape)?.length !== 0)
    .map(([name, attribute]) => ({
      label: name,
      kind: CompletionItemKind.Property,
      detail: printType(attribute.shape) + (attribute.required ? ', required' : ''),
      documentation: describe({ guide, path: [...path, name] }, isMarkdown),
      tags: attribute.shape.deprecated === undefined ? undefined : [CompletionItemTag.Deprecated],
      text: keyText(typing, name, attribute),
      rank: rankOf(attribute),
    }));
}

function valueOffers(at: GuidedPath, { syntax }: Typing): Offer[] {
  const offerOf = (value: Data): Offer => {
    return { label: scalarText(value) ?? '', kind: CompletionItemKind.EnumMember, text: syntax.scalar(value), rank: 0 };
  };
  return valuesAt(at)
    .filter((value) => !isList(value) && !isRecord(value))
    .map(offerOf);
}

/** `undefined` if the interface does not say what belongs there. For a key, `at` is its mapping. */
function offersAt(at: GuidedPath, typing: Typing, isMarkdown: boolean): Offer[] | undefined {
  const shape = shapeAt(at.guide.shape, at.path);
  if (!shape || shape.kind === 'any') return undefined;
  if (typing.part === 'key' && shape.kind === 'object') return keyOffers(at, shape, typing, isMarkdown);
  // In YAML, a word alone after a dash or below a key may become a key or a value.
  const mayBeValue = typing.syntax.name === 'yaml' && typing.siblings.length === 0 && !typing.hasSeparator;
  return typing.part === 'value' || mayBeValue ? valueOffers(at, typing) : [];
}

/** The keys that are not set yet, with the required ones first, or the allowed values. */
export async function complete(
  guides: Guides,
  file: OpenFile,
  position: Position,
  isMarkdown: boolean,
): Promise<CompletionItem[]> {
  const source = file.source();
  const typing = typingAt(source, file.offsetAt(position));
  if (!typing) return [];
  const offers: Offer[] = [];
  for await (const at of guides.at(file, typing.part === 'key' ? typing.path.slice(0, -1) : typing.path)) {
    const found = offersAt(at, typing, isMarkdown);
    offers.push(...(found ?? []).filter(({ label }) => !offers.some((offer) => offer.label === label)));
    // Every module that shares a tfvars file adds its own. Elsewhere the best interface that has an answer decides.
    if (found && !isTfvars(file.path)) break;
  }
  const range = file.rangeOf(spanOf(source, typing.range));
  const quote = /^["']/.exec(source.slice(typing.range))?.[0] ?? '';
  return offers
    .sort((a, b) => a.rank - b.rank)
    .map(({ text, rank, ...item }, index) => ({
      ...item,
      sortText: String(index).padStart(6, '0'),
      filterText: quote + item.label + quote,
      textEdit: { range, newText: text },
    }));
}
