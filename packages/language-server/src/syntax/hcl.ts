import type { Path, Range } from '@tfshape/core';
import { type Body, type Expression, literalString, parseHcl } from '@tfshape/hcl';
import { type Spot, type SpotFinder, touches } from './spot.js';

/** Functions whose arguments are written in the shape of their result. */
const SHAPE_KEEPING = new Set([
  ...['coalesce', 'coalescelist', 'compact', 'concat', 'distinct', 'merge', 'setunion', 'try'],
  ...['nonsensitive', 'sensitive', 'tolist', 'tomap', 'toset'],
]);

/** The step for a key that an expression computes. */
const COMPUTED = '*';

interface Member {
  readonly name: string;
  readonly nameRange: Range;
  readonly value: Expression;
}

function spotAmong(members: readonly Member[], offset: number, path: Path): Spot | undefined {
  const named = members.find(({ nameRange }) => touches(nameRange, offset));
  if (named) {
    const siblings = members.filter((other) => other !== named).map(({ name }) => name);
    return { part: 'key', range: named.nameRange, path: [...path, named.name], siblings };
  }
  const holder = members.find(({ value }) => touches(value, offset));
  return holder && spotInValue(holder.value, offset, [...path, holder.name]);
}

function spotInValue(node: Expression, offset: number, path: Path): Spot | undefined {
  const within = (parts: readonly Expression[], ...steps: Path): Spot | undefined => {
    const part = parts.find((candidate) => touches(candidate, offset));
    return part && spotInValue(part, offset, [...path, ...steps]);
  };
  switch (node.kind) {
    case 'literal':
    case 'variable':
      return { part: 'value', range: node, path, siblings: [] };
    case 'object': {
      const members = node.items.map(({ key, value }) => ({
        name: literalString(key) ?? COMPUTED,
        nameRange: key,
        value,
      }));
      return spotAmong(members, offset, path);
    }
    case 'tuple':
      return within(
        node.items,
        node.items.findIndex((item) => touches(item, offset)),
      );
    case 'for':
      return within([node.value], ...(node.key ? [COMPUTED] : []), ...(node.key && !node.grouped ? [] : [0]));
    case 'group':
      return within([node.inner]);
    case 'conditional':
      return within([node.whenTrue, node.whenFalse]);
    case 'call':
      return SHAPE_KEEPING.has(node.name) && !node.expandLast ? within(node.args) : undefined;
    default:
      return undefined;
  }
}

function spotInBody({ attributes, blocks }: Body, offset: number, path: Path): Spot | undefined {
  const block = blocks.find(({ body }) => touches(body, offset));
  if (!block) return spotAmong(attributes, offset, path);
  return spotInBody(block.body, offset, [...path, block.type, ...block.labels]);
}

export const spotInHcl: SpotFinder = (text, offset) => spotInBody(parseHcl(text).body, offset, []);
