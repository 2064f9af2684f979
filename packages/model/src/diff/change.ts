import type { Path } from '@tfshape/core';

export const BUMPS = ['none', 'patch', 'minor', 'major'] as const;

export type Bump = (typeof BUMPS)[number];

/** What a change is to. */
export type Aspect =
  // Of an input. Names, types and defaults are what a module and its schema must share.
  | 'name'
  | 'type'
  | 'default'
  | 'constraint'
  | 'condition'
  | 'sensitivity'
  | 'wording'
  // Of the rest of a module.
  | 'output'
  | 'requirement'
  | 'resource'
  | 'module';

export interface Change {
  /** That of an input, or else `output.NAME`, `provider.NAME`, `terraform` or a resource's address. */
  readonly path: Path;
  readonly bump: Exclude<Bump, 'none'>;
  readonly aspect: Aspect;
  /** A sentence about what is at `path`. */
  readonly message: string;
  /** For a rename: the new name, or a resource's new address. */
  readonly renamedTo?: string;
}

export function change(path: Path, bump: Change['bump'], aspect: Aspect, message: string): Change {
  return { path, bump, aspect, message };
}

export function renamed(path: Path, aspect: Aspect, renamedTo: string): Change {
  return { ...change(path, 'major', aspect, `Renamed to ${renamedTo}.`), renamedTo };
}

export function isAtLeast(bump: Bump, other: Bump): boolean {
  return BUMPS.indexOf(bump) >= BUMPS.indexOf(other);
}

export function requiredBump(changes: readonly Change[]): Bump {
  return BUMPS.findLast((bump) => changes.some((change) => change.bump === bump)) ?? 'none';
}
