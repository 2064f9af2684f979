import type { CheckOptions, CheckResult } from '@tfshape/workspace';
import { conclude, type ReportFlags, resultOfFailure } from '../checking/conclude.js';
import { openPaths, type PathFlags } from '../checking/paths.js';
import { withProgress } from '../checking/progress.js';
import type { ExitCode } from '../exit.js';

interface Flags extends CheckOptions, PathFlags, ReportFlags {
  readonly varFile?: readonly string[];
}

async function check(written: readonly string[], flags: Flags): Promise<CheckResult> {
  const { workspace, paths } = await openPaths(written, flags);
  return withProgress((onProgress) => workspace.check(paths, { ...flags, varFiles: flags.varFile, onProgress }));
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  return conclude(await check(paths, flags).catch(resultOfFailure), flags);
}
