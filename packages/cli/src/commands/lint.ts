import { conclude, type ReportFlags, resultOfFailure } from '../checking/conclude.js';
import type { ExitCode } from '../exit.js';
import { openWorkspace, type WorkspaceFlags } from '../workspace.js';

export async function run(paths: readonly string[], flags: ReportFlags & WorkspaceFlags): Promise<ExitCode> {
  const result = await openWorkspace(flags).lint(paths).catch(resultOfFailure);
  return conclude(result, flags, 'tfshape: There is no module to lint.');
}
