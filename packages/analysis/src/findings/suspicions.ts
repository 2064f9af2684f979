import { type Diagnostic, memoize } from '@tfshape/core';
import { dereference, type Outline } from '@tfshape/documents';
import { outlineAt } from '@tfshape/validator/internal';
import type { Decoded } from '../files/data-files.js';
import type { Context } from '../run/context.js';
import type { Spotted } from './findings.js';
import { topLevelOf, visitKeys } from './unread.js';

/** What one run would report if no other read the same files. */
export interface Suspicions {
  readonly unread: readonly Diagnostic[];
  readonly missed: readonly Diagnostic[];
  /** Whether the run reads the key that a diagnostic is about. */
  reads(key: Diagnostic): boolean;
  loads(file: string): boolean;
}

function placeKey({ file, line, column }: Pick<Diagnostic, 'file' | 'line' | 'column'>): string {
  return `${file}:${line}:${column}`;
}

/** The places of the keys that a run reads in one text. An anchor or a template can bring one key to many paths. */
function placesRead(context: Pick<Context, 'usage' | 'files' | 'isPartial'>, decoded: Decoded): Set<string> {
  const places = new Set<string>();
  const add = (range: Outline | undefined | { start: number; end: number }): void => {
    const at = range && context.files.trace(decoded.document.source, range);
    if (at) places.add(placeKey({ file: at.source.name, ...at.source.position(at.range.start) }));
  };
  const seen = new Set<Outline>();
  const addAll = (alias: Outline | undefined): void => {
    const node = alias && dereference(alias);
    if (!node || seen.has(node)) return;
    seen.add(node);
    for (const item of node.kind === 'sequence' ? node.items : []) addAll(item);
    for (const { key, value } of node.kind === 'mapping' ? node.members.values() : []) {
      add(key);
      addAll(value);
    }
  };
  if (context.isPartial || decoded.texts.some((text) => context.usage.hasEscaped(text)))
    addAll(decoded.document.outline());
  visitKeys(topLevelOf(context, decoded), {
    read: (site, isWhole) => (isWhole ? addAll(outlineAt(site)?.node) : add(outlineAt(site)?.key)),
  });
  return places;
}

export function suspicionsOf(
  { usage, files, findings, isPartial }: Context,
  unread: readonly Spotted[],
  missed: readonly Spotted[],
): Suspicions {
  const placed = unread.flatMap(({ spot, finding }) => {
    const inFile = findings.inFile(spot);
    return inFile && !findings.has(inFile) ? [{ spot: inFile, finding }] : [];
  });
  const byFile = new Map<string, Decoded[]>();
  for (const decoded of files.decoded)
    if (!byFile.get(decoded.document.source.name)?.push(decoded)) byFile.set(decoded.document.source.name, [decoded]);
  // Texts that code has made have no name, and may come from any file.
  const readIn = memoize((file: string) =>
    (byFile.get(file) ?? []).map((decoded) => placesRead({ usage, files, isPartial }, decoded)),
  );
  return {
    unread: findings.diagnostics(placed),
    missed: findings.diagnostics(missed),
    reads: (key) =>
      usage.escapedFiles.has(key.file) ||
      [...readIn(key.file), ...readIn('')].some((places) => places.has(placeKey(key))),
    loads: (file) => files.loaded.has(file) || files.globOf.has(file),
  };
}

/** The keys that none of the runs reads, and the files that none loads. */
export function unreadKeys(runs: readonly { readonly suspicions: Suspicions }[]): Diagnostic[] {
  const all = runs.map(({ suspicions }) => suspicions);
  const worst = new Map<string, Diagnostic>();
  for (const key of all.flatMap(({ unread }) => unread))
    if (worst.get(placeKey(key))?.severity !== 'error') worst.set(placeKey(key), key);
  const missed = new Map(all.flatMap((run) => run.missed).map((diagnostic) => [diagnostic.file, diagnostic]));
  return [
    ...[...worst.values()].filter((key) => !all.some((run) => run.reads(key))),
    ...[...missed.values()].filter(({ file }) => !all.some((run) => run.loads(file))),
  ];
}
