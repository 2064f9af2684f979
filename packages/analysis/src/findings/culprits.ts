import { commonPrefix, type Finding, type Location, printPath } from '@tfshape/core';
import { type Data, dataAt, isList, isRecord, printDataInline } from '@tfshape/hcl';
import type { InCode, Origin, Site } from '@tfshape/hcl/origins';
import type { Call } from '@tfshape/model';
import { Blame, type Culprit, documentOf, locate, type Suspects } from '@tfshape/validator/internal';
import { FileName } from '../files/file-name.js';
import type { Context } from '../run/context.js';
import type { Instance } from '../run/instance.js';

const MAX_SHOWN = 60;
/** More suspects than this in one file are reported as what holds them all. */
const MAX_RELATED = 3;

export function isData({ origin }: Culprit): boolean {
  return origin.kind === 'site' && documentOf(origin) !== undefined;
}

function isFileName({ origin }: Culprit): boolean {
  return origin instanceof FileName;
}

/** Whether a site is one of many that the same code reads: in a file of a `fileset`, or in a member that a loop reaches. */
export function isOneOfMany({ files, usage }: Context, site: Site): boolean {
  for (let part = site; part.parent; part = part.parent)
    if (!usage.marks.get(part.parent)?.asked?.has(String(part.step))) return true;
  return files.globOf.has(documentOf(site)?.source.name ?? '');
}

/** What all instances share is less likely to be wrong than what is one instance's own. */
function ownFirst(context: Context, suspects: Suspects): Suspects {
  const isOwn = ({ origin }: Culprit): boolean => origin.kind === 'site' && isOneOfMany(context, origin);
  return [...suspects.filter(isOwn), ...suspects.filter((suspect) => !isOwn(suspect))];
}

/** What a data file holds at a site. `undefined` if nothing is written there. */
export function dataOf(site: Site): Data | undefined {
  const { path } = site;
  return path && dataAt(documentOf(site)?.data, path);
}

/** A site in a few words: its last key, with the indexes after it. */
export function nameOf({ secrecy }: Context, site: Site): string {
  const path = site.path ?? [];
  if (secrecy.covers(site.parent)) return 'A sensitive value';
  return (
    printPath(
      path.slice(
        Math.max(
          0,
          path.findLastIndex((step) => typeof step === 'string'),
        ),
      ),
    ) || 'This file'
  );
}

/** A scalar for a message, unless it is a secret. */
export function show({ findings }: Context, data: Data | undefined, origin: Origin): string | undefined {
  if (data === undefined || isList(data) || isRecord(data) || findings.isSecret(origin)) return undefined;
  if (origin.kind === 'site' && findings.secrets().hides(origin.path ?? [])) return undefined;
  const text = printDataInline(data);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** `port, which is "http",`: the subject of a sentence about a culprit. */
export function subjectOf(context: Context, { origin, isKey }: Culprit): string {
  if (origin.kind !== 'site') return origin instanceof FileName ? 'The name of this file' : 'This value';
  const shown = isKey ? undefined : show(context, dataOf(origin), origin);
  return `${isKey ? 'The key ' : ''}${nameOf(context, origin)}${shown === undefined ? '' : `, which is ${shown},`}`;
}

function covering(suspects: Suspects): Suspects {
  const sites = suspects.flatMap(({ origin }) => (origin.kind === 'site' ? origin : []));
  let [site] = sites;
  if (!site || suspects.length <= MAX_RELATED) return suspects;
  const { whole } = site;
  const depth = commonPrefix(sites.filter((other) => other.whole === whole).map(({ path }) => path ?? [])).length;
  while (site.parent && site.steps.length > depth) site = site.parent;
  return [{ origin: site }];
}

/** Whether a place lies in one of a call's own arguments. */
export function isInCall(call: Call | undefined, { source, range }: InCode): boolean {
  return [...(call?.inputs.values() ?? [])].some(
    (input) => input.source === source && range.start >= input.nameRange.start && range.end <= input.value.end,
  );
}

/**
 * The mistakes behind a value: in data if there are any, and else in the arguments that lead to this instance.
 * In an instance that may not exist, only the literals of its own call are wrong whenever it does.
 */
export function mistakesBehind(
  instance: Instance | undefined,
  origin: Origin,
  isIdle: boolean = false,
): readonly Suspects[] {
  const inData = new Blame(isData).of(origin);
  if (inData.length > 0 || !instance) return isIdle ? [] : inData;
  const inNames = isIdle ? [] : new Blame(isFileName).of(origin);
  if (inNames.length > 0) return inNames;
  const isArgument = ({ origin: written }: Culprit): boolean => {
    if (written.kind === 'site' || !written.source) return false;
    return isIdle ? isInCall(instance.call, written) : instance.isCalledFrom(written.source);
  };
  return new Blame(isArgument).of(origin);
}

/** Reports each mistake behind a value at its first suspect. Returns whether there was one. */
export function reportMistakes(
  instance: Instance,
  origin: Origin,
  findingFor: (culprit: Culprit) => Finding,
  code: { readonly at: Location; readonly message: string },
  isIdle: boolean = false,
): boolean {
  const { findings, misspellings } = instance.context;
  const mistakes = mistakesBehind(instance, origin, isIdle);
  for (const suspects of mistakes) {
    if (
      misspellings.blame(
        suspects.map((suspect) => suspect.origin),
        code.at,
      )
    )
      continue;
    const [culprit, ...others] = covering(ownFirst(instance.context, suspects));
    const spot = culprit && locate(culprit);
    if (!culprit || !spot) continue;
    const alike = others
      .slice(0, MAX_RELATED)
      .flatMap((other) => findings.related(locate(other), 'This value takes part too.'));
    const finding = findingFor(culprit);
    findings.add(spot, {
      ...finding,
      related: [...findings.related(code.at, code.message), ...(finding.related ?? []), ...alike],
    });
  }
  return mistakes.length > 0;
}
