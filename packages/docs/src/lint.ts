import {
  type Code,
  compareText,
  type Diagnostic,
  diagnose,
  findingOf,
  type Source,
  START_OF_FILE,
} from '@tfshape/core';
import { baseName, type Facts, type Item } from './facts.js';

/** Fabric's conventions for variables and outputs. A name from a schema is reported on the README. */
export function lintFacts({ variables, outputs }: Facts, readme: Source): Diagnostic[] {
  const report = ({ declared }: Item, code: Code, message: string): Diagnostic =>
    diagnose(declared?.source ?? readme, declared?.header ?? START_OF_FILE, findingOf(code, message));

  const check = (kind: 'variable' | 'output', items: readonly Item[]): Diagnostic[] =>
    items.flatMap((item, index) => {
      const { name, description, declared } = item;
      const previous = items[index - 1];
      const inMainFile =
        declared &&
        previous?.declared?.source === declared.source &&
        baseName(declared.source.name).endsWith(`${kind}s.tf`);
      return [
        inMainFile &&
          compareText(previous.name, name) > 0 &&
          report(item, 'docs-order', `The ${kind} ${name} belongs before ${previous.name}.`),
        !description.trim() && report(item, 'docs-description', `The ${kind} ${name} has no description.`),
        description.trim() &&
          !description.trim().endsWith('.') &&
          report(item, 'docs-period', `The description of the ${kind} ${name} does not end in a period.`),
      ].filter((found) => typeof found === 'object');
    });

  const untyped = variables
    .filter(({ type }) => !type)
    .map((item) => report(item, 'docs-type', `The variable ${item.name} has no type.`));
  return [...check('variable', variables), ...untyped, ...check('output', outputs)];
}
