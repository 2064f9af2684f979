import {
  type Finding,
  findingOf,
  type Location,
  nearNames,
  type Path,
  printPath,
  type Remedy,
  relatedNames,
  renameRemedy,
  suggest,
} from '@tfshape/core';
import { holdsOnlyAnchors } from '@tfshape/documents';
import { childrenOf, type Data, type DataRecord, dataAt, isList, isRecord, member } from '@tfshape/hcl';
import { EVERY, type Site } from '@tfshape/hcl/origins';
import { locate, outlineAt } from '@tfshape/validator/internal';
import type { Decoded } from '../files/data-files.js';
import type { Context } from '../run/context.js';
import { declarationOfAccepted, type Marks } from '../usage/marks.js';
import { nameOf } from './culprits.js';
import { printPlace, type Spotted } from './findings.js';
import { Readers } from './readers.js';

/** A key that one run does not read. */
export interface UnreadKey extends Spotted {
  /** The site that it was probably meant to be. */
  readonly meant: Site | undefined;
}

/** A mapping or a list on the way down a document. */
export interface Level {
  readonly data: Data;
  readonly site: Site;
  readonly readers: Readers;
  readonly parent: Level | undefined;
}

export interface KeyVisitor {
  unread?(level: Level, keys: readonly string[]): void;
  /** With `isWhole`, so are all its parts. */
  read?(site: Site, isWhole: boolean): void;
}

/** By convention these are remarks, or belong to another tool. */
const REMARK = /^(?:x-|[._#$]|\/\/)/;
const ENVIRONMENT =
  /^(?:dev|development|test|testing|qa|uat|stage|staging|stg|preprod|nonprod|prod|prd|production|sandbox|default)$/i;
const MAX_LEVELS_OFF = 3;
const MAX_SEARCHED = 500;
/** Advice takes a search for each key, and no report shows more than this of one file. */
const MAX_JUDGED = 5000;

/** Sorts the keys of a document into those that are read and those that are not. It enters only what is read. */
export function visitKeys(level: Level, visitor: KeyVisitor): void {
  const { data, site, readers } = level;
  if (readers.isUsedWhole) return void visitor.read?.(site, true);
  const isByName =
    isRecord(data) &&
    (readers.marks.some(({ asked }) => asked) || readers.objectAcceptances.length > 0) &&
    !readers.isTable;
  const unread: string[] = [];
  for (const [step, child] of childrenOf(data)) {
    const hasParts = isList(child) || isRecord(child);
    const isKnown = typeof step === 'number' || readers.isTable || readers.knows(step);
    if (!hasParts && !visitor.read && (isKnown || !isByName)) continue;
    const inner = readers.child(step);
    const isRead = isKnown || inner.hasUse(hasParts);
    if (isRead) visitor.read?.(site.child(step), false);
    else if (isByName) unread.push(step as string);
    if (hasParts && (isRead || !isByName) && inner.sites.length + inner.acceptances.length > 0)
      visitKeys({ data: child, site: site.child(step), readers: inner, parent: level }, visitor);
  }
  if (unread.length > 0) visitor.unread?.(level, unread);
}

export function topLevelOf(
  marks: ReadonlyMap<Site, Marks>,
  { document, site }: Pick<Decoded, 'document' | 'site'>,
): Level {
  return { data: document.data ?? null, site, readers: new Readers(marks, [site]), parent: undefined };
}

/** What the author of a key probably meant. */
interface Intent {
  readonly meant: Site;
  readonly help: string;
  readonly reader: Location | undefined;
  readonly remedy: Remedy | undefined;
}

/** The nearest other mapping that is asked for this name and lacks it: one around the key, inside its mapping, or beside that. */
function findOtherLevel(level: Level, key: string): Level | undefined {
  const queue: [Level, number][] = [[level, 0]];
  const seen = new Set([level.site]);
  for (const [index, [here, distance]] of queue.entries()) {
    if (distance > 0 && here.readers.knows(key) && !isList(here.data) && !(isRecord(here.data) && key in here.data))
      return here;
    if (distance >= MAX_LEVELS_OFF || index > MAX_SEARCHED) continue;
    const next = here.parent ? [here.parent] : [];
    const isAbove = level.site !== here.site && level.site.isWithin(here.site);
    const entries = isAbove
      ? []
      : childrenOf(here.data)
          .slice(-1)
          .map(([step]) => step);
    // The other entries of a collection around the key are other things, and no place for it.
    for (const step of new Set([...here.readers.names(), ...entries])) {
      const data = childrenOf(here.data).find(([other]) => other === step)?.[1] ?? null;
      if (typeof data === 'object')
        next.push({ data, site: here.site.child(step), readers: here.readers.child(step), parent: here });
    }
    if (here.data === null)
      next.push({ data: null, site: here.site.child(EVERY), readers: here.readers.child(EVERY), parent: here });
    for (const other of next)
      if (!seen.has(other.site) && other.readers.sites.length + other.readers.acceptances.length > 0)
        queue.push([other, distance + 1]);
    for (const other of next) seen.add(other.site);
  }
  return undefined;
}

function intentOf(level: Level, key: string): Intent | undefined {
  const { readers, site } = level;
  const isSet = (name: string): boolean => member(level.data as DataRecord, name) !== undefined;
  const names = readers.names();
  const rename = renameRemedy(key, names, isSet);
  const renaming = (to: string, remedy: Remedy): Intent => ({
    meant: site.child(to),
    help: `Did you mean ${to}?`,
    reader: readers.readerOf(to),
    remedy,
  });
  if (rename && suggest(key, [rename.to]) && !isSet(rename.to)) return renaming(rename.to, rename);
  const other = findOtherLevel(level, key);
  if (other) {
    const to: Path | undefined = other.site.path && [...other.site.path, key];
    const where = printPath(other.site.steps.map((step) => (step === EVERY ? '*' : step)));
    const help = where ? `It belongs under ${where}.` : 'It belongs at the top level.';
    return {
      meant: other.site.child(key),
      help,
      reader: other.readers.readerOf(key),
      remedy: to && { kind: 'move', to },
    };
  }
  if (rename && (!isSet(rename.to) || suggest(key, [rename.to]))) return renaming(rename.to, rename);
  const [near] = nearNames(
    key,
    [...names].filter((name) => !isSet(name)),
  );
  const meant =
    near ??
    suggest(
      key,
      [...names].filter((name) => !isSet(name) && name.length > 5),
    );
  return meant === undefined ? undefined : renaming(meant, { kind: 'rename', to: meant, isCertain: false });
}

/** Whether a key is one of several sections with the same layout, such as one for each environment. */
function isSection({ data, readers }: Level, key: string): boolean {
  const record = data as DataRecord;
  const read = Object.keys(record).filter((name) => readers.knows(name));
  if (ENVIRONMENT.test(key) && read.some((name) => ENVIRONMENT.test(name))) return true;
  const own = record[key];
  const keys = isRecord(own) ? Object.keys(own) : [];
  const resembles = (other: Data | undefined): boolean =>
    isRecord(other) && 2 * keys.filter((name) => name in other).length > keys.length;
  return read.some((name) => resembles(record[name]));
}

function judge(context: Context, level: Level, key: string, isMostlyUnread: boolean): UnreadKey[] {
  const { readers, site } = level;
  const own = site.child(key);
  const intent = key === '$schema' ? undefined : intentOf(level, key);
  const isSlip =
    intent?.remedy?.kind === 'rename' &&
    suggest(key, [intent.remedy.to]) !== undefined &&
    !(intent.remedy.to in (level.data as DataRecord));
  const dropping = readers.objectAcceptances.find(({ isIdle }) => !isIdle);
  const isLive = readers.marks.some(({ asked }) => [...(asked?.values() ?? [])].some((ask) => ask.isLive));
  if (!isSlip) {
    if (key === '$schema' || (!dropping && (REMARK.test(key) || isMostlyUnread || isSection(level, key)))) return [];
    if (!dropping && !isLive) return [];
    const place = outlineAt(own);
    if (place && holdsOnlyAnchors(place.node, place.document.source)) return [];
  }
  const spot = locate({ origin: own, isKey: true });
  if (!spot) return [];
  const name = context.secrecy.covers(site) ? 'this key' : nameOf(context, own);
  const { findings } = context;
  const reader = intent?.reader;
  const related = relatedNames(key, readers.names()).slice(0, 3);
  const otherwise =
    related.length > 0
      ? `The nearest names that are read are ${related.join(', ')}.`
      : 'Remove it, or make the code read it.';
  const help = intent ? `${intent.help}${reader ? ` ${printPlace(reader)} reads that.` : ''}` : otherwise;
  const base: Finding = dropping
    ? findingOf(
        'unknown-attribute',
        `The type of the variable that gets this has no attribute ${name}, so Terraform drops it.`,
        help,
      )
    : {
        ...findingOf('unread-key', `Nothing reads ${name}, so it has no effect.`, help),
        severity: intent ? 'error' : 'warning',
      };
  const [anyAsk] = readers.asks().values();
  const places = reader
    ? findings.related(reader, 'This reads the name that was probably meant.')
    : findings.related(
        declarationOfAccepted(dropping) ?? anyAsk?.at,
        dropping ? 'This is the type.' : 'This reads its neighbours.',
      );
  return [{ spot, finding: { ...base, related: places, remedy: intent?.remedy }, meant: intent?.meant }];
}

function countLeaves(data: Data | undefined): number {
  return childrenOf(data).reduce((count, [, child]) => count + countLeaves(child), 0) || 1;
}

/** The unread keys of the files of one `fileset`, or of one file. */
function judgeFiles(context: Context, files: readonly Decoded[]): UnreadKey[] {
  const levels: [Level, readonly string[]][] = [];
  for (const decoded of files)
    visitKeys(topLevelOf(context.usage.marks, decoded), { unread: (...found) => levels.push(found) });
  if (levels.length === 0) return [];
  // Code that picks a few values from a table, or from another tool's files, is not meant to read the rest.
  const unreadLeaves = levels.reduce(
    (sum, [{ data }, keys]) => keys.reduce((count, key) => count + countLeaves(dataAt(data, [key])), sum),
    0,
  );
  const allLeaves = files.reduce((sum, { document }) => sum + countLeaves(document.data), 0);
  const isForeign = new Set(levels.flatMap(([, keys]) => keys)).size > 2 && 2 * unreadLeaves > allLeaves;
  const judged = new Map<object, number>();
  return levels.flatMap(([level, keys]) => {
    const before = judged.get(level.site.whole) ?? 0;
    judged.set(level.site.whole, before + keys.length);
    const isMostlyUnread = isForeign || (keys.length > 1 && 2 * keys.length > childrenOf(level.data).length);
    return keys.slice(0, Math.max(0, MAX_JUDGED - before)).flatMap((key) => judge(context, level, key, isMostlyUnread));
  });
}

/** The keys of the run's documents that it does not read. */
export function findUnreadKeys(context: Context): UnreadKey[] {
  const { files, usage, isPartial } = context;
  const groups = new Map<object, Decoded[]>();
  for (const decoded of isPartial ? [] : files.decoded) {
    const group = files.globOf.get(decoded.document.source.name) ?? decoded;
    if (!decoded.texts.some((text) => usage.hasEscaped(text)) && !groups.get(group)?.push(decoded))
      groups.set(group, [decoded]);
  }
  return [...groups.values()].flatMap((group) => judgeFiles(context, group));
}
