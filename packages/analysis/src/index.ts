export { placeOfValue } from './findings/arguments.js';
export { repeatedKey } from './findings/repeated-key.js';
export { unreadKeys, withoutConventions } from './findings/suspicions.js';
export { type Library, libraryIn } from './library.js';
export { type GeneratedCode, type Lint, lintModule } from './lint/lint.js';
export {
  comparePreviews,
  type Move,
  type PreviewChanges,
  type ResourceChange,
  type Side,
  type ValueChange,
} from './preview/compare.js';
export { type Preview, type PreviewedResource, type PreviewOptions, previewConfiguration } from './preview/preview.js';
export { type Run, runConfiguration } from './run/run.js';
export { findDrift } from './schemas/drift.js';
export { type InferredSchema, inferSchema } from './schemas/infer.js';
export { type Reading, readingsOf } from './schemas/readings.js';
export type { Callee, RunOptions, Surroundings, Unchecked } from './surroundings.js';
