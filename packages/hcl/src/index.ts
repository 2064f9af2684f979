export { type Environment, Evaluator, evaluateConstant } from './evaluation/evaluator.js';
export type { Bindings } from './evaluation/frame.js';
export { FUNCTIONS } from './evaluation/functions/index.js';
export { isRe2Pattern, regexMatches } from './evaluation/functions/regex.js';
export { type FunctionTable, refuse } from './evaluation/functions/signature.js';
export { isRealDateTime } from './evaluation/functions/time.js';
export { required } from './evaluation/operators.js';
export type { Outcome } from './evaluation/outcome.js';
export type {
  Attribute,
  BinaryOperator,
  Block,
  Body,
  Expression,
  ExpressionOf,
  HclFile,
  SyntaxProblem,
} from './syntax/ast.js';
export { attributeNamed, literalString, ungroup } from './syntax/ast.js';
export { formatHcl } from './syntax/format.js';
export { parseJson } from './syntax/json-parser.js';
export { isIdentifier } from './syntax/lexer.js';
export { parseExpression, parseHcl, parseTemplateText } from './syntax/parser.js';
export {
  printAccess,
  printBlock,
  printComment,
  printData,
  printDataInline,
  printKey,
  printObject,
  printString,
} from './syntax/print.js';
export { attempt, type Parsed, problemFinding, stop, stopAtLimit } from './syntax/problem.js';
export { type Reference, referencesOf, subexpressions } from './syntax/references.js';
export { Conversion, type ConversionIssue, convertData, scalarText } from './values/convert.js';
export {
  childrenOf,
  containsUnknown,
  type Data,
  type DataRecord,
  dataAt,
  dataEquals,
  isList,
  isNumeric,
  isRecord,
  mapChildren,
  member,
  normalize,
  setMember,
  toPlain,
  UNKNOWN,
} from './values/data.js';
export { printJson } from './values/json.js';
export { parseNumber, WideNumber } from './values/number.js';
export {
  BOOL,
  collectionType,
  describeType,
  type ObjectType,
  objectType,
  PRIMITIVES,
  STRING,
  type Type,
  tupleType,
} from './values/type.js';
export { literalValue, membersOf, typedValue, UNKNOWN_VALUE, type Value } from './values/value.js';
