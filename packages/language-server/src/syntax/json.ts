import { LIMITS, Source } from '@tfshape/core';
import { createScanner, findNodeAtOffset, getNodePath, parse, parseTree } from 'jsonc-parser';
import type { SpotFinder } from './spot.js';

/** The library's parser recurses, so it must not meet such a text. */
function isTooDeep(text: string): boolean {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const char = text[scanner.getTokenOffset()];
    if (char === '}' || char === ']') depth = Math.max(depth - 1, 0);
    else if ((char === '{' || char === '[') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Valid JSON with all that can be read of a half-typed text. Its places are not those of the original. */
export function mendJson({ name, text }: Source): Source {
  return new Source(name, JSON.stringify((isTooDeep(text) ? undefined : parse(text)) ?? {}));
}

export const spotInJson: SpotFinder = (text, offset) => {
  const root = isTooDeep(text) ? undefined : parseTree(text);
  const node = root && findNodeAtOffset(root, offset, true);
  if (!node || node.children) return undefined;
  const range = { start: node.offset, end: node.offset + node.length };
  const property = node.parent;
  if (property?.type !== 'property' || property.children?.[0] !== node)
    return { part: 'value', range, path: getNodePath(node), siblings: [] };
  const others = property.parent?.children?.filter((other) => other !== property) ?? [];
  return { part: 'key', range, path: getNodePath(node), siblings: others.map(({ children }) => children?.[0]?.value) };
};
