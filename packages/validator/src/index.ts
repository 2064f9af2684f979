export { CODES } from './codes.js';
export type { Document, Format } from './documents/document.js';
export { type ModuleCall, readConfigurationAsValues, readModuleCalls } from './documents/module-call.js';
export {
  type Entry,
  holdsOnlyAnchors,
  type Mapping,
  type Outline,
  placeOf,
  rangeOf,
  type Sequence,
} from './documents/outline.js';
export { printYaml } from './documents/print-yaml.js';
export { type FileFormat, formatOf, readDocument } from './documents/read.js';
export { parsePlainYaml, readYaml } from './documents/yaml.js';
export type { Precompiled } from './json-schema/ajv.js';
export { reportNotes } from './report/reporter.js';
export type { Advisor, Check, CodeDescription, Complaint, Rule, RuleSet } from './terraform/rules.js';
export { ifKnown } from './terraform/rules.js';
export type { AcceptedInput, DocumentOptions, Report, Result, TextOptions, ValidatorOptions } from './validator.js';
export { diagnosticKey, Validator } from './validator.js';
