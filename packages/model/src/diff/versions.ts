import type { Path } from '@tfshape/core';
import type { ProviderRequirement, Requirements } from '../shape.js';
import { type Change, change } from './change.js';

type Version = readonly [major: number, minor: number, patch: number];

interface Clause {
  readonly operator: string;
  readonly version: Version;
  /** How many of the three numbers are written. `~>` lets the last of those rise. */
  readonly precision: number;
}

/** Terraform's syntax, in which `~> 1.2` allows 1.9. A prerelease counts as its release. */
function parseConstraint(text: string | undefined): Clause[] | undefined {
  const clauses: Clause[] = [];
  for (const part of text?.split(',') ?? []) {
    const [, operator = '=', digits] =
      /^(=|!=|[<>]=?|~>)?\s*v?(\d+(?:\.\d+){0,2})(?:[-+]\S+)?$/.exec(part.trim()) ?? [];
    if (digits === undefined) return undefined;
    const numbers = digits.split('.').map(Number);
    const [major = 0, minor = 0, patch = 0] = numbers;
    clauses.push({ operator, version: [major, minor, patch], precision: numbers.length });
  }
  return clauses;
}

function meets(candidate: Version, { operator, version, precision }: Clause): boolean {
  const order = candidate[0] - version[0] || candidate[1] - version[1] || candidate[2] - version[2];
  if (operator === '~>') return order >= 0 && startsAlike(candidate, version, Math.max(1, precision - 1));
  if (order === 0) return operator !== '!=' && operator.endsWith('=');
  return operator === '!=' || operator.startsWith(order < 0 ? '<' : '>');
}

function startsAlike(a: Version, b: Version, length: number): boolean {
  return a.slice(0, length).every((number, index) => number === b[index]);
}

/** A constraint can change its answer only at one of these. */
function boundaries(clauses: readonly Clause[]): Version[] {
  return [
    [0, 0, 0],
    ...clauses.flatMap(({ version: [major, minor, patch] }): Version[] => [
      [major, 0, 0],
      [major, minor, 0],
      [major, minor, patch],
      [major, minor, patch + 1],
      [major, minor + 1, 0],
      [major + 1, 0, 0],
    ]),
  ];
}

/**
 * Leaving out a whole series is major, since callers must then upgrade across breaking changes of its own.
 * `seriesLength` says how many of a version's numbers name its series.
 */
function bumpFor(
  before: string | undefined,
  after: string | undefined,
  seriesLength: number,
): Change['bump'] | undefined {
  if (before === after) return undefined;
  const [old, now] = [parseConstraint(before), parseConstraint(after)];
  if (!old || !now) return 'major';
  const candidates = boundaries([...old, ...now]);
  const allowedBy = (clauses: Clause[]): Version[] =>
    candidates.filter((version) => clauses.every((clause) => meets(version, clause)));
  const [was, is] = [allowedBy(old), allowedBy(now)];
  const isDropped = (version: Version): boolean =>
    !is.some((other) => startsAlike(version, other, version[0] === 0 ? 2 : seriesLength));
  if (was.some(isDropped)) return 'major';
  return was.length === is.length && was.every((version) => is.includes(version)) ? undefined : 'minor';
}

function diffConstraint(
  before: string | undefined,
  after: string | undefined,
  path: Path,
  seriesLength: number,
): Change[] {
  const bump = bumpFor(before, after, seriesLength);
  const message = `The version was ${before ?? 'not constrained'}, and is now ${after ?? 'not constrained'}.`;
  return bump ? [change(path, bump, 'requirement', message)] : [];
}

function addressOf(name: string, { source = `hashicorp/${name}` }: ProviderRequirement): string {
  const address = source.toLowerCase().replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, '');
  return address.includes('/') ? address : `hashicorp/${address}`;
}

function* diffProvider(
  name: string,
  before: ProviderRequirement | undefined,
  after: ProviderRequirement | undefined,
): Generator<Change> {
  const path = ['provider', name];
  if (!after) {
    yield change(path, 'minor', 'requirement', 'Is no longer required.');
  } else if (!before) {
    yield change(path, 'minor', 'requirement', `Is now required${after.version ? `, at ${after.version}` : ''}.`);
  } else if (addressOf(name, before) !== addressOf(name, after)) {
    yield change(path, 'major', 'requirement', `Was ${addressOf(name, before)}, and is now ${addressOf(name, after)}.`);
  } else {
    yield* diffConstraint(before.version, after.version, path, 1);
  }
  for (const alias of after?.aliases ?? [])
    if (!before?.aliases.includes(alias)) yield change(path, 'major', 'requirement', `Callers must now pass ${alias}.`);
  for (const alias of before?.aliases ?? [])
    if (!after?.aliases.includes(alias))
      yield change(path, 'major', 'requirement', `Callers can no longer pass ${alias}.`);
}

/** Terraform has stayed at 1, so each of its minor releases counts as a series. */
export function diffRequirements(before: Requirements, after: Requirements): Change[] {
  const names = new Set([...before.providers.keys(), ...after.providers.keys()]);
  return [
    ...diffConstraint(before.terraform, after.terraform, ['terraform'], 2),
    ...[...names].flatMap((name) => [...diffProvider(name, before.providers.get(name), after.providers.get(name))]),
  ];
}
