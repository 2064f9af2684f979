import { findingOf, type Path, printPath, type Source } from '@tfshape/core';
import { Evaluator, type Expression, literalString } from '@tfshape/hcl';
import { type Built, originOf } from '@tfshape/hcl/origins';
import { childShape, EACH, type Shape } from '@tfshape/model';
import { droppedKeysOf, FitWalk, writtenKeyOf } from '@tfshape/validator/internal';
import { adviseOnKey } from '../findings/dropped.js';
import { printInputPath } from '../findings/fitting.js';
import type { Context } from '../run/context.js';

/** A part of a variable's type. */
interface Declared {
  readonly source: Source;
  readonly shape: Shape;
  readonly path: Path;
}

function reportDropped(context: Context, source: Source, object: Built, path: Path, name: string): void {
  const key = writtenKeyOf(object, name);
  if (!key) return;
  const { help, remedy } = adviseOnKey(context.root.interface, object, [...path, name]);
  const message = `The default of ${printInputPath(path)} sets ${printPath([name])}, which its type does not have and so drops.`;
  context.findings.add(
    { source, range: key.range, path: [...path, name] },
    { ...findingOf('unknown-attribute', message, help), remedy: remedy?.kind === 'rename' ? remedy : undefined },
  );
}

function checkDefault(context: Context, fallback: Expression, { source, shape, path }: Declared): void {
  if (fallback.kind === 'literal') return;
  const origin = originOf(new Evaluator({ observer: {} }).evaluate(fallback, undefined, { source }));
  if (context.root.interface.attributes.get(String(path[0]))?.shape.sensitive) context.secrecy.hide(origin);
  const walk = new FitWalk((part, fit) => {
    if (part.kind !== 'built') return;
    for (const name of droppedKeysOf(part, fit)) reportDropped(context, source, part, fit.path, name);
  });
  walk.walk(origin, { shape, path, isSure: true });
}

/** Looks through a type constraint for the defaults of its `optional` attributes. */
function checkType(context: Context, type: Expression | undefined, declared: Declared): void {
  if (type?.kind !== 'call') return;
  const [argument, fallback] = type.args;
  const enter = (inner: Expression | undefined, step: string): void => {
    const shape = childShape(declared.shape, step);
    if (shape) checkType(context, inner, { ...declared, shape, path: [...declared.path, step] });
  };
  if (type.name === 'optional') {
    if (fallback) checkDefault(context, fallback, declared);
    checkType(context, argument, declared);
  } else if (argument?.kind === 'object') {
    for (const { key, value } of argument.items) enter(value, literalString(key) ?? '');
  } else {
    enter(argument, EACH);
  }
}

/** Reports the keys of defaults that their own types drop. */
export function reportCutDefaults(context: Context): void {
  for (const [name, { shape }] of context.root.interface.attributes) {
    const args = context.root.variables.get(name)?.arguments;
    const [type, fallback] = [args?.get('type'), args?.get('default')];
    if (fallback) checkDefault(context, fallback.value, { source: fallback.source, shape, path: [name] });
    if (type) checkType(context, type.value, { source: type.source, shape, path: [name] });
  }
}
