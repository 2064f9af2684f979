import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Diagnostic, findingOf, InputError, plural } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import { hasMarks, printTables, type ReadmeOptions, type Subject, schemaSubject, updateReadme } from '@tfshape/docs';
import { loadSubject } from '@tfshape/docs/node';
import { isConfigurationFile } from '@tfshape/model';
import { configurationFilesIn } from '@tfshape/model/node';
import { EXIT, type ExitCode, UsageError } from '../exit.js';
import { findFiles, statOf } from '../files/find.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { type FileChange, writeFiles } from '../files/write.js';
import { type InterfaceFlags, loadInterface, moduleOf } from '../interfaces/load.js';
import { printPatch } from '../reporters/patch.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { stderr, stdout } from '../terminal.js';

interface Flags extends InterfaceFlags, OutputFlags, Omit<ReadmeOptions, 'excludeFiles'> {
  readonly lint?: boolean;
  readonly replace: boolean;
  readonly excludeFile?: readonly string[];
  readonly repositoryUrl?: string;
  readonly skipUnmatched?: boolean;
}

const README = 'README.md';
const NO_MARKS = findingOf(
  'invalid-readme',
  'This file has no marks to fill.',
  'Add <!-- BEGIN TFDOC --> and <!-- END TFDOC --> where the tables belong.',
);

async function givenSubject(flags: Flags): Promise<Subject | undefined> {
  if (flags.module !== undefined) return loadSubject(flags.module, flags.repositoryUrl);
  return flags.schema === undefined ? undefined : schemaSubject(moduleOf(await loadInterface(flags)));
}

/** A named `.tf` file stands for the README beside it, as a commit hook needs. */
function readmePaths(paths: readonly string[], skipUnmatched: boolean | undefined): string[] {
  const readmes = paths.map((path) =>
    isConfigurationFile(path.replace(/.*[/\\]/, '')) ? join(dirname(path), README) : path,
  );
  return [...new Set(readmes)].filter(
    (path) => !skipUnmatched || (existsSync(path) && configurationFilesIn(dirname(path)).length > 0),
  );
}

/** With --no-replace, a module needs no marks. */
function printUnmarked(
  paths: readonly string[],
  given: Subject | undefined,
  options: ReadmeOptions,
  flags: Flags,
): ExitCode {
  const modules = paths.filter(
    (path) => !flags.replace && statOf(path)?.isDirectory() && configurationFilesIn(path).length > 0,
  );
  if (modules.length === 0)
    throw new UsageError(`There is no ${README} with TFDOC or TOC marks in ${paths.join(', ')}.`);
  for (const folder of modules)
    stdout.write(`${printTables(given ?? loadSubject(folder, flags.repositoryUrl), options)}\n`);
  return EXIT.ok;
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const options: ReadmeOptions = { ...flags, excludeFiles: flags.excludeFile };
  const given = await givenSubject(flags);
  if (paths.length === 0 && given) return emit(`${printTables(given, options)}\n`, flags);
  if (paths.length === 0) throw new UsageError('Give READMEs or folders, or an interface whose tables to print.');
  if (flags.out !== undefined) throw new UsageError('--out is for printing tables. READMEs are updated in place.');

  const changes: FileChange[] = [];
  const [faults, untidy]: [Diagnostic[], Diagnostic[]] = [[], []];
  let marked = 0;
  for (const { path, named } of findFiles(readmePaths(paths, flags.skipUnmatched), (name) => name === README)) {
    try {
      const readme = loadSource(path);
      const updated = hasMarks(readme)
        ? updateReadme(readme, () => given ?? loadSubject(dirname(path), flags.repositoryUrl), options)
        : undefined;
      if (!updated?.isMarked) {
        if (named && !flags.skipUnmatched) throw InputError.in(path, NO_MARKS);
        continue;
      }
      marked++;
      if (flags.lint) for (const finding of updated.lint()) untidy.push(finding);
      const before = readme.bom + readme.text;
      if (updated.text !== before) changes.push({ path, text: updated.text });
      if (updated.text !== before && flags.check) stdout.write(printPatch(path, before, updated.text));
      else if (!flags.replace && !flags.check) stdout.write(updated.text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const diagnostic of error.diagnostics) faults.push(diagnostic);
    }
  }
  if (marked + faults.length === 0) return flags.skipUnmatched ? EXIT.ok : printUnmarked(paths, given, options, flags);
  const writes = flags.replace && !flags.check;
  if (writes) writeFiles(changes);
  stderr.write(printDiagnostics([...faults, ...untidy], stderr));
  const verdict = changes.length === 0 ? 'all current' : `${changes.length} ${writes ? 'updated' : 'stale'}`;
  if (marked > 0) stderr.line(`${plural(marked, 'README')}: ${verdict}.`);
  if (marked === 0) return EXIT.failed;
  return faults.length + untidy.length > 0 || (flags.check && changes.length > 0) ? EXIT.found : EXIT.ok;
}
