export { namesRead, parseCode, printCode, variablesRead } from './code.js';
export { type Aspect, BUMPS, type Bump, type Change, isAtLeast, requiredBump } from './diff/change.js';
export { diffInterfaces } from './diff/diff.js';
export { diffModules, diffTrees, type Tree, type TreeComparison } from './diff/trees.js';
export { conditionsOf, keywordsFor, withDerivedKeywords, withoutDerivedKeywords } from './keywords/derive.js';
export { allowedValues, allowsNull, isNotNull, listedValues, sameKeywords } from './keywords/facts.js';
export { compilePattern, escapePattern, toRe2Pattern } from './keywords/pattern.js';
export { type PresenceRule, presenceRule } from './keywords/presence.js';
export { describeConstraint, describeKeywords } from './keywords/words.js';
export { META_ARGUMENTS } from './module/calls.js';
export { SENSITIVE_MARK } from './module/comments.js';
export { declarationOf } from './module/declaration-of.js';
export { isConfigurationFile, isOverride, mayDecode, moduleFilesIn, pathIn } from './module/files.js';
export type { Argument, Call, Module, ModuleBlock } from './module/module.js';
export { type PrintedModule, printModule, printVariable } from './module/print-module.js';
export {
  loadModuleFrom,
  parseModule,
  readModule,
  skimCalls,
  skimModule,
  skimVariables,
} from './module/read-module.js';
export { constantText, isTrue, providerOf, readRequirements } from './module/requirements.js';
export { printTypeOutline } from './module/type-constraint.js';
export {
  ANY_STEP,
  canMatch,
  isPath,
  matchesPattern,
  matchingSteps,
  type PathPattern,
  type PatternStep,
  parsePathPattern,
  pathsMatching,
  patternsIn,
  printPathPattern,
} from './path-pattern.js';
export { bundleSchema, RedirectedSource, type SchemaDocument, type SchemaFetcher } from './schema/bundle.js';
export { withDefaultNotes } from './schema/default-notes.js';
export {
  type Draft,
  draftOf,
  encodePointer,
  followRef,
  forEachSubschema,
  isSchemaObject,
  isTerraformSchema,
  type JsonSchema,
  mapSubschemas,
  metaSchemaAt,
  type SchemaObject,
  withoutKeywords,
} from './schema/json-schema.js';
export { limitedTo } from './schema/outputs.js';
export { invalidSchema, parseSchema } from './schema/parse.js';
export { printSchema, toJsonSchema } from './schema/print.js';
export { readSchema, schemaDocument } from './schema/read.js';
export { assertSound } from './schema/soundness.js';
export { hasWithheldDefaults, withoutRequiring, withoutSensitiveDefaults } from './schema/withhold.js';
export {
  hiddenTexts,
  isEmpty,
  isSensitive,
  REDACTED,
  redact,
  redactWords,
  type SensitiveDefault,
  sensitiveDefaults,
  withEphemeralAsSensitive,
  withRedactedDefaults,
} from './sensitive.js';
export type {
  Attribute,
  Code,
  Condition,
  Constraint,
  ModuleInterface,
  ObjectShape,
  Output,
  ProviderRequirement,
  Requirements,
  Shape,
  Variable,
} from './shape.js';
export {
  canResolveToNull,
  childShape,
  childShapes,
  containsSensitive,
  EACH,
  isVariable,
  mapConstraints,
  printShapePath,
  shapeAt,
  typeOf,
  walkShapes,
} from './shape.js';
