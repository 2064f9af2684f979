export const EXIT = { ok: 0, found: 1, failed: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The command cannot do its job, for a reason that has no place in a file. */
export class UsageError extends Error {}
