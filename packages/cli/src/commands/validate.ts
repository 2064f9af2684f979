import type { CheckOptions, CheckResult, Workspace } from '@tfshape/workspace';
import { conclude, type ReportFlags, resultOfFailure } from '../checking/conclude.js';
import { openPaths, type PathFlags } from '../checking/paths.js';
import { withProgress } from '../checking/progress.js';
import type { ExitCode } from '../exit.js';
import { openWorkspace } from '../workspace.js';

interface Flags extends CheckOptions, PathFlags, ReportFlags {
  readonly varFile?: readonly string[];
  readonly fix?: boolean;
}

async function check(written: readonly string[], flags: Flags): Promise<CheckResult> {
  const checkIn = (workspace: Workspace, paths: readonly string[]): Promise<CheckResult> =>
    withProgress((onProgress) => workspace.check(paths, { ...flags, varFiles: flags.varFile, onProgress }));
  if (flags.fix) {
    const { checkAndFix } = await import('../fixing/fix.js');
    return checkAndFix(written, flags, (host) => checkIn(openWorkspace(flags, host), written));
  }
  const { workspace, paths } = await openPaths(written, flags);
  return checkIn(workspace, paths);
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  return conclude(await check(paths, flags).catch(resultOfFailure), flags);
}
