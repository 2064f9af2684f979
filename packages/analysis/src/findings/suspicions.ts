import { compareText, type Diagnostic, groupBy, type Host, lazy, memoize, type Range } from '@tfshape/core';
import { type Document, dereference, type Outline } from '@tfshape/documents';
import type { Origin, Site } from '@tfshape/hcl/origins';
import { documentOf, outlineAt } from '@tfshape/validator/internal';
import { traceText } from '../files/rendered.js';
import type { Context } from '../run/context.js';
import type { Marks } from '../usage/marks.js';
import type { Spotted } from './findings.js';
import { topLevelOf, visitKeys } from './levels.js';

/** A text that a run has decoded. */
interface Text {
  readonly document: Document;
  readonly site: Site;
  /** Its origin, if code has made it. */
  readonly madeBy: Origin | undefined;
  readonly isAllRead: boolean;
}

/** Gives one name to all the paths that links lead to a file by. */
type RealName = (file: string) => string;

function placeKey(realName: RealName, { file, line, column }: Pick<Diagnostic, 'file' | 'line' | 'column'>): string {
  return `${realName(file)}:${line}:${column}`;
}

function fileOfText({ document }: Text): string {
  return document.source.name;
}

function realNamesOn(host: Host): RealName {
  return memoize((file: string) => file && (host.realPath(file) ?? file));
}

// It stands outside the class, so that what it returns holds on to no more of a run than its arguments.
function lazilyByFile<T>(items: readonly T[], fileOf: (item: T) => string, realName: RealName): () => Map<string, T[]> {
  return lazy(() => groupBy(items, (item) => realName(fileOf(item))));
}

/** The places of the keys that a run reads in one text. An anchor or a template can bring one key to many paths. */
function placesRead(text: Text, marks: ReadonlyMap<Site, Marks>, realName: RealName): Set<string> {
  const { source, outline } = text.document;
  const places = new Set<string>();
  const add = (range: Range | undefined): void => {
    const at = range && (text.madeBy ? traceText(text.madeBy, source.text, range) : { source, range });
    if (at) places.add(placeKey(realName, { file: at.source.name, ...at.source.position(at.range.start) }));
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
  if (text.isAllRead) addAll(outline());
  visitKeys(topLevelOf(marks, text), {
    read: (site, isWhole) => (isWhole ? addAll(outlineAt(site)?.node) : add(outlineAt(site)?.key)),
  });
  return places;
}

/** What one run would report if no other read the same files. It keeps little of the run, since there may be hundreds. */
export class Suspicions {
  readonly unread: readonly Diagnostic[];
  readonly missed: readonly Diagnostic[];
  readonly #realName: RealName;
  readonly #marks = new Map<Site, Marks>();
  /** By file. Texts that code has made have no name, and may come from any. */
  readonly #texts: () => ReadonlyMap<string, readonly Text[]>;
  readonly #escaped: () => ReadonlyMap<string, unknown>;
  readonly #loaded: ReadonlySet<string>;
  readonly #placesReadIn = memoize(
    (file: string) =>
      new Set((this.#texts().get(file) ?? []).flatMap((text) => [...placesRead(text, this.#marks, this.#realName)])),
  );

  constructor(
    { usage, files, findings, isPartial, idleCode, surroundings }: Context,
    unread: readonly Spotted[],
    missed: readonly Spotted[],
  ) {
    const placed = unread.flatMap(({ spot, finding }) => {
      const inFile = findings.inFile(spot);
      return inFile && !findings.has(inFile) ? [{ spot: inFile, finding }] : [];
    });
    this.unread = findings.diagnostics(placed);
    this.missed = findings.diagnostics(missed);
    this.#realName = realNamesOn(surroundings.host);
    this.#loaded = new Set([...files.loaded, ...files.globOf.keys()]);
    usage.marks.forEach((marks, site) => void (documentOf(site) && this.#marks.set(site, marks)));
    const texts = files.decoded.map(({ document, site, texts: origins }) => ({
      document,
      site,
      madeBy: files.originOf(document.source),
      isAllRead: isPartial || idleCode.hasSkipped || origins.some((origin) => usage.hasEscaped(origin)),
    }));
    this.#texts = lazilyByFile(texts, fileOfText, this.#realName);
    this.#escaped = lazilyByFile([...usage.escapedFiles], String, this.#realName);
  }

  /** Whether the run reads the key that a diagnostic is about. */
  reads(key: Diagnostic): boolean {
    const [file, place] = [this.#realName(key.file), this.placeOf(key)];
    return this.#escaped().has(file) || this.#placesReadIn(file).has(place) || this.#placesReadIn('').has(place);
  }

  placeOf(key: Diagnostic): string {
    return placeKey(this.#realName, key);
  }

  loads(file: string): boolean {
    return this.#loaded.has(file);
  }
}

/** The keys that none of the runs reads, and the files that none loads. */
export function unreadKeys(runs: readonly { readonly suspicions: Suspicions }[]): Diagnostic[] {
  const all = runs.map(({ suspicions }) => suspicions);
  const worst = new Map<string, Diagnostic>();
  for (const run of all)
    for (const key of run.unread)
      if (worst.get(run.placeOf(key))?.severity !== 'error') worst.set(run.placeOf(key), key);
  const missed = new Map(all.flatMap((run) => run.missed).map((diagnostic) => [diagnostic.file, diagnostic]));
  return [
    ...[...worst.values()].filter((key) => !all.some((run) => run.reads(key))),
    ...[...missed.values()].filter(({ file }) => !all.some((run) => run.loads(file))),
  ];
}

/** More places than this with one unread key make it a convention of the files, and no slip of each. */
const MAX_ALIKE = 5;

/** Lets one warning stand for a key that is unread in many places. */
export function withoutConventions(unread: readonly Diagnostic[]): Diagnostic[] {
  const mayBeConvention = ({ code, severity }: Diagnostic): boolean => code === 'unread-key' && severity === 'warning';
  const alike = groupBy(unread.filter(mayBeConvention), ({ message }) => message);
  const first = (keys: Diagnostic[]): Diagnostic => ({
    ...keys.reduce((a, b) => ((compareText(a.file, b.file) || a.line - b.line) <= 0 ? a : b)),
    help: `The same key is unread in ${keys.length - 1} other places. If another tool reads it, turn unread-key off for these files.`,
  });
  return [
    ...unread.filter((key) => !mayBeConvention(key)),
    ...[...alike.values()].flatMap((keys) => (keys.length > MAX_ALIKE ? first(keys) : keys)),
  ];
}
