import { spanOf } from '@tfshape/core';
import type { Hover, Position } from 'vscode-languageserver/node';
import { describe } from './description.js';
import type { OpenFile } from './files.js';
import type { Guides } from './guides.js';
import { spotAt } from './syntax/cursor.js';

export async function hover(
  guides: Guides,
  file: OpenFile,
  position: Position,
  isMarkdown: boolean,
): Promise<Hover | undefined> {
  const spot = spotAt(file.source(), file.offsetAt(position));
  if (!spot) return undefined;
  for await (const at of guides.at(file, spot.path)) {
    const contents = describe(at, isMarkdown);
    if (contents) return { contents, range: file.rangeOf(spanOf(file.source(), spot.range)) };
  }
  return undefined;
}
