import { findingOf, type Path, printPath, type Source } from '@tfshape/core';
import { Evaluator, type Expression, literalString } from '@tfshape/hcl';
import { originOf } from '@tfshape/hcl/origins';
import { childShape, EACH, type Shape } from '@tfshape/model';
import { droppedKeysOf, FitWalk, guessIntendedKey, writtenKeyOf } from '@tfshape/validator/internal';
import type { Context } from '../run/context.js';

function checkDefault(context: Context, source: Source, fallback: Expression, shape: Shape, path: Path): void {
  const walk = new FitWalk((origin, fit) => {
    for (const name of droppedKeysOf(origin, fit)) {
      const key = origin.kind === 'built' ? writtenKeyOf(origin, name) : undefined;
      const holder = Object.fromEntries(
        [...(origin.kind === 'built' ? origin.members.keys() : [])].map((other) => [other, null]),
      );
      const { help, remedy } = guessIntendedKey(context.root.interface, {}, [...fit.path, name], holder);
      const finding = findingOf(
        'unknown-attribute',
        `This default sets ${printPath([name])}, which its own type does not have and so drops.`,
        help,
      );
      if (key)
        context.findings.add(
          { source, range: key.range, path: [...fit.path, name] },
          { ...finding, remedy: remedy?.kind === 'rename' ? remedy : undefined },
        );
    }
  });
  if (fallback.kind === 'literal') return;
  const origin = originOf(new Evaluator({ observer: {} }).evaluate(fallback, undefined, { source }));
  if (context.root.interface.attributes.get(String(path[0]))?.shape.sensitive) context.secrecy.hide(origin);
  walk.walk(origin, { shape, path, isSure: true });
}

/** Looks through a type constraint for the defaults of its `optional` attributes. */
function checkType(
  context: Context,
  source: Source,
  type: Expression | undefined,
  shape: Shape | undefined,
  path: Path,
): void {
  if (type?.kind !== 'call' || !shape) return;
  const [argument, fallback] = type.args;
  if (type.name === 'optional') {
    if (fallback) checkDefault(context, source, fallback, shape, path);
    checkType(context, source, argument, shape, path);
  } else if (argument?.kind === 'object') {
    for (const { key, value } of argument.items) {
      const name = literalString(key) ?? '';
      checkType(context, source, value, childShape(shape, name), [...path, name]);
    }
  } else {
    checkType(context, source, argument, childShape(shape, EACH), [...path, EACH]);
  }
}

/** Reports the keys of defaults that their own types drop. */
export function reportCutDefaults(context: Context): void {
  for (const [name, block] of context.root.variables) {
    const shape = context.root.interface.attributes.get(name)?.shape;
    const [type, fallback] = [block.arguments.get('type'), block.arguments.get('default')];
    if (shape && fallback) checkDefault(context, fallback.source, fallback.value, shape, [name]);
    if (type) checkType(context, type.source, type.value, shape, [name]);
  }
}
