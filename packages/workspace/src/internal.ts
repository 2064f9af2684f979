// For the CLI alone. Nothing here is promised to stay.
export type { InternalOptions } from './context.js';
export type { YamlThread } from './read-ahead.js';
