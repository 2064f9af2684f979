export { lazy, memoize, memoizeWeakly } from './cache.js';
export type { Diagnostic, Effect, Excerpt, Finding, Severity } from './diagnostic.js';
export { diagnose, InputError, isError, isRejection, obstacle, refusal } from './diagnostic.js';
export { LIMITS, NESTING_MESSAGE } from './limits.js';
export { commonPrefix, type Path, parsePointer, printPath, startsWithPath, toPointer } from './path.js';
export { type Position, type Range, Source, START_OF_FILE } from './source.js';
export { didYouMean, suggest } from './suggest.js';
export { capitalize, compareText, listWords, plural, unwrap } from './text.js';
