import { createHash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import { compareText, type Diagnostic, type Host, parsePointer, plural, printPath, type Source } from '@tfshape/core';
import { diskHost, loadSource } from '@tfshape/core/node';
import { Baseline, type CheckResult } from '@tfshape/workspace';
import type { ReportFlags } from '../checking/conclude.js';
import { UsageError } from '../exit.js';
import { writeFiles } from '../files/write.js';
import { stderr, stdout } from '../terminal.js';
import { planFixes, type Repair } from './fixer.js';

/** Folders of other people's code, which the next install would replace. */
const INSTALLED = ['.terraform', '.terragrunt-cache', 'node_modules'];

/** Whether a file is one of the paths, or is the user's own in one of them. */
function isNamedBy(absolutePaths: ReadonlySet<string>, file: string): boolean {
  let path = resolve(file);
  while (!absolutePaths.has(path)) {
    if (dirname(path) === path || INSTALLED.includes(basename(path))) return false;
    path = dirname(path);
  }
  return true;
}

/** The disk, which refuses a file that is not as it first was: its fixes would no longer fit. */
function steadyHost(): Host {
  const digests = new Map<string, string>();
  return {
    ...diskHost,
    load(path: string): Source {
      const source = diskHost.load(path);
      const digest = createHash('sha256').update(source.text).digest('base64');
      if ((digests.get(resolve(path)) ?? digest) !== digest)
        throw new UsageError(`${path} has changed since it was read. No file was changed.`);
      digests.set(resolve(path), digest);
      return source;
    },
  };
}

function describeRepair({ diagnostic: { file, line, column, pointer }, fix }: Repair): string {
  const path = parsePointer(pointer).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return `${file}:${line}:${column}: fixed${path.length > 0 ? ` ${printPath(path)}` : ''}: ${fix.title}.`;
}

/** Fixes the named files and those in the named folders, lists what it changed, and gives what is left. */
export async function checkAndFix(
  paths: readonly string[],
  flags: ReportFlags & { readonly varFile?: readonly string[] | undefined },
  check: (host: Host) => Promise<CheckResult>,
): Promise<CheckResult> {
  if (paths.includes('-')) throw new UsageError('--fix changes files, so it cannot take standard input.');
  const named = new Set([...paths, ...(flags.varFile ?? [])].map((path) => resolve(path)));
  const baseline = flags.baseline === undefined ? undefined : new Baseline(loadSource(flags.baseline, Infinity));
  const select = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
    (baseline?.newDiagnostics(diagnostics) ?? diagnostics).filter(({ file, fixes }) => fixes && isNamedBy(named, file));
  const { result, repairs, changes } = await planFixes({ host: steadyHost(), check, select });
  if (changes.length === 0) return result;
  writeFiles(changes);

  // Standard output belongs to the report, when a program is to read that.
  const output = flags.format === 'pretty' ? stdout : stderr;
  const byPlace = ({ diagnostic: a }: Repair, { diagnostic: b }: Repair): number =>
    compareText(a.file, b.file) || a.line - b.line || a.column - b.column;
  for (const repair of repairs.toSorted(byPlace)) output.line(describeRepair(repair));
  output.line(
    `Fixed ${plural(repairs.length, 'problem')} in ${plural(changes.length, 'file')}. What was ignored or misread now takes effect, so read the next plan.`,
  );
  return result;
}
