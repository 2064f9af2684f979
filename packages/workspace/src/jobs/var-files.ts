import { basename } from 'node:path';
import { type Diagnostic, findingOf, listWords, type Path, printPath, relatedAt, Source } from '@tfshape/core';
import { type Document, placeOf, rangeOf } from '@tfshape/documents';
import { type Data, dataAt, isRecord, UNKNOWN } from '@tfshape/hcl';
import { containsSensitive, type Module, type ModuleInterface } from '@tfshape/model';
import { reportNotes } from '@tfshape/validator';

/** A bottom layer in which every variable is unknown, since the environment or another file may set it. */
export function unknownLayer({ attributes }: ModuleInterface): Document {
  return {
    source: new Source('', ''),
    format: 'tfvars',
    data: Object.fromEntries([...attributes.keys()].map((name) => [name, UNKNOWN])),
    notes: [],
    hasRetyped: false,
    hasUnknown: true,
    outline: () => undefined,
  };
}

/** A reader who is told that "the module" lacks a variable needs to know which one tfshape chose. */
export function withModuleShown(diagnostics: readonly Diagnostic[], { variables }: Module): Diagnostic[] {
  const [first] = variables.values();
  const message = 'The file was paired with the module that has these variables.';
  const related = first && [relatedAt({ source: first.source, range: first.header }, message)];
  return diagnostics.map((found) =>
    found.code === 'unknown-attribute' && found.pointer.lastIndexOf('/') === 0 ? { ...found, related } : found,
  );
}

/** In a file that several modules share, a key is unknown only if none of them takes it. */
export function mergeSharedFindings(file: string, byModule: readonly (readonly Diagnostic[])[]): Diagnostic[] {
  const isUnknownKey = (found: Diagnostic): boolean => found.code === 'unknown-attribute' && found.file === file;
  const dropped = byModule.map((diagnostics) => diagnostics.filter(isUnknownKey).map(({ pointer }) => pointer));
  const isDroppedByAll = ({ pointer }: Diagnostic): boolean =>
    dropped.every((pointers) => pointers.some((outer) => `${pointer}/`.startsWith(`${outer}/`)));
  const all = byModule.flat();
  const unknown = new Map<string, Diagnostic>();
  for (const found of all.filter(isUnknownKey).filter(isDroppedByAll))
    if (!unknown.has(found.pointer) || found.help?.startsWith('Did you mean')) unknown.set(found.pointer, found);
  return [...all.filter((found) => !isUnknownKey(found)), ...unknown.values()];
}

function lostKeys(earlier: Data | undefined, later: Data | undefined, path: Path): Path[] {
  if (!isRecord(earlier) || !isRecord(later)) return [];
  return Object.entries(earlier).flatMap(([key, value]) =>
    Object.hasOwn(later, key) ? lostKeys(value, later[key], [...path, key]) : [[...path, key]],
  );
}

/** Terraform always loads a module's automatic files together, so a key that a later one wipes out never counts. */
export function findWipedKeys(
  layers: readonly Document[],
  module: ModuleInterface,
  disabled: ReadonlySet<string> | undefined,
): Diagnostic[] {
  return layers.flatMap((layer) => {
    const names = isRecord(layer.data) ? Object.keys(layer.data) : [];
    const notes = names.flatMap((name) => {
      const winner = layers.findLast(({ data }) => dataAt(data, [name]) !== undefined) ?? layer;
      const variable = module.attributes.get(name);
      const lost = winner === layer ? [] : lostKeys(dataAt(layer.data, [name]), dataAt(winner.data, [name]), []);
      const [outline, later] = lost.length > 0 ? [layer.outline(), winner.outline()] : [];
      if (!variable || !outline || !later) return [];
      const shown = lost.length > 3 || containsSensitive(variable.shape) ? ['some of its keys'] : lost.map(printPath);
      const finding = findingOf(
        'replaced-value',
        `${basename(winner.source.name)} replaces ${name} as a whole, which wipes out ${listWords(shown, 'and')}.`,
        'Terraform does not merge the values of a variable. Set all its keys in one file.',
      );
      const replacement = { source: winner.source, range: rangeOf(placeOf(later, [name]), 'key') };
      const related = [relatedAt(replacement, 'This is the value that counts.')];
      return { range: rangeOf(placeOf(outline, [name]), 'key'), finding: { ...finding, path: [name], related } };
    });
    return reportNotes(layer.source, notes, disabled);
  });
}
