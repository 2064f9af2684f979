import { type Location, nearNames, type Path, printPath, type Remedy, renameRemedy, suggest } from '@tfshape/core';
import { childrenOf, type DataRecord, isList, isRecord, member } from '@tfshape/hcl';
import { EVERY, type Site } from '@tfshape/hcl/origins';
import type { Level } from './levels.js';

const MAX_LEVELS_OFF = 3;
const MAX_SEARCHED = 500;

/** What the author of a key probably meant. */
export interface Intent {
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
    const children = new Map(childrenOf(here.data));
    const entries = isAbove ? [] : [...children.keys()].slice(-1);
    // The other entries of a collection around the key are other things, and no place for it.
    for (const step of new Set([...here.readers.names(), ...entries])) {
      const data = children.get(step) ?? null;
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

export function intentOf(level: Level, key: string): Intent | undefined {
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
  const unset = [...names].filter((name) => !isSet(name));
  const meant =
    nearNames(key, unset)[0] ??
    suggest(
      key,
      unset.filter((name) => name.length > 5),
    );
  return meant === undefined ? undefined : renaming(meant, { kind: 'rename', to: meant, isCertain: false });
}
