import { type Path, unwrap } from '@tfshape/core';
import { formatHcl, isIdentifier, printBlock, printComment, printData, printString } from '@tfshape/hcl';
import { namesRead, parseCode, printCode, stringCode, variablesRead } from '../code.js';
import { withoutDerivedKeywords } from '../keywords/derive.js';
import { constraintToCondition } from '../keywords/to-condition.js';
import { describeConstraint } from '../keywords/words.js';
import {
  type Code,
  type Condition,
  containsSensitive,
  type ModuleInterface,
  printShapePath,
  type Shape,
  type Variable,
  walkShapes,
} from '../shape.js';
import { RESERVED_NAMES } from './calls.js';
import { SENSITIVE_MARK } from './comments.js';
import { ReadGraph } from './read-graph.js';
import { printTypeConstraint } from './type-constraint.js';

export interface PrintedModule {
  /** The content of `variables.tf`, in `terraform fmt` layout. */
  readonly text: string;
  /** What Terraform's language cannot say, each in a sentence. */
  readonly omitted: readonly string[];
}

export interface VariableStyle {
  readonly validations?: readonly Condition[] | undefined;
  /** Mark a variable sensitive when only a part of it is. Terraform cannot mark the part alone. */
  readonly spreadSensitivity?: boolean;
}

function attributeComment({ description, sensitive }: Shape): string {
  const lines = [description && unwrap(description), sensitive && SENSITIVE_MARK].filter(Boolean);
  return lines.length > 0 ? `${printComment(lines.join('\n'))}\n` : '';
}

function printValidation({ test, message }: Condition): string {
  return printBlock('validation', [`condition = ${printCode(test)}`, `error_message = ${printCode(message)}`]);
}

/** Indentation is left to `formatHcl`. */
export function printVariable(
  name: string,
  variable: Variable,
  { validations = [], spreadSensitivity = true }: VariableStyle = {},
): string {
  const { shape } = variable;
  return printBlock(`variable ${printString(name)}`, [
    shape.description === undefined ? undefined : `description = ${printString(shape.description)}`,
    `type = ${printTypeConstraint(shape, attributeComment)}`,
    variable.required ? undefined : `default = ${printData(variable.default)}`,
    variable.nullable ? undefined : 'nullable = false',
    shape.sensitive || (spreadSensitivity && containsSensitive(shape)) ? 'sensitive = true' : undefined,
    variable.ephemeral ? 'ephemeral = true' : undefined,
    shape.deprecated === undefined ? undefined : `deprecated = ${printString(shape.deprecated)}`,
    ...validations.map(printValidation),
  ]);
}

function isVariableName(name: string): boolean {
  return isIdentifier(name) && !RESERVED_NAMES.includes(name);
}

/** A `variables.tf` for this interface, with a validation block for each condition and constraint. */
export function printModule(original: ModuleInterface): PrintedModule {
  const module = withoutDerivedKeywords(original);
  const validations = new Map<string, Condition[]>();
  const graph = new ReadGraph();
  const addValidation = (owner: string, condition: Condition): void => {
    graph.add(owner, variablesRead([condition], module.locals));
    validations.set(owner, [...(validations.get(owner) ?? []), condition]);
  };
  const variables = [...module.attributes].filter(([name]) => isVariableName(name));
  const omitted = [...module.attributes.keys()]
    .filter((name) => !isVariableName(name))
    .map((name) => `${printString(name)} cannot be the name of a variable.`);

  for (const [name, { conditions }] of variables) {
    for (const condition of conditions) addValidation(name, condition);
  }
  const addConstraints = (shape: Shape, path: Path): void => {
    for (const constraint of shape.constraints) {
      const condition = constraintToCondition(module, path, constraint.keywords);
      if (condition === true) continue;
      const message = describeConstraint(constraint, printShapePath(path));
      const code = typeof condition === 'string' ? (parseCode(condition).result as Code) : undefined;
      const reads = [...namesRead(code ? [code] : [], 'var', module.locals)].reverse();
      const owner = reads.every(isVariableName)
        ? reads.find(
            (name) =>
              !graph.reaches(
                reads.filter((other) => other !== name),
                name,
              ),
          )
        : undefined;
      if (code && owner) addValidation(owner, { test: code, message: stringCode(message) });
      else omitted.push(`No validation block can say this: ${message}`);
    }
  };
  for (const [shape, path] of walkShapes(module)) addConstraints(shape, path);

  const blocks = variables.map(([name, variable]) =>
    printVariable(name, variable, { validations: validations.get(name) }),
  );
  if (module.locals.size > 0)
    blocks.push(
      printBlock(
        'locals',
        [...module.locals].map(([name, code]) => `${name} = ${printCode(code)}`),
      ),
    );
  return { text: formatHcl(blocks.map((block) => `${block}\n`).join('\n')), omitted };
}
