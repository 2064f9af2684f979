export { unreadKeys } from './findings/suspicions.js';
export { type Run, runConfiguration } from './run/run.js';
export type { Callee, RunOptions, Surroundings, Unchecked } from './surroundings.js';
