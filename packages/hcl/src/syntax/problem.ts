import { type Code, type Finding, findingOf, NESTING_MESSAGE, type Range } from '@tfshape/core';
import type { SyntaxProblem } from './ast.js';

/** Unwinds a parser to the place where it can go on. It never leaves the function that parses. */
class ParseStop {
  readonly problem: SyntaxProblem;

  constructor(problem: SyntaxProblem) {
    this.problem = problem;
  }
}

export function stop({ start, end }: Range, message: string, help?: string): never {
  throw new ParseStop({ range: { start, end }, message, help });
}

export function stopAtLimit({ start, end }: Range, message: string = NESTING_MESSAGE): never {
  throw new ParseStop({ range: { start, end }, message, limit: true });
}

export type Parsed<T> =
  | { readonly result: T; readonly problem?: undefined }
  | { readonly result?: undefined; readonly problem: SyntaxProblem };

/** The problem at which a parser stopped. Anything else that was thrown is thrown on. */
export function problemIn(error: unknown): SyntaxProblem {
  if (error instanceof ParseStop) return error.problem;
  throw error;
}

export function attempt<T>(parse: () => T): Parsed<T> {
  try {
    return { result: parse() };
  } catch (error) {
    return { problem: problemIn(error) };
  }
}

export function problemFinding({ message, help, limit }: SyntaxProblem, code: Code = 'syntax'): Finding {
  return limit ? findingOf('limit', message) : { ...findingOf(code, message, help), effect: 'rejected' };
}
