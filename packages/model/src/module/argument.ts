import type { Source } from '@tfshape/core';
import {
  convertData,
  type Data,
  describeType,
  type Expression,
  evaluateConstant,
  literalString,
  type Parsed,
  parseJson,
  parseTemplateText,
  printString,
  stop,
  type Type,
} from '@tfshape/hcl';
import { parseCode } from '../code.js';
import type { Code } from '../shape.js';
import { within } from './faults.js';
import { isJsonSyntax } from './files.js';
import type { Argument } from './module.js';

export function constantOf(expression: Expression): Data {
  const { data, failure } = evaluateConstant(expression);
  return failure ? stop(failure.range, failure.message) : data;
}

export function readConstant(argument: Argument | undefined, type: Type): Data | undefined {
  if (!argument) return undefined;
  const { source, value } = argument;
  return within(
    source,
    () => convertData(constantOf(value), type) ?? stop(value, `Expected ${describeType(type)} here.`),
  );
}

/** A value in JSON syntax, where every string is a template, parsed from a native spelling of it. */
function toNativeCode(source: Source, value: Expression): Code {
  const unwrap = <T>({ result, problem }: Parsed<T>): T => (problem ? stop(value, problem.message) : result);
  const json = source.slice(value);
  const print = (node: Expression): string => {
    if (node.kind === 'tuple') return `[${node.items.map(print).join(', ')}]`;
    if (node.kind === 'object')
      return `{ ${node.items.map((item) => `(${print(item.key)}) = ${print(item.value)}`).join(', ')} }`;
    const template = literalString(node);
    if (template === undefined) return json.slice(node.start, node.end);
    const parsed = unwrap(parseTemplateText(template));
    if (parsed.kind === 'group') return template.slice(parsed.inner.start, parsed.inner.end);
    if (parsed.kind === 'literal') return printString(String(parsed.value));
    return `chomp(<<END_OF_TEMPLATE\n${template}\nEND_OF_TEMPLATE\n)`;
  };
  return unwrap(parseCode(print(unwrap(parseJson(json)))));
}

/** An argument's value with text in native syntax, so that it can be printed. */
export function readCode({ source, value }: Argument): Code {
  return isJsonSyntax(source)
    ? within(source, () => toNativeCode(source, value))
    : { text: source.text, expression: value };
}
