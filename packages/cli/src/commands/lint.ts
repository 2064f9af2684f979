import { conclude, type ReportFlags, resultOfFailure } from '../checking/conclude.js';
import { withProgress } from '../checking/progress.js';
import type { ExitCode } from '../exit.js';
import { openWorkspace, type WorkspaceFlags } from '../workspace.js';

export async function run(paths: readonly string[], flags: ReportFlags & WorkspaceFlags): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const result = await withProgress((onProgress) => workspace.lint(paths, { onProgress })).catch(resultOfFailure);
  return conclude(result, flags, 'tfshape: There is no module to lint.');
}
