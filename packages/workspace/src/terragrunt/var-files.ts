import { basename, dirname, join, resolve } from 'node:path';
import { placeOfValue } from '@tfshape/analysis';
import { Source, START_OF_FILE } from '@tfshape/core';
import { readDocument } from '@tfshape/documents';
import { UNKNOWN, UNKNOWN_VALUE, type Value } from '@tfshape/hcl';
import { originOf } from '@tfshape/hcl/origins';
import type { Module } from '@tfshape/model';
import { derivedFrom, entriesOf, itemsOf, mappingOf, textOf } from '../feeds/mappings.js';
import type { Reading } from '../feeds/reading.js';
import { findWipedKeys } from '../jobs/var-files.js';
import { automaticAmong } from '../modules/modules.js';
import { unlessUnusable } from '../unusable.js';
import { GAP, partialTextOf } from './partial-text.js';
import type { Settings } from './settings.js';

/** Values for variables. With `isText`, they reach Terraform as text and not from a file. */
export interface Layer {
  readonly values: Value;
  readonly isText: boolean;
}

const UNKNOWN_FILE = 'Only Terragrunt can know which var file this is, and it may replace any input.';
const MISSING_FILE = 'The var file is missing or outside the repository, and it may replace any input.';

function isForPlans(block: Value): boolean {
  const commands = itemsOf(entriesOf(block).get('commands'));
  return commands.some(({ data }) => data === 'plan' || data === 'apply' || data === UNKNOWN);
}

/** Gathers what overrides a unit's inputs, in Terraform's order. */
class Overrides {
  readonly layers: Layer[] = [];
  readonly #reading: Reading;
  /** Where a relative path may lead: the unit's files are copied over those of the module. */
  readonly #folders: readonly string[];

  constructor(reading: Reading, folder: string | undefined) {
    this.#reading = reading;
    this.#folders = [...new Set([dirname(reading.file), folder ?? dirname(reading.file)])];
  }

  addEnvironment(block: Value): void {
    const variables = [...entriesOf(entriesOf(block).get('env_vars'))].filter(([name]) => name.startsWith('TF_VAR_'));
    const members = variables.map(([name, value]) => ({ name: name.slice('TF_VAR_'.length), value }));
    this.layers.push({ values: mappingOf(members), isText: true });
  }

  addAutomaticFiles(generate: Settings['generate']): void {
    const reading = this.#reading;
    const [unit] = this.#folders;
    const files = new Map<string, () => Value>();
    for (const folder of this.#folders.toReversed())
      for (const name of automaticAmong(reading.context.tree.fileNamesIn(folder))) {
        const path = join(folder, name);
        if (reading.context.host.kindOf(path) && reading.isInReach(path))
          files.set(name, () => (folder === unit ? reading.varFile(path) : reading.valuesIn(path)));
      }
    for (const block of generate.values()) {
      const attributes = entriesOf(block);
      const [name] = automaticAmong([basename(textOf(attributes.get('path')) ?? '')]);
      if (name !== undefined && attributes.get('disable')?.data !== true)
        files.set(name, () => generatedValues(name, attributes.get('contents') ?? UNKNOWN_VALUE));
    }
    for (const name of automaticAmong([...files.keys()].sort()))
      this.layers.push({ values: files.get(name)?.() ?? UNKNOWN_VALUE, isText: false });
  }

  addArguments(block: Value): void {
    const attributes = entriesOf(block);
    let flag: string | undefined;
    for (const argument of itemsOf(attributes.get('arguments'))) {
      const text = partialTextOf(argument);
      const [, name = flag, operand] = /^--?(var|var-file)(?:=(.*))?$/s.exec(text) ?? [undefined, undefined, text];
      flag = operand === undefined ? name : undefined;
      if (operand === undefined) continue;
      if (name === 'var-file') this.#addFile(argument, operand, true);
      if (name === 'var') this.#addVariable(argument, operand);
    }
    for (const file of itemsOf(attributes.get('required_var_files'))) this.#addFile(file, textOf(file) ?? GAP, true);
    for (const file of itemsOf(attributes.get('optional_var_files'))) this.#addFile(file, textOf(file) ?? GAP, false);
  }

  #addVariable(argument: Value, assignment: string): void {
    const [, name = GAP, text = GAP] = /^([^=]*)=(.*)$/s.exec(assignment) ?? [];
    const value = text.includes(GAP) ? UNKNOWN_VALUE : derivedFrom(argument, text);
    this.layers.push({ values: name.includes(GAP) ? UNKNOWN_VALUE : mappingOf([{ name, value }]), isText: true });
  }

  #addFile(argument: Value, written: string, isRequired: boolean): void {
    const reading = this.#reading;
    const isKnown = !written.includes(GAP);
    const paths = isKnown ? this.#folders.map((folder) => resolve(folder, written)) : [];
    const path = paths.find((one) => reading.isInReach(one) && reading.context.host.kindOf(one) === 'file');
    if (path !== undefined) return void this.layers.push({ values: reading.varFile(path), isText: false });
    if (isKnown && !isRequired && paths.some((one) => reading.isInReach(one))) return;
    const at = placeOfValue(originOf(argument)) ?? {
      source: reading.context.host.load(reading.file),
      range: START_OF_FILE,
    };
    reading.leaveUnchecked(at, isKnown ? MISSING_FILE : UNKNOWN_FILE);
    this.layers.push({ values: UNKNOWN_VALUE, isText: false });
  }
}

/** What is wrong in a generated var file is reported on its `contents`. */
function generatedValues(name: string, contents: Value): Value {
  const text = textOf(contents);
  const data = text === undefined ? undefined : readDocument(new Source(name, text)).data;
  return data === undefined ? UNKNOWN_VALUE : derivedFrom(contents, data);
}

/** The automatic var files of a unit have no job of their own, which would warn of this. */
export function noteWipedKeys(reading: Reading, module: Module): void {
  const { context, file } = reading;
  const paths = automaticAmong(context.tree.fileNamesIn(dirname(file))).map((name) => join(dirname(file), name));
  const documents = paths
    .filter((path) => reading.isInReach(path))
    .flatMap((path) => unlessUnusable(() => context.loadVarFile(path)) ?? []);
  reading.diagnostics.push(...findWipedKeys(documents, module.interface, context.disabledIn(paths[0] ?? file)));
}

/** All that sets the variables of a unit's module, of which the later layers win. */
export function layersOf(reading: Reading, settings: Settings, folder: string | undefined): Layer[] {
  const blocks = [...settings.extraArguments.values()].filter(isForPlans);
  const overrides = new Overrides(reading, folder);
  for (const block of blocks) overrides.addEnvironment(block);
  overrides.addAutomaticFiles(settings.generate);
  for (const block of blocks) overrides.addArguments(block);
  return [...settings.inputs.map((values) => ({ values, isText: true })), ...overrides.layers];
}
