import { type Location, type Path, printPath } from '@tfshape/core';
import { EACH } from '@tfshape/model';
import type { Context } from '../run/context.js';
import { placeOfArgument } from '../run/expansion.js';
import type { Arguments } from './arguments.js';

/** The arguments of one instance, as they meet the types of its variables. */
export interface Fitting {
  readonly context: Context;
  readonly args: Arguments;
  /** The data converts, so whatever a type refuses is in a part that the data does not show. */
  readonly judgesTypes: boolean;
}

/** The argument that a path starts with. */
export function placeOfInput({ args }: Fitting, [name]: Path): Location | undefined {
  const argument = args.call?.inputs.get(String(name));
  return argument && placeOfArgument(argument);
}

/** `disks[*].size`. */
export function printInputPath(path: Path): string {
  return printPath(path).replaceAll(`["${EACH}"]`, '[*]');
}
