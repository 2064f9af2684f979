import { LIMITS } from '@tfshape/core';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { type Data, normalize } from '../values/data.js';
import { parseNumber } from '../values/number.js';
import type { Expression, ObjectItem } from './ast.js';
import { attempt, type Parsed, stop, stopAtLimit } from './problem.js';

interface OpenBracket {
  readonly start: number;
  /** The elements of an array, or the keys and values of an object in turn. */
  readonly children: Expression[];
}

function describeError(code: string): string {
  if (code === 'InvalidCommentToken') return 'JSON has no comments.';
  if (code === 'PropertyNameExpected' || code === 'ValueExpected') {
    return `Expected ${code === 'ValueExpected' ? 'a value' : 'a key in double quotes'}. JSON allows no comma after the last item.`;
  }
  return `This is not valid JSON: ${code.replace(/\B[A-Z]/g, ' $&').toLowerCase()}.`;
}

function pairUp(children: readonly Expression[]): ObjectItem[] {
  return children.flatMap((key, index) => (index % 2 === 0 ? [{ key, value: children[index + 1] as Expression }] : []));
}

/** Strict JSON as literals, tuples and objects, so that it shares positions and values with HCL. */
export function parseJson(text: string): Parsed<Expression> {
  const open: OpenBracket[] = [{ start: 0, children: [] }];
  const add = (node: Expression): void => void open.at(-1)?.children.push(node);
  const begin = (start: number): void => {
    if (open.push({ start, children: [] }) > LIMITS.nesting + 1) stopAtLimit({ start, end: start + 1 });
  };
  const scalar = (raw: Data, start: number, length: number): void => {
    const end = start + length;
    let value: Data = typeof raw === 'string' ? normalize(raw) : raw;
    if (typeof raw === 'number') value = parseNumber(text.slice(start, end)) ?? raw;
    add({ kind: 'literal', start, end, value });
  };
  return attempt(() => {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectProperty: scalar,
        onLiteralValue: scalar,
        onObjectEnd(offset) {
          const { start, children } = open.pop() as OpenBracket;
          add({ kind: 'object', start, end: offset + 1, items: pairUp(children) });
        },
        onArrayEnd(offset) {
          const { start, children } = open.pop() as OpenBracket;
          add({ kind: 'tuple', start, end: offset + 1, items: children });
        },
        onError(code, start, length) {
          stop(
            { start, end: start + length },
            text.trim() ? describeError(printParseErrorCode(code)) : 'The file is empty.',
          );
        },
      },
      { disallowComments: true },
    );
    return open[0]?.children[0] as Expression;
  });
}
