import { type Path, unwrap } from '@tfshape/core';
import type { Output } from '../shape.js';
import { type Change, change, renamed } from './change.js';
import { findRenames, type Named, onlyIn } from './renames.js';

type Outputs = ReadonlyMap<string, Output>;

function* diffOutput(before: Output, after: Output, path: Path): Generator<Change> {
  // Terraform refuses a caller that passes such a value on without marking it too.
  for (const mark of ['sensitive', 'ephemeral'] as const) {
    if (after[mark] && !before[mark]) yield change(path, 'major', 'output', `Is now ${mark}.`);
    if (before[mark] && !after[mark]) yield change(path, 'minor', 'output', `Is no longer ${mark}.`);
  }
  if (before.deprecated !== after.deprecated) {
    const message = after.deprecated ? `Deprecated: ${unwrap(after.deprecated)}` : 'Is no longer deprecated.';
    yield change(path, before.deprecated ? 'patch' : 'minor', 'output', message);
  }
  if (before.description !== after.description) yield change(path, 'patch', 'output', 'The description changed.');
}

export function* diffOutputs(before: Outputs, after: Outputs): Generator<Change> {
  const named = ([name, { description }]: [string, Output]): Named => ({ name, description });
  const added = onlyIn(after, before);
  const renames = findRenames(onlyIn(before, after).map(named), added.map(named));
  for (const [name, old] of before) {
    const newName = renames.get(name) ?? name;
    const now = after.get(newName);
    if (newName !== name) yield renamed(['output', name], 'output', newName);
    if (now) yield* diffOutput(old, now, ['output', newName]);
    else yield change(['output', name], 'major', 'output', 'Removed.');
  }
  const newNames = new Set(renames.values());
  for (const [name] of added) if (!newNames.has(name)) yield change(['output', name], 'minor', 'output', 'Added.');
}
