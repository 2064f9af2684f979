import { LIMITS, type Path, type Range } from '@tfshape/core';
import { Composer, type CST, isMap, isScalar, isSeq, Lexer, Parser } from 'yaml';
import { type Spot, type SpotFinder, touches } from './spot.js';

const MERGE_KEY = '<<';

function rangeIfAt(node: unknown, offset: number): Range | undefined {
  const [start = 0, end = 0] = (isScalar(node) && node.range) || [];
  return start < end && touches({ start, end }, offset) ? { start, end } : undefined;
}

function nameOf(key: unknown): string {
  return isScalar(key) ? String(key.value) : '';
}

function spotIn(node: unknown, offset: number, path: Path): Spot | undefined {
  if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) {
      const spot = spotIn(item, offset, [...path, index]);
      if (spot) return spot;
    }
  }
  if (isMap(node)) {
    for (const pair of node.items) {
      const name = nameOf(pair.key);
      const range = rangeIfAt(pair.key, offset);
      if (range) {
        const siblings = node.items.filter((other) => other !== pair).map(({ key }) => nameOf(key));
        return { part: 'key', range, path: [...path, name], siblings };
      }
      const spot = spotIn(pair.value, offset, name === MERGE_KEY ? path : [...path, name]);
      if (spot) return spot;
    }
  }
  const range = rangeIfAt(node, offset);
  return range && { part: 'value', range, path, siblings: [] };
}

/** None past the limit of nesting. The composer would overflow the stack, which V8 does not always survive. */
function tokensOf(text: string): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > LIMITS.nesting) return [];
  }
  return [...tokens, ...parser.end()];
}

/** The reader that follows Terraform gives nothing for a broken file. This library recovers, and only places matter here. */
export const spotInYaml: SpotFinder = (text, offset) => {
  const [document] = new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tokensOf(text));
  return spotIn(document?.contents, offset, []);
};
