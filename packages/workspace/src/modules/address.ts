import { posix } from 'node:path';
import semver from 'semver';

export function isLocalAddress(address: string): boolean {
  return /^\.\.?[/\\]/.test(address);
}

/** A remote `source`, without the differences between how it is written and how Terraform records it. */
interface RemoteAddress {
  /** The host, the package and the folder in it, with single slashes between them. */
  readonly location: string;
  /** Sorted, and encoded in one way. */
  readonly query: string;
}

const DEFAULTS = /^(?:\w+::)?(?:\w+:\/\/)?(?:[\w.-]+@)?(?:registry\.(?:terraform\.io|opentofu\.org)\/)?/i;

function parseAddress(address: string): RemoteAddress {
  const [written = '', ...rest] = address.split('?');
  const query = new URLSearchParams(rest.join('?'));
  query.sort();
  const path = written
    .replace(DEFAULTS, '')
    .replace(/\.git(?=\/|$)/, '')
    .replaceAll(':', '/');
  return { location: posix.join(path, '.').replace(/\/$/, ''), query: query.toString() };
}

export function isSameAddress(a: string, b: string): boolean {
  const [first, second] = [parseAddress(a), parseAddress(b)];
  return first.location.toLowerCase() === second.location.toLowerCase() && first.query === second.query;
}

/**
 * The path from `prefix` to `address`, if that is the same module or one in its package.
 * A prefix with no query stands for every `ref`.
 */
export function pathBelow(prefix: string, address: string): string | undefined {
  const [outer, inner] = [parseAddress(prefix), parseAddress(address)];
  const isInside = `${inner.location}/`.toLowerCase().startsWith(`${outer.location}/`.toLowerCase());
  if (!isInside || (outer.query !== '' && outer.query !== inner.query)) return undefined;
  return inner.location.slice(outer.location.length + 1);
}

function meetsTerm(version: semver.SemVer, term: string): boolean {
  const [, operator = '=', written = ''] = /^\s*(~>|[<>!]=|[<>=])?\s*v?(\S+)\s*$/.exec(term) ?? [];
  const bound = semver.coerce(written, { includePrerelease: true });
  if (!bound) return false;
  // Only a constraint that names a prerelease selects one.
  if (version.prerelease.length > 0 && bound.prerelease.length === 0 && operator !== '!=') return false;
  if (operator !== '~>') return semver.cmp(version, operator as semver.Operator, bound);
  const fixedParts = written.replace(/[-+].*/, '').split('.').length - 1;
  const isSameLine = (['major', 'minor'] as const).slice(0, fixedParts).every((part) => version[part] === bound[part]);
  return isSameLine && semver.gte(version, bound);
}

/** Whether a version meets a constraint in Terraform's syntax, such as `~> 4.1, != 4.2.0`. */
export function meetsConstraint(version: string, constraint: string): boolean {
  const parsed = semver.coerce(version, { includePrerelease: true });
  return parsed !== null && constraint.split(',').every((term) => meetsTerm(parsed, term));
}
