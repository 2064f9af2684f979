import type { Source } from '@tfshape/core';
import {
  type Attribute,
  attempt,
  type Block,
  type Body,
  type Expression,
  type HclFile,
  literalString,
  parseJson,
  stop,
} from '@tfshape/hcl';

/** The blocks that matter here, with their number of labels. JSON needs to be told what is a block. */
const LABELS: ReadonlyMap<string, number> = new Map([
  ['variable', 1],
  ['locals', 0],
  ['validation', 0],
]);

/** Wherever JSON syntax takes an object, it also takes a list of them. */
function objectsIn(node: Expression): Extract<Expression, { kind: 'object' }>[] {
  if (node.kind === 'tuple') return node.items.flatMap(objectsIn);
  return node.kind === 'object' ? [node] : stop(node, 'Expected a JSON object here.');
}

function readBlocks(type: string, key: Expression, value: Expression, labels: readonly string[]): Block[] {
  return objectsIn(value).flatMap((object) => {
    if (labels.length === LABELS.get(type)) {
      return [
        {
          type,
          labels,
          header: key,
          body: readBody(object, type === 'variable' ? ['validation'] : []),
          start: key.start,
          end: object.end,
        },
      ];
    }
    return object.items.flatMap((item) =>
      readBlocks(type, item.key, item.value, [...labels, literalString(item.key) ?? '']),
    );
  });
}

function readBody(node: Expression, blockTypes: readonly string[]): Body {
  const attributes: Attribute[] = [];
  const blocks: Block[] = [];
  for (const { key, value } of objectsIn(node).flatMap((object) => object.items)) {
    const name = literalString(key) ?? '';
    if (blockTypes.includes(name)) blocks.push(...readBlocks(name, key, value, []));
    else if (name !== '//') attributes.push({ name, nameRange: key, value, start: key.start, end: value.end });
  }
  return { attributes, blocks, start: node.start, end: node.end };
}

/** The `variable` and `locals` blocks of a `.tf.json` file. Strings stay literals, not yet templates. */
export function parseJsonConfiguration({ text }: Source): HclFile {
  const json = parseJson(text);
  const { result, problem } = json.problem ? json : attempt(() => readBody(json.result, ['variable', 'locals']));
  return {
    body: result ?? { attributes: [], blocks: [], start: 0, end: 0 },
    comments: [],
    problems: problem ? [problem] : [],
  };
}
