import { InputError, type Source } from '@tfshape/core';
import {
  attempt,
  convertData,
  type Data,
  describeType,
  type Expression,
  evaluateConstant,
  literalString,
  type Parsed,
  parseTemplateText,
  printString,
  problemFinding,
  type SyntaxProblem,
  stop,
  type Type,
} from '@tfshape/hcl';
import { parseCode } from '../code.js';
import type { Code } from '../shape.js';
import type { Comments } from './comments.js';

export interface ConfigurationFile {
  readonly source: Source;
  readonly isJson: boolean;
  readonly comments: Comments;
}

/** The value of an argument, with its file: an override takes arguments from several files. */
export interface Argument {
  readonly file: ConfigurationFile;
  readonly value: Expression;
}

export function invalidDeclaration(source: Source, problem: SyntaxProblem): InputError {
  return InputError.at(source, problem.range, problemFinding(problem, 'invalid-module'));
}

/** Runs `read`, which may `stop` at a range in this file. */
export function within<T>({ source }: ConfigurationFile, read: () => T): T {
  const { result, problem } = attempt(read);
  if (problem) throw invalidDeclaration(source, problem);
  return result;
}

export function constantOf(expression: Expression): Data {
  const { data, failure } = evaluateConstant(expression);
  return failure ? stop(failure.range, failure.message) : data;
}

export function readConstant(argument: Argument | undefined, type: Type): Data | undefined {
  if (!argument) return undefined;
  return within(argument.file, () => {
    return (
      convertData(constantOf(argument.value), type) ?? stop(argument.value, `Expected ${describeType(type)} here.`)
    );
  });
}

/** Offsets within a JSON string mean nothing in its file, so a fault is placed on the whole string. */
export function unwrapParsed<T>({ result, problem }: Parsed<T>, at: Expression): T {
  return problem ? stop(at, problem.message) : result;
}

/** Native syntax for a value in JSON syntax, where every string is a template. */
function toNativeSyntax(node: Expression, text: string): string {
  if (node.kind === 'tuple') return `[${node.items.map((item) => toNativeSyntax(item, text)).join(', ')}]`;
  if (node.kind === 'object') {
    return `{ ${node.items.map(({ key, value }) => `(${toNativeSyntax(key, text)}) = ${toNativeSyntax(value, text)}`).join(', ')} }`;
  }
  const template = literalString(node);
  if (template === undefined) return text.slice(node.start, node.end);
  const parsed = unwrapParsed(parseTemplateText(template), node);
  if (parsed.kind === 'group') return template.slice(parsed.inner.start, parsed.inner.end);
  return parsed.kind === 'literal'
    ? printString(String(parsed.value))
    : `chomp(<<END_OF_TEMPLATE\n${template}\nEND_OF_TEMPLATE\n)`;
}

export function readCode({ file, value }: Argument): Code {
  if (!file.isJson) return { text: file.source.text, expression: value };
  return within(file, () => unwrapParsed(parseCode(toNativeSyntax(value, file.source.text)), value));
}
