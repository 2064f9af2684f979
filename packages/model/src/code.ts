import { memoizeWeakly } from '@tfshape/core';
import { formatHcl, type Parsed, parseExpression, parseHcl, printString, referencesOf } from '@tfshape/hcl';
import type { Code, Condition } from './shape.js';

export function parseCode(text: string): Parsed<Code> {
  const { result: expression, problem } = parseExpression(text);
  return problem ? { problem } : { result: { text, expression } };
}

export function stringCode(value: string): Code {
  const text = printString(value);
  return { text, expression: { kind: 'literal', start: 0, end: text.length, value } };
}

/** The expression in `terraform fmt` layout, fit to stand after an equals sign. */
export function printCode({ text, expression }: Code): string {
  const source = text.slice(expression.start, expression.end).replaceAll('\r\n', '\n');
  const needsParentheses = source.includes('\n') && parseHcl(`a = ${source}\n`).problems.length > 0;
  return formatHcl(`${needsParentheses ? `(\n${source}\n)` : source}\n`).trimEnd();
}

/** The expression without its comments and layout, so that two spellings compare equal. */
export function fingerprint({ expression }: Code): string {
  return JSON.stringify(expression, (key, value) =>
    key === 'start' || key === 'end' ? undefined : value?.kind === 'group' ? value.inner : value,
  );
}

const references = memoizeWeakly((code: Code) => referencesOf(code.expression));

/** The names that follow `root.` in this code and in the locals that it reads, directly or not. */
export function namesRead(
  codes: readonly Code[],
  root: 'var' | 'local',
  locals: ReadonlyMap<string, Code>,
): Set<string> {
  const names = new Set<string>();
  const pending = new Set(codes);
  for (const code of pending) {
    for (const reference of references(code)) {
      if (reference.name === undefined) continue;
      if (reference.root === root) names.add(reference.name);
      const local = reference.root === 'local' && locals.get(reference.name);
      if (local) pending.add(local);
    }
  }
  return names;
}

export function variablesRead(conditions: readonly Condition[], locals: ReadonlyMap<string, Code>): Set<string> {
  return namesRead(
    conditions.flatMap(({ test, message }) => [test, message]),
    'var',
    locals,
  );
}
