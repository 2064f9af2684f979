import { isAbsolute, relative, resolve, sep } from 'node:path';
import { type Diagnostic, findingOf, InputError, lazy, plural, Source } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';
import {
  hasMarks,
  hasTerraformDocsMarks,
  originOf,
  printTables,
  type ReadmeOptions,
  type Subject,
  schemaSubject,
  secretRanges,
  secretVariables,
  type TablesOrigin,
  updateReadme,
  updateTerraformDocs,
} from '@tfshape/docs';
import { DocsProject, loadSubject } from '@tfshape/docs/node';
import { loadModuleFrom, type ModuleInterface, moduleFilesIn } from '@tfshape/model';
import { blotRanges } from '@tfshape/validator/internal';
import { EXIT, type ExitCode, UsageError } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { type Mask, maskGenerated, overlay } from '../files/masks.js';
import { findReadmes, README, type Readme } from '../files/readmes.js';
import { type FileChange, writeFiles } from '../files/write.js';
import type { InterfaceFlags } from '../interfaces/load.js';
import { printPatch } from '../reporters/patch.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { stderr, stdout } from '../terminal.js';

interface Flags
  extends InterfaceFlags,
    OutputFlags,
    Pick<ReadmeOptions, 'style' | 'files' | 'showExtra' | 'tocOnly' | 'tocSkip'> {
  readonly lint?: boolean;
  readonly replace: boolean;
  readonly excludeFile?: readonly string[];
  readonly repositoryUrl?: string;
  readonly skipUnmatched?: boolean;
  readonly config?: string;
  readonly lockfile: boolean;
}

/** What tables are made from. */
interface Described {
  subject(): Subject;
  /** For finding its secrets, so a faulty module has one too. */
  interface(): ModuleInterface;
  mask(): Mask;
}

const NO_MARKS = findingOf(
  'invalid-readme',
  'This file has no marks to fill.',
  'Add <!-- BEGIN_TF_DOCS --> and <!-- END_TF_DOCS -->, or <!-- BEGIN TFDOC --> and <!-- END TFDOC -->, where the tables belong.',
);

function isModule(folder: string): boolean {
  return diskHost.kindOf(folder) === 'folder' && moduleFilesIn(diskHost, folder).length > 0;
}

function describeModule(folder: string, { repositoryUrl }: Flags): Described {
  const module = lazy(() => loadModuleFrom(diskHost, folder));
  return {
    subject: lazy(() => loadSubject(folder, repositoryUrl)),
    interface: () => module().interface,
    mask: () => (text) =>
      overlay([
        maskGenerated(module().interface)(text),
        blotRanges(text, secretRanges(text, secretVariables(module()))),
      ]),
  };
}

async function describe({ kind, location }: TablesOrigin, flags: Flags): Promise<Described> {
  if (kind === 'module') return describeModule(location, flags);
  const { loadInterface, moduleOf } = await import('../interfaces/load.js');
  const module = moduleOf(await loadInterface({ schema: location, allowRemote: flags.allowRemote }));
  return { subject: () => schemaSubject(module), interface: () => module, mask: () => maskGenerated(module) };
}

function originIn({ schema, module }: Flags): TablesOrigin | undefined {
  if (module !== undefined) return { kind: 'module', location: module };
  return schema === undefined ? undefined : { kind: 'schema', location: schema };
}

/** As a README records it: a path starts at its folder, and with a dot. A schema's name or address stays as it is. */
function asRecorded({ kind, location }: TablesOrigin, folder: string): TablesOrigin | undefined {
  if (kind === 'schema' && diskHost.kindOf(location) !== 'file') return { kind, location };
  const path = relative(folder, location).replaceAll(sep, '/');
  if (path === '') return undefined;
  return { kind, location: path.startsWith('../') || isAbsolute(path) ? path : `./${path}` };
}

function fromRecord({ kind, location }: TablesOrigin, folder: string): TablesOrigin {
  return { kind, location: location.startsWith('.') ? relative('', resolve(folder, location)) || '.' : location };
}

function optionsOf({ style, files, showExtra, tocOnly, tocSkip, excludeFile, check }: Flags): ReadmeOptions {
  return { style, files, showExtra, tocOnly, tocSkip, excludeFiles: excludeFile, isCheck: check };
}

/** One run over READMEs. */
class Regeneration {
  readonly changes: FileChange[] = [];
  readonly faults: Diagnostic[] = [];
  readonly untidy: Diagnostic[] = [];
  /** Those with terraform-docs' marks and no module to fill them from. */
  readonly withoutModule: string[] = [];
  readonly project: DocsProject;
  marked = 0;
  readonly #flags: Flags;
  readonly #given: Described | undefined;

  constructor(flags: Flags, given: Described | undefined) {
    this.#flags = flags;
    this.#given = given;
    this.project = new DocsProject(flags.config);
  }

  async add(readme: Readme): Promise<void> {
    try {
      await this.#regenerate(readme);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Many modules may share one faulty configuration.
      const isKnown = ({ file, line, message }: Diagnostic): boolean =>
        this.faults.some((other) => other.file === file && other.line === line && other.message === message);
      this.faults.push(...error.diagnostics.filter((diagnostic) => !isKnown(diagnostic)));
    }
  }

  async #regenerate(readme: Readme): Promise<void> {
    const { path, folder, named, isOutput } = readme;
    const flags = this.#flags;
    const exists = diskHost.kindOf(path) !== undefined;
    if (!exists && !isOutput && flags.skipUnmatched) return;
    const source = exists || !isOutput ? diskHost.load(path) : new Source(path, '');
    const recorded = originOf(source);
    if (flags.skipUnmatched && !recorded && !isModule(folder)) return;
    const described =
      this.#given ?? (recorded ? await describe(fromRecord(recorded, folder), flags) : describeModule(folder, flags));

    const withSection = this.#fillTerraformDocs(source, readme);
    const current = withSection === undefined ? source : new Source(path, withSection);
    const given = originIn(flags);
    const options = {
      ...optionsOf(flags),
      origin: given ? asRecorded(given, folder) : recorded,
      isAssumed: !given && !recorded,
    };
    const updated = hasMarks(current) ? updateReadme(current, described.subject, options) : undefined;
    const text = updated?.isMarked ? updated.text : withSection;
    if (text === undefined) {
      if (named && !flags.skipUnmatched) throw InputError.in(path, NO_MARKS);
      return;
    }
    this.marked++;
    if (flags.lint) this.untidy.push(...(updated?.lint() ?? []));
    const before = source.bom + source.text;
    if (text !== before) this.changes.push({ path, text, before: exists ? before : null });
    if (text !== before && flags.check) stdout.write(printPatch(path, before, text, described.mask()));
    else if (!flags.replace && !flags.check) stdout.write(text);
  }

  #fillTerraformDocs(source: Source, { path, folder: beside, named, isOutput }: Readme): string | undefined {
    const { module: folder = beside, tocOnly, style, lockfile, schema } = this.#flags;
    const isTfdocs = hasMarks(source) && !isOutput && !hasTerraformDocsMarks(source);
    if (tocOnly || isTfdocs) return undefined;
    const config = this.project.configFor(folder);
    if (!isOutput && !hasTerraformDocsMarks(source, config)) return undefined;
    if (schema !== undefined || !isModule(folder)) {
      const message = "terraform-docs' tables are made from a module, and this README has none beside it.";
      if (hasMarks(source)) return undefined;
      if (named) throw InputError.in(path, findingOf('invalid-module', message, 'Name one with --module.'));
      this.withoutModule.push(path);
      return undefined;
    }
    const overrides = { ...(style === 'reference' && { 'nested-attributes': true }), ...(!lockfile && { lockfile }) };
    return updateTerraformDocs(source, () => this.project.documented(folder), { config, overrides, isOutput });
  }
}

/** With --no-replace, a module needs no marks. */
function printUnmarked(paths: readonly string[], given: Described | undefined, flags: Flags): ExitCode {
  const modules = paths.filter((path) => !flags.replace && isModule(path));
  if (modules.length === 0)
    throw new UsageError(`There is no ${README} with TFDOC, TOC or TF_DOCS marks in ${paths.join(', ')}.`);
  for (const folder of modules)
    stdout.write(`${printTables((given ?? describeModule(folder, flags)).subject(), optionsOf(flags))}\n`);
  return EXIT.ok;
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const origin = originIn(flags);
  const given = origin && (await describe(origin, flags));
  if (paths.length === 0 && given)
    return emit(`${printTables(given.subject(), optionsOf(flags))}\n`, flags, given.interface());
  if (paths.length === 0) throw new UsageError('Give READMEs or folders, or an interface whose tables to print.');
  if (flags.out !== undefined) throw new UsageError('--out is for printing tables. READMEs are updated in place.');

  const regeneration = new Regeneration(flags, given);
  const { changes, faults, untidy, withoutModule, project } = regeneration;
  for (const readme of findReadmes(paths, project, faults)) await regeneration.add(readme);
  const { marked } = regeneration;
  for (const path of withoutModule) stderr.line(`${path} was left as it is, since there is no module beside it.`);
  if (marked + faults.length === 0) return flags.skipUnmatched ? EXIT.ok : printUnmarked(paths, given, flags);
  const writes = flags.replace && !flags.check;
  if (writes) writeFiles(changes);
  stderr.write(printDiagnostics([...faults, ...untidy], stderr));
  const summary = changes.length === 0 ? 'all current' : `${changes.length} ${writes ? 'updated' : 'stale'}`;
  if (marked === 0) return EXIT.failed;
  stderr.line(`${plural(marked, 'README')}: ${summary}.`);
  return faults.length + untidy.length > 0 || (flags.check && changes.length > 0) ? EXIT.found : EXIT.ok;
}
