import { ProviderSchema, printResource } from '@tfshape/codegen';
import { loadSource } from '@tfshape/core/node';
import { isIdentifier } from '@tfshape/hcl';
import { type ExitCode, UsageError } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';

/** A few large providers together print far more than any input file holds. */
const MAX_SCHEMA_BYTES = 256 * 2 ** 20;

interface Flags extends OutputFlags {
  readonly providerSchema: string;
  readonly name?: string;
  readonly only?: readonly string[];
  readonly except?: readonly string[];
  readonly set?: readonly string[];
}

function parseAssignment(assignment: string): [string, string] {
  const [, path, expression] = /^([^=]+)=(.+)$/s.exec(assignment) ?? [];
  if (path === undefined || expression === undefined)
    throw new UsageError(`--set takes path=expression, and got ${assignment}.`);
  return [path.trim(), expression];
}

export function run(type: string, flags: Flags): ExitCode {
  const { name, only, except } = flags;
  if (name !== undefined && !isIdentifier(name)) throw new UsageError(`${name} cannot be the name of a variable.`);
  const set = new Map(flags.set?.map(parseAssignment));
  const schema = new ProviderSchema(loadSource(flags.providerSchema, MAX_SCHEMA_BYTES));
  return emit(printResource(schema, type, { name, only, except, set }), flags);
}
