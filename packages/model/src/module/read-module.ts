import { type Diagnostic, type Host, InputError, lazy, type Source } from '@tfshape/core';
import type { ModuleInterface } from '../shape.js';
import { readCall } from './calls.js';
import { Declarations } from './declarations.js';
import { Faults } from './faults.js';
import { inLoadOrder, isOverride, moduleFilesIn } from './files.js';
import { type InterfaceReading, readInterface } from './interface.js';
import type { Call, Module } from './module.js';

function folderName(folder: string): string | undefined {
  const name = folder.split(/[/\\]/).findLast((step) => step !== '' && step !== '.');
  return name === '..' ? undefined : name;
}

interface Reading {
  readonly title: string | undefined;
  /** Why some files are missing from the sources. */
  readonly unloaded?: readonly Diagnostic[];
  /** What to leave empty in a file, as for `parseHcl`. */
  readonly unread?: (source: Source) => ReadonlySet<string>;
}

/** A class, because getters in an object literal keep every syntax tree alive until V8's next full collection. */
class ReadModule implements Module {
  readonly folder: string;
  readonly sources: Module['sources'];
  readonly unparsed: Module['unparsed'];
  readonly variables: Module['variables'];
  readonly locals: Module['locals'];
  readonly outputs: Module['outputs'];
  readonly resources: Module['resources'];
  readonly calls: Module['calls'];
  readonly others: Module['others'];
  readonly #interface: () => InterfaceReading;
  readonly #refused: () => readonly Diagnostic[];

  constructor(folder: string, files: readonly Source[], { title, unloaded = [], unread }: Reading) {
    this.folder = folder;
    this.sources = inLoadOrder(files);
    const declarations = new Declarations(this.sources, unread);
    this.unparsed = [...unloaded, ...declarations.syntaxErrors];
    this.variables = declarations.variables;
    this.locals = declarations.locals;
    this.outputs = declarations.outputs;
    this.resources = declarations.resources;
    this.calls = new Map([...declarations.calls].map(([name, block]) => [name, readCall(name, block, this.locals)]));
    this.others = declarations.others;
    this.#interface = lazy(() => readInterface(declarations, title));
    this.#refused = lazy(() => [...this.#interface().diagnostics, ...declarations.otherFaults.diagnostics]);
  }

  get diagnostics(): readonly Diagnostic[] {
    // After a syntax error, names seem undeclared only because their blocks could not be read.
    return this.unparsed.length > 0 ? this.unparsed : this.#refused();
  }

  get interface(): ModuleInterface {
    return this.#interface().interface;
  }
}

/** The module that these files make. What is wrong with them is in its `diagnostics`, and the rest is still read. */
export function readModule(folder: string, sources: readonly Source[]): Module {
  return new ReadModule(folder, sources, { title: folderName(folder) });
}

const CODE_BLOCKS: ReadonlySet<string> = new Set([
  'resource',
  'data',
  'locals',
  'validation',
  'precondition',
  'terraform',
]);

const CODE_AND_TYPES: ReadonlySet<string> = new Set([...CODE_BLOCKS, 'object']);

/**
 * As `readModule` but faster, for a reader of names, descriptions and source text. Resources, locals and conditions
 * come out empty. So do object types, where nothing can be marked sensitive.
 */
export function skimModule(folder: string, sources: readonly Source[]): Module {
  const hasOverrides = sources.some(isOverride);
  const unread = ({ text }: Source): ReadonlySet<string> =>
    hasOverrides || /sensitive|ephemeral/.test(text) ? CODE_BLOCKS : CODE_AND_TYPES;
  return new ReadModule(folder, sources, { title: folderName(folder), unread });
}

const ALL_BUT_VARIABLES: ReadonlySet<string> = new Set([...CODE_AND_TYPES, 'output', 'provider', 'module']);
const ALL_BUT_CALLS: ReadonlySet<string> = new Set([...CODE_BLOCKS, 'output', 'provider', 'variable']);

/** A module's variables, for their names and the text of their types, in a fraction of the time of `readModule`. */
export function skimVariables(sources: readonly Source[]): Module['variables'] {
  const declaring = sources.filter(({ text }) => text.includes('variable'));
  return new Declarations(inLoadOrder(declaring), () => ALL_BUT_VARIABLES).variables;
}

/** Likewise its calls. One whose source is built from locals has no `address`. */
export function skimCalls(sources: readonly Source[]): Call[] {
  const calling = sources.filter(({ text }) => /\bmodule(?![\w.])/.test(text) && text.includes('source'));
  const { calls } = new Declarations(inLoadOrder(calling), () => ALL_BUT_CALLS);
  return Array.from(calls, ([name, block]) => readCall(name, block, new Map()));
}

/** The module in a folder. A file or folder that cannot be read is one of its `diagnostics`. */
export function loadModuleFrom(host: Pick<Host, 'list' | 'load' | 'realPath'>, folder: string): Module {
  const faults = new Faults();
  const paths = faults.collect(() => moduleFilesIn(host, folder)) ?? [];
  const sources = paths.flatMap((path) => faults.collect(() => host.load(path)) ?? []);
  const title = folderName(folder) ?? folderName(host.realPath(folder) ?? '');
  return new ReadModule(folder, sources, { title, unloaded: faults.diagnostics });
}

/**
 * The interface that a module's files declare.
 * Throws an `InputError` with every variable that Terraform would refuse.
 */
export function parseModule(sources: readonly Source[], title?: string): ModuleInterface {
  const declarations = new Declarations(inLoadOrder(sources));
  // What a broken file declares is not known, unless it lacks the very words.
  const mayDeclare = (file: string): boolean =>
    sources.some(({ name, text }) => name === file && /\b(?:variable|locals|output|required_\w+)\b/.test(text));
  const syntaxErrors = declarations.syntaxErrors.filter(({ file }) => mayDeclare(file));
  if (syntaxErrors.length > 0) throw new InputError(syntaxErrors);
  const reading = readInterface(declarations, title);
  if (reading.diagnostics.length > 0) throw new InputError(reading.diagnostics);
  return reading.interface;
}
