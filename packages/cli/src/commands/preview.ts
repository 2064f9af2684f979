import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { comparePreviews, type Preview } from '@tfshape/analysis';
import { type Host, isError } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';
import { gitHost } from '@tfshape/workspace';
import { EXIT, type ExitCode } from '../exit.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { PREVIEW_PRINTERS } from '../reporters/preview.js';
import { CHANGES_PRINTERS } from '../reporters/preview-changes.js';
import { stderr, stdout } from '../terminal.js';
import { openWorkspace, type WorkspaceFlags } from '../workspace.js';

interface Flags extends WorkspaceFlags {
  readonly format: keyof typeof PREVIEW_PRINTERS;
  readonly varFile?: readonly string[];
  readonly against?: string;
  readonly showSensitive?: boolean;
}

const NOTHING: Preview = { resources: [], incomplete: [], diagnostics: [] };

function isIgnoredByGit(path: string): boolean {
  return spawnSync('git', ['check-ignore', '--quiet', '--', resolve(path)], { cwd: dirname(path) }).status === 0;
}

/** Git has no installed modules, and often no tfvars files, so both sides take those from the disk. */
function withUntrackedInputs(tracked: Host, varFiles: readonly string[]): Host {
  const isInput = (path: string): boolean =>
    /(?:^|[/\\])\.terraform(?:[/\\]|$)/.test(path) || varFiles.some((file) => resolve(file) === resolve(path));
  const hostOf = (path: string): Host => (isInput(path) && !tracked.kindOf(path) ? diskHost : tracked);
  return {
    load: (path) => hostOf(path).load(path),
    loadBytes: (path) => hostOf(path).loadBytes(path),
    list: (path) => hostOf(path).list(path),
    kindOf: (path) => hostOf(path).kindOf(path),
    realPath: (path) => hostOf(path).realPath(path),
  };
}

async function previewAt(revision: string, folder: string, flags: Flags): Promise<Preview> {
  const named = flags.varFile ?? [];
  const tracked = gitHost(revision, folder);
  const ignored = openWorkspace(flags)
    .varFilesOf(folder, [])
    .map(({ source }) => source.name)
    .filter((path) => !tracked.kindOf(path) && isIgnoredByGit(path));
  const workspace = openWorkspace(flags, withUntrackedInputs(tracked, [...ignored, ...named]));
  if (!workspace.moduleIn(folder)) return NOTHING;
  return workspace.preview(folder, {
    varFiles: [...ignored, ...named],
    isComplete: named.length > 0,
    showsSensitive: flags.showSensitive,
  });
}

export async function run(folder: string, flags: Flags): Promise<ExitCode> {
  const { format, against } = flags;
  const preview = await openWorkspace(flags).preview(folder, {
    varFiles: flags.varFile,
    showsSensitive: flags.showSensitive,
  });
  if (against === undefined) stdout.write(PREVIEW_PRINTERS[format](preview));
  else
    stdout.write(
      CHANGES_PRINTERS[format](comparePreviews(await previewAt(against, folder, flags), preview), preview, against),
    );
  if (format !== 'json') stderr.write(printDiagnostics(preview.diagnostics, stderr));
  return preview.diagnostics.some(isError) ? EXIT.found : EXIT.ok;
}
