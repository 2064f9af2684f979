export type { CodeDescription } from '@tfshape/core';
export type { Document, Format } from '@tfshape/documents';
export {
  type Entry,
  type FileFormat,
  formatOf,
  holdsOnlyAnchors,
  type Mapping,
  type Outline,
  placeOf,
  printYaml,
  rangeOf,
  readDocument,
  readYaml,
  type Sequence,
} from '@tfshape/documents';
export type { Precompiled } from './json-schema/ajv.js';
export { type ModuleCall, readConfigurationAsValues, readModuleCalls } from './module-call.js';
export type { InputSummary, Migration, MigrationContext, Plugin, SourceMatch } from './plugin.js';
export { reportNotes } from './report/reporter.js';
export type { AbsenceCheck, Advisor, Check, Complaint, Rule, RuleSet } from './terraform/rules.js';
export { ifKnown } from './terraform/rules.js';
export type { AcceptedInput, DocumentOptions, Report, Result, TextOptions, ValidatorOptions } from './validator.js';
export { diagnosticKey, Validator } from './validator.js';
