import type { Location, Path } from '@tfshape/core';
import { type Expression, literalString } from '@tfshape/hcl';
import type { Module } from './module.js';

function withoutOptional(type: Expression | undefined): Expression | undefined {
  return type?.kind === 'call' && type.name === 'optional' ? type.args[0] : type;
}

/**
 * Where a path of the interface is declared: the variable's header, or the attribute's name in its type.
 * A step into a collection may be any key or index, and stays at the collection. So does any step into `any`.
 */
export function declarationOf(module: Module, [name, ...steps]: Path): Location | undefined {
  const variable = name === undefined ? undefined : module.variables.get(String(name));
  if (!variable) return undefined;
  const argument = variable.arguments.get('type');
  let found: Location = { source: variable.source, range: variable.header };
  let type = argument?.value;
  for (const step of steps) {
    if (!argument || type?.kind !== 'call') break;
    const [inner] = type.args;
    if (inner?.kind === 'object') {
      const item = inner.items.find(({ key }) => literalString(key) === String(step));
      if (!item) return undefined;
      found = { source: argument.source, range: item.key };
      type = withoutOptional(item.value);
    } else {
      type = inner?.kind === 'tuple' ? inner.items[Number(step)] : inner;
    }
  }
  return found;
}
