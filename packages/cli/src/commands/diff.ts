import { dirname, join, resolve, sep } from 'node:path';
import { type Diagnostic, findingOf, type Host, InputError, plural, Source } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';
import {
  BUMPS,
  type Bump,
  type Change,
  diffInterfaces,
  diffTrees,
  isAtLeast,
  type ModuleInterface,
  requiredBump,
  type Tree,
} from '@tfshape/model';
import { gitHost } from '@tfshape/workspace';
import { EXIT, type ExitCode, UsageError } from '../exit.js';
import { loadInterface, moduleOf } from '../interfaces/load.js';
import { allChanges, CHANGE_PRINTERS, type ChangeReport, DRIFT } from '../reporters/changes.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { stderr, stdout } from '../terminal.js';
import { openWorkspace } from '../workspace.js';

interface Flags {
  readonly format: keyof typeof CHANGE_PRINTERS;
  readonly against?: string;
  readonly failOn?: Bump;
  readonly drift?: boolean;
  readonly allowRemote?: boolean;
}

interface Comparison extends ChangeReport {
  readonly diagnostics: readonly Diagnostic[];
}

/** A bundled schema's name wins over a folder of that name, which `./` gets. */
function isFolder(written: string): boolean {
  return !openWorkspace().bundledSchemaNames.includes(written) && diskHost.kindOf(written) === 'folder';
}

async function load(written: string, { allowRemote }: Flags): Promise<ModuleInterface> {
  return moduleOf(await loadInterface({ [isFolder(written) ? 'module' : 'schema']: written, allowRemote }));
}

async function compareInterfaces(before: string, after: string, flags: Flags): Promise<Comparison> {
  const [old, now] = [await load(before, flags), await load(after, flags)];
  const note = `Outputs and required versions were not compared, since ${old.outputs ? after : before} does not list them.`;
  const isOneSided = Boolean(old.outputs) !== Boolean(now.outputs) && !flags.drift;
  return { modules: new Map([['', diffInterfaces(old, now)]]), notes: isOneSided ? [note] : [], diagnostics: [] };
}

/** Modules are named from `base`. One that is alone, at the top of its tree, needs no name. */
function compareTrees(before: Tree, after: Tree, base: string): Comparison {
  const { modules, skipped, diagnostics } = diffTrees(before, after);
  if (modules.size + diagnostics.length === 0)
    throw InputError.in(after.folder, findingOf('invalid-module', `There is no module to compare in ${after.folder}.`));
  const isAlone = modules.size === 1 && modules.has('');
  const nameOf = (path: string): string => (isAlone ? '' : join(base, path).replaceAll(sep, '/'));
  const notes = [
    skipped.length > 0 && `Left out: ${plural(skipped.length, 'folder')} of examples and tests.`,
    diagnostics.length > 0 && 'The modules with errors were not compared.',
  ].filter((note) => note !== false);
  return { modules: new Map([...modules].map(([path, changes]) => [nameOf(path), changes])), notes, diagnostics };
}

/** The revision of the repository that holds `folder`. Its files are named as git names them, `v1:main.tf`. */
function revisionHost(revision: string, folder: string): Host {
  let existing = resolve(folder);
  while (diskHost.kindOf(existing) !== 'folder') existing = dirname(existing);
  const host = gitHost(revision, existing);
  return {
    load: (path) => new Source(`${revision}:${path}`, host.load(resolve(path)).text),
    loadBytes: (path) => host.loadBytes(resolve(path)),
    list: (path) => host.list(resolve(path)),
    kindOf: (path) => host.kindOf(resolve(path)),
    realPath: (path) => host.realPath(resolve(path)),
  };
}

function compare(
  first: string | undefined,
  second: string | undefined,
  flags: Flags,
): Comparison | Promise<Comparison> {
  if (flags.against !== undefined) {
    if (second !== undefined) throw new UsageError('With --against, give one folder.');
    const folder = first ?? '.';
    return compareTrees({ host: revisionHost(flags.against, folder), folder }, { host: diskHost, folder }, folder);
  }
  if (first === undefined || second === undefined)
    throw new UsageError('Give the old and the new interface, or --against REVISION and a folder.');
  if (!isFolder(first) || !isFolder(second)) return compareInterfaces(first, second, flags);
  return compareTrees({ host: diskHost, folder: first }, { host: diskHost, folder: second }, '.');
}

export async function run(first: string | undefined, second: string | undefined, flags: Flags): Promise<ExitCode> {
  const { modules, notes, diagnostics } = await compare(first, second, flags);
  if (modules.size === 0) throw new InputError(diagnostics);
  const arrange = (changes: readonly Change[]): Change[] =>
    changes
      .filter(({ aspect }) => !flags.drift || DRIFT.includes(aspect))
      .sort((a, b) => BUMPS.indexOf(b.bump) - BUMPS.indexOf(a.bump));
  const report = { modules: new Map([...modules].map(([folder, changes]) => [folder, arrange(changes)])), notes };
  stdout.write(`${CHANGE_PRINTERS[flags.format](report)}\n`);
  stderr.write(printDiagnostics(diagnostics, stderr));
  if (diagnostics.length > 0) return EXIT.failed;
  return flags.failOn && isAtLeast(requiredBump(allChanges(report)), flags.failOn) ? EXIT.found : EXIT.ok;
}
