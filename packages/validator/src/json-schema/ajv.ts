import { createContext, Script } from 'node:vm';
import { lazy } from '@tfshape/core';
import { regexMatches } from '@tfshape/hcl';
import { isSchemaObject, type JsonSchema, toRe2Pattern } from '@tfshape/model';
import { Ajv, type ErrorObject, type Options } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';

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

export class SlowPatternError extends Error {
  constructor(pattern: string) {
    super(
      `The pattern ${pattern} takes more than ${BACKTRACKING_MILLISECONDS} ms on a value of this file, which is the limit.`,
    );
  }
}

const timedTest = lazy(() => ({ script: new Script('test()'), context: createContext({}) }));

/** Lookarounds and backreferences need JavaScript's own engine, which can take for ever. */
function backtracking(pattern: string): (text: string) => boolean {
  const regex = new RegExp(pattern, /\\[pu]\{/.test(pattern) ? 'u' : '');
  return (text) => {
    const { script, context } = timedTest();
    context.test = (): boolean => regex.test(text);
    try {
      return script.runInContext(context, { timeout: BACKTRACKING_MILLISECONDS });
    } catch {
      throw new SlowPatternError(pattern);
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
  multipleOfPrecision: 9,
};

function draftOf(schema: JsonSchema): string | undefined {
  return /2019-09|2020-12/.exec((isSchemaObject(schema) && schema.$schema) || '')?.[0];
}

export function isDraft07(schema: JsonSchema): boolean {
  return draftOf(schema) === undefined;
}

/** An Ajv for the draft that the schema names, draft-07 by default. */
export function createAjv(schema: JsonSchema, overrides: Options = {}): Ajv {
  const options: Options = {
    ...AJV_OPTIONS,
    meta: /"\$ref":"https?:\/\/json-schema\.org/.test(JSON.stringify(schema)),
    code: { optimize: false, regExp: safeRegExp },
    ...overrides,
  };
  const ajv = isDraft07(schema)
    ? new Ajv({ ...options, ignoreKeywordsWithRef: true })
    : new (draftOf(schema) === '2020-12' ? Ajv2020 : Ajv2019)(options);
  // Ajv refuses this keyword, which later drafts ignore.
  return ajv.removeKeyword('id');
}
