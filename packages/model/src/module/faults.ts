import { type Diagnostic, diagnose, InputError, type Range, type Source } from '@tfshape/core';
import { attempt, problemFinding, type SyntaxProblem } from '@tfshape/hcl';

export function invalidDeclaration(source: Source, problem: SyntaxProblem): InputError {
  return InputError.at(source, problem.range, problemFinding(problem, 'invalid-module'));
}

/** Runs `read`, which may `stop` at a range of this source. */
export function within<T>(source: Source, read: () => T): T {
  const { result, problem } = attempt(read);
  if (problem) throw invalidDeclaration(source, problem);
  return result;
}

/** Collects what is wrong with a module, so that reading goes on and one run reports it all. */
export class Faults {
  readonly diagnostics: Diagnostic[] = [];

  refuse(source: Source, range: Range, message: string, help?: string): void {
    this.diagnostics.push(diagnose(source, range, problemFinding({ range, message, help }, 'invalid-module')));
  }

  /** `undefined` if `read` throws an `InputError`. */
  collect<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.diagnostics.push(...error.diagnostics);
      return undefined;
    }
  }
}
