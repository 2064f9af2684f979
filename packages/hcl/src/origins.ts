// Origins, and the hooks through which an evaluation is watched. For tfshape's own packages: nothing here is promised to users.
export type { Namespace } from './evaluation/evaluator.js';
export type { Bindings, Frame } from './evaluation/frame.js';
export { type Cell, parseCsv } from './evaluation/functions/csv.js';
export { type FunctionDefinition, scalarFunction } from './evaluation/functions/signature.js';
export { yamlEncode } from './evaluation/functions/yaml-encode.js';
export { hasUnknownTurns, idleTurnOf, type Turn, turnsOf } from './evaluation/loops.js';
export type { Observer, Reach } from './evaluation/observer.js';
export { type Failure, fail, failuresOf, settled, typeFailure, unknownOf, withOrigin } from './evaluation/outcome.js';
export { isOpen, leaveOpen } from './values/data.js';
export * from './values/origin.js';
export { ownerOf, partOf, readOf, restOf } from './values/origin-parts.js';
export { ANY, childType, impliedType, isCollection, isScalar, isSequence, NUMBER } from './values/type.js';
export { convertedType } from './values/unify.js';
export { convert, describeValue, elementsOf, objectValue, stringValue, tupleValue } from './values/value.js';
