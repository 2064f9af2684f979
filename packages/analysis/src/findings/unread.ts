import { type Finding, findingOf, groupBy, lazy, memoize, relatedNames, suggest } from '@tfshape/core';
import { holdsOnlyAnchors } from '@tfshape/documents';
import { childrenOf, type Data, type DataRecord, dataAt } from '@tfshape/hcl';
import type { Site } from '@tfshape/hcl/origins';
import { locate, outlineAt } from '@tfshape/validator/internal';
import type { Decoded } from '../files/data-files.js';
import type { Context } from '../run/context.js';
import { declarationOfAccepted, type Marks } from '../usage/marks.js';
import { isOneOfMany, nameOf } from './culprits.js';
import { printPlace, type Spotted } from './findings.js';
import { type Intent, intentOf } from './intent.js';
import { type Level, topLevelOf, visitKeys } from './levels.js';
import { belongsToAnotherTool, isSpareEntry, REMARK } from './spare-keys.js';

/** A key that one run does not read. */
export interface UnreadKey extends Spotted {
  /** The site that it was probably meant to be. */
  readonly meant: Site | undefined;
}

/** Advice takes a search for each key, and no report shows more than this of one file. */
const MAX_JUDGED = 5000;

function judge(
  context: Context,
  level: Level,
  key: string,
  intent: Intent | undefined,
  isMostlyUnread: boolean,
): UnreadKey[] {
  const { readers, site } = level;
  const own = site.child(key);
  const isSlip =
    intent?.remedy?.kind === 'rename' &&
    suggest(key, [intent.remedy.to]) !== undefined &&
    !(intent.remedy.to in (level.data as DataRecord));
  const dropping = readers.objectAcceptances.find(({ isIdle }) => !isIdle);
  const isLive = readers.marks.some(({ asked }) => [...(asked?.values() ?? [])].some((ask) => ask.isLive));
  if (!isSlip) {
    if (!dropping && (!isLive || isMostlyUnread || REMARK.test(key) || isSpareEntry(level, key))) return [];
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

/** The sites at one path in several files. Every item of a list has the same path. */
interface Peers {
  below(step: Site['step']): Peers;
  /** The names that code asks of any of them. */
  asked(): ReadonlySet<string>;
}

function peersOf(marks: ReadonlyMap<Site, Marks>, sites: readonly Site[]): Peers {
  const children = lazy(() => sites.flatMap((site) => [...(site.children?.values() ?? [])]));
  const byStep = lazy(() => groupBy(children(), ({ step }) => step));
  const named = memoize((name: string) => peersOf(marks, byStep().get(name) ?? []));
  const items = lazy(() => peersOf(marks, children()));
  return {
    below: (step) => (typeof step === 'string' ? named(step) : items()),
    asked: lazy(() => new Set(sites.flatMap((site) => [...(marks.get(site)?.asked?.keys() ?? [])]))),
  };
}

/** The unread keys of the files of one `fileset`, or of one file. */
function judgeFiles(context: Context, files: readonly Decoded[]): UnreadKey[] {
  const { marks } = context.usage;
  const roots = peersOf(
    marks,
    files.map(({ site }) => site),
  );
  const levels: [Level, readonly string[]][] = [];
  const unread = (level: Level, keys: readonly string[]): void => {
    const asked = level.site.steps.reduce((peers: Peers, step) => peers.below(step), roots).asked();
    const isDropped = level.readers.objectAcceptances.length > 0;
    levels.push([level, keys.filter((key) => key !== '$schema' && (isDropped || !asked.has(key)))]);
  };
  for (const decoded of files) visitKeys(topLevelOf(marks, decoded), { unread });
  if (levels.length === 0) return [];
  // Code that picks a few values from a table, or from another tool's files, is not meant to read the rest.
  const unreadLeaves = levels.reduce(
    (sum, [{ data }, keys]) => keys.reduce((count, key) => count + countLeaves(dataAt(data, [key])), sum),
    0,
  );
  const allLeaves = files.reduce((sum, { document }) => sum + countLeaves(document.data), 0);
  const counts = new Map<string, number>();
  for (const key of levels.flatMap(([, keys]) => keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isForeign = files.every(belongsToAnotherTool) || (counts.size > 2 && 2 * unreadLeaves > allLeaves);
  const judged = new Map<object, number>();
  return levels.flatMap(([level, keys]) => {
    const before = judged.get(level.site.whole) ?? 0;
    judged.set(level.site.whole, before + keys.length);
    const intents = keys.slice(0, Math.max(0, MAX_JUDGED - before)).map((key) => [key, intentOf(level, key)] as const);
    const strays = keys.length - intents.filter(([, intent]) => intent?.remedy?.kind === 'move').length;
    const standsOut = isOneOfMany(context, level.site) && keys.every((key) => counts.get(key) === 1);
    const isMostlyUnread = isForeign || (!standsOut && strays > 1 && 2 * strays > childrenOf(level.data).length);
    return intents.flatMap(([key, intent]) => judge(context, level, key, intent, isMostlyUnread));
  });
}

/** The keys of the run's documents that it does not read. */
export function findUnreadKeys(context: Context): UnreadKey[] {
  const { files, usage, isPartial, idleCode } = context;
  if (isPartial || idleCode.isAllRead) return [];
  const judged = files.decoded.filter(({ texts }) => !texts.some((text) => usage.hasEscaped(text)));
  const groups = groupBy(judged, (decoded) => files.globOf.get(decoded.document.source.name) ?? decoded);
  return [...groups.values()].flatMap((group) => judgeFiles(context, group));
}
