import { createContext, Script } from 'node:vm';
import { lazy } from '@tfshape/core';
import { regexMatches } from '@tfshape/hcl';
import { compilePattern, type Draft, toRe2Pattern } from '@tfshape/model';
import { Ajv, type ErrorObject, type Options } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { withExactKeywords } from './exact-keywords.js';

/** A compiled schema, as Ajv makes it. */
export interface CompiledSchema {
  (data: unknown): boolean;
  errors?: readonly ErrorObject[] | null | undefined;
}

/** The parts of a schema, compiled ahead of time. */
export type Precompiled = Readonly<Record<string, CompiledSchema>>;

/** The name of the part that takes in the whole input. A plain JSON Schema has no other. */
export const WHOLE = 'whole';

const BACKTRACKING_MILLISECONDS = 250;

/** Thrown when checking one input passes a limit. The message is for the user. */
export class SchemaLimitError extends Error {}

export class SlowPatternError extends SchemaLimitError {}

const timedTest = lazy(() => ({ script: new Script('test()'), context: createContext({}) }));

/** Lookarounds and backreferences need JavaScript's own engine, which can take for ever. */
function backtracking(pattern: string): (text: string) => boolean {
  const regex = compilePattern(pattern) ?? new RegExp(pattern);
  return (text) => {
    const { script, context } = timedTest();
    context.test = (): boolean => regex.test(text);
    try {
      return script.runInContext(context, { timeout: BACKTRACKING_MILLISECONDS });
    } catch {
      throw new SlowPatternError(
        `The pattern ${pattern} takes more than ${BACKTRACKING_MILLISECONDS} ms on a value of this file, which is the limit.`,
      );
    }
  };
}

function safeRegExp(pattern: string): { test(text: string): boolean; toString(): string } {
  // Throws now if the pattern is not valid, so that the schema is blamed and not a file.
  const fallback = backtracking(pattern);
  const re2 = lazy(() => toRe2Pattern(pattern));
  return {
    test: (text) => (re2() === undefined ? fallback(text) : regexMatches(re2() as string, text)),
    toString: () => pattern,
  };
}
safeRegExp.code = 'safeRegExp';

/** Each of the first four saves compile time. Coercion and defaults stay off: Terraform's own apply. */
export const AJV_OPTIONS: Options = {
  validateSchema: false,
  meta: false,
  inlineRefs: false,
  messages: false,
  strict: false,
  logger: false,
  allErrors: true,
  verbose: true,
  ownProperties: true,
  validateFormats: false,
};

export function createAjv(draft: Draft, overrides: Options = {}): Ajv {
  const options: Options = { ...AJV_OPTIONS, code: { optimize: false, regExp: safeRegExp }, ...overrides };
  const ajv =
    draft === '07'
      ? new Ajv({ ...options, ignoreKeywordsWithRef: true })
      : new (draft === '2020-12' ? Ajv2020 : Ajv2019)(options);
  // Ajv refuses this keyword, which later drafts ignore.
  return withExactKeywords(ajv.removeKeyword('id'));
}
