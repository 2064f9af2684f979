export { composeDocument, retypedText } from './compose.js';
export { type Document, type Format, type Note, placeIn, unreadableDocument } from './document.js';
export { ExpressionOutliner } from './expression.js';
export {
  dereference,
  type Entry,
  holdsOnlyAnchors,
  isBlank,
  type Mapping,
  mappingOf,
  type Outline,
  type Place,
  placeOf,
  rangeOf,
  type Scalar,
  type Sequence,
} from './outline.js';
export { printYaml } from './print-yaml.js';
export { type FileFormat, formatOf, isTfvars, readDocument } from './read.js';
export { findText, outlineStandard, parseStandard } from './standard.js';
export { parsePlainYaml, readYaml } from './yaml.js';
