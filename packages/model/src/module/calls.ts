import { Evaluator, type Expression, FUNCTIONS, literalString, UNKNOWN_VALUE } from '@tfshape/hcl';
import type { Argument, Call, ModuleBlock } from './module.js';

/** The arguments of a `module` block that belong to Terraform, and that no variable may be named after. */
export const RESERVED_NAMES: readonly string[] = [
  'source',
  'version',
  'provider',
  'providers',
  'count',
  'for_each',
  'lifecycle',
  'depends_on',
  'locals',
];

/** The arguments of a `module` block that belong to Terraform. */
export const META_ARGUMENTS: readonly string[] = [...RESERVED_NAMES, 'ignore_nested_deprecations'];

type Result = ReturnType<Evaluator['evaluate']>;

/** Locals that lead through more locals than this are taken as unknown, which spares the stack. */
const MAX_LOCAL_DEPTH = 32;

/** The string that an expression gives from literals and locals alone. */
function constantString(expression: Expression | undefined, locals: ReadonlyMap<string, Argument>): string | undefined {
  if (!expression || expression.kind === 'literal') return literalString(expression);
  const results = new Map<string, Result>();
  let depth = 0;
  const resolve = (root: string, name: string | undefined): Result => {
    const local = root === 'local' && name !== undefined ? locals.get(name) : undefined;
    if (!local || depth > MAX_LOCAL_DEPTH) return UNKNOWN_VALUE;
    if (!results.has(local.name)) {
      // A local that leads back to itself finds this.
      results.set(local.name, UNKNOWN_VALUE);
      depth++;
      results.set(local.name, evaluator.evaluate(local.value));
      depth--;
    }
    return results.get(local.name) ?? UNKNOWN_VALUE;
  };
  const evaluator = new Evaluator({ resolve, functions: FUNCTIONS });
  const { data } = evaluator.evaluate(expression);
  return typeof data === 'string' ? data : undefined;
}

export function readCall(name: string, block: ModuleBlock, locals: ReadonlyMap<string, Argument>): Call {
  const address = block.arguments.get('source');
  const escaped = block.blocks.flatMap((inner) => (inner.type === '_' ? [...inner.arguments] : []));
  return {
    name,
    block,
    address: constantString(address?.value, locals),
    addressAt: address
      ? { source: address.source, range: address.value }
      : { source: block.source, range: block.header },
    version: constantString(block.arguments.get('version')?.value, locals),
    inputs: new Map([...[...block.arguments].filter(([key]) => !META_ARGUMENTS.includes(key)), ...escaped]),
  };
}
