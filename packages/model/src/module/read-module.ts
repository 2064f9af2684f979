import { type Diagnostic, type Host, InputError, lazy, type Source } from '@tfshape/core';
import type { ModuleInterface } from '../shape.js';
import { readCall } from './calls.js';
import { Declarations } from './declarations.js';
import { Faults } from './faults.js';
import { inLoadOrder, moduleFilesIn } from './files.js';
import { readInterface } from './interface.js';
import type { Module } from './module.js';

function folderName(folder: string): string | undefined {
  const name = folder.split(/[/\\]/).findLast((step) => step !== '' && step !== '.');
  return name === '..' ? undefined : name;
}

function assemble(
  folder: string,
  files: readonly Source[],
  title: string | undefined,
  unloaded: readonly Diagnostic[],
  unread?: ReadonlySet<string>,
): Module {
  const sources = inLoadOrder(files);
  const declarations = new Declarations(sources, unread);
  const { variables, locals, outputs, resources, others } = declarations;
  const reading = lazy(() => readInterface(declarations, title));
  const unparsed = [...unloaded, ...declarations.syntaxErrors];
  const diagnostics = lazy(() => {
    // After such an error, names seem undeclared only because their blocks could not be read.
    return unparsed.length > 0 ? unparsed : [...reading().diagnostics, ...declarations.otherFaults.diagnostics];
  });
  return {
    folder,
    sources,
    unparsed,
    variables,
    locals,
    outputs,
    resources,
    calls: new Map([...declarations.calls].map(([name, block]) => [name, readCall(name, block, locals)])),
    others,
    get diagnostics() {
      return diagnostics();
    },
    get interface() {
      return reading().interface;
    },
  };
}

/** The module that these files make. What is wrong with them is in its `diagnostics`, and the rest is still read. */
export function readModule(folder: string, sources: readonly Source[]): Module {
  return assemble(folder, sources, folderName(folder), []);
}

const CODE_BLOCKS: ReadonlySet<string> = new Set([
  'resource',
  'data',
  'locals',
  'validation',
  'precondition',
  'terraform',
]);

/** As `readModule`, for a reader of names, types and descriptions: resources, locals and conditions come out empty. */
export function skimModule(folder: string, sources: readonly Source[]): Module {
  return assemble(folder, sources, folderName(folder), [], CODE_BLOCKS);
}

/** The module in a folder. A file or folder that cannot be read is one of its `diagnostics`. */
export function loadModuleFrom(host: Host, folder: string): Module {
  const faults = new Faults();
  const paths = faults.collect(() => moduleFilesIn(host, folder)) ?? [];
  const sources = paths.flatMap((path) => faults.collect(() => host.load(path)) ?? []);
  return assemble(folder, sources, folderName(folder) ?? folderName(host.realPath(folder) ?? ''), faults.diagnostics);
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
