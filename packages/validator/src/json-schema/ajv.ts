import { createContext, Script } from 'node:vm';
import { lazy } from '@tfshape/core';
import { regexMatches } from '@tfshape/hcl';
import { compilePattern, type Draft, toRe2Pattern } from '@tfshape/model';
import type { Ajv, ErrorObject, Options } from 'ajv';
import * as ajv07 from 'ajv';
import * as ajv2019 from 'ajv/dist/2019.js';
import * as ajv2020 from 'ajv/dist/2020.js';
import { EXACT_KEYWORDS } from './exact-keywords.js';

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

export function safeRegExp(pattern: string): { test(text: string): boolean; toString(): string } {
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

/** What writes code for an Ajv. A bundle holds each draft's module apart, and none takes the code of another. */
export type Codegen = Pick<typeof ajv07, '_' | 'Name'>;

export function codegenOf(draft: Draft): Codegen {
  return { '07': ajv07, '2019-09': ajv2019, '2020-12': ajv2020 }[draft];
}

function instantiate(draft: Draft, options: Options): Ajv {
  if (draft === '07') return new ajv07.Ajv({ ...options, ignoreKeywordsWithRef: true });
  return draft === '2020-12' ? new ajv2020.Ajv2020(options) : new ajv2019.Ajv2019(options);
}

export function createAjv(draft: Draft, overrides: Options = {}): Ajv {
  const options: Options = { ...AJV_OPTIONS, code: { optimize: false, regExp: safeRegExp }, ...overrides };
  const ajv = instantiate(draft, options);
  for (const exact of EXACT_KEYWORDS) ajv.removeKeyword(exact.keyword).addKeyword({ ...exact, errors: false });
  // Ajv refuses this keyword, which later drafts ignore.
  return ajv.removeKeyword('id');
}
