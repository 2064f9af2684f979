import { spanOf } from '@tfshape/core';
import type { Location, Position } from 'vscode-languageserver/node';
import type { Files, OpenFile } from './files.js';
import type { Guides } from './guides.js';
import { spotAt } from './syntax/cursor.js';

/** Each place that declares the key at a position, or reads it. */
export async function findDefinitions(
  guides: Guides,
  files: Files,
  file: OpenFile,
  position: Position,
): Promise<Location[]> {
  const spot = spotAt(file.source(), file.offsetAt(position));
  if (spot?.part !== 'key') return [];
  const found = new Map<string, Location>();
  for await (const { guide, path } of guides.at(file, spot.path)) {
    const declared = guide.declarationOf(path);
    const location = declared && files.locate(declared.source.name, spanOf(declared.source, declared.range));
    if (location) found.set(JSON.stringify(location), location);
  }
  return [...found.values()];
}
