import { basename, dirname, join, resolve } from 'node:path';
import { type Location, START_OF_FILE } from '@tfshape/core';
import {
  attributeNamed,
  type Block,
  type Body,
  literalString,
  referencesOf,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import type { Module } from '@tfshape/model';
import type { Feed } from '../feeds/feed.js';
import { blamingWhole, mappingOf, winnersOf } from '../feeds/mappings.js';
import { JSON_SYNTAX } from '../feeds/names.js';
import type { ParsedFile, Reading, Scope } from '../feeds/reading.js';
import { isLocalAddress } from '../modules/address.js';
import { automaticAmong } from '../modules/modules.js';
import { ancestorsOf, canonical, isWithin } from '../paths.js';
import { narrowed } from './expectations.js';

const NO_MODULE = 'There is no module beside or above the test. Move it into the tests folder of one.';
const REMOTE = 'The module of the run is remote. Name a folder for it with --source.';

function blocksOf(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type);
}

/** The variables that a body refers to, at any depth. */
function namesReadIn({ attributes, blocks }: Body): string[] {
  const references = attributes.flatMap(({ value }) => referencesOf(value));
  return [
    ...references.flatMap(({ root, name }) => (root === 'var' && name !== undefined ? name : [])),
    ...blocks.flatMap(({ body }) => namesReadIn(body)),
  ];
}

/** A test stands beside its module, or in a folder below it. A test folder may hold helper `.tf` files too. */
function moduleFolderOf({ context: { modules, repository }, file }: Reading): string | undefined {
  const folder = resolve(dirname(file));
  const top = repository.topOf(folder);
  const around = ancestorsOf(folder).filter((ancestor) => isWithin(ancestor, top) || ancestor === dirname(folder));
  const [nearest, next] = around.filter((ancestor) => modules.existsIn(ancestor));
  const isHelper = nearest === folder && basename(folder) === 'tests' && next === dirname(folder);
  const found = isHelper && modules.in(folder).variables.size === 0 ? next : nearest;
  return found && canonical(found);
}

class TestFile {
  readonly #reading: Reading;
  readonly #file: ParsedFile;
  readonly #root: string;
  /** The module's automatic var files, and then those of the test's folder. */
  readonly #varFiles: readonly Value[];
  readonly #ownVarFiles: readonly Value[];
  readonly #shared: Value;
  readonly #namesRead: ReadonlySet<string>;

  constructor(reading: Reading, file: ParsedFile, root: string) {
    const { modules, tree } = reading.context;
    const folder = dirname(reading.file);
    const own = folder === root ? [] : automaticAmong(tree.fileNamesIn(folder)).map((name) => join(folder, name));
    const isInReach = (path: string): boolean => reading.isInReach(path);
    this.#reading = reading;
    this.#file = file;
    this.#root = root;
    this.#ownVarFiles = own.filter(isInReach).map((path) => reading.varFile(path));
    const automatic = modules.automaticVarFilesIn(root).filter(isInReach);
    this.#varFiles = [...automatic.map((path) => reading.valuesIn(path)), ...this.#ownVarFiles];
    this.#shared = this.#variablesOf(file.body, this.#varFiles);
    this.#namesRead = new Set(namesReadIn(file.body));
  }

  feeds(): Feed[] {
    return blocksOf(this.#file.body, 'run').map((run) => this.#feedOf(run));
  }

  #feedOf(run: Block): Feed {
    const own = this.#variablesOf(run.body, [...this.#varFiles, this.#shared]);
    const module = this.#moduleOf(run);
    const winners = winnersOf([...this.#varFiles, this.#shared, own]);
    return {
      key: `${this.#reading.file}:${run.start}`,
      reading: this.#reading,
      ...(module && narrowed(module, run.body, this.#file.body)),
      layers: [...this.#ownVarFiles, this.#shared, own],
      inputs: new Map([...winners].map(([name, value]) => [name, blamingWhole(value)])),
      hasOtherUse: (name) => this.#namesRead.has(name),
    };
  }

  /** A variable may refer to those of the layers below it. Terraform and OpenTofu differ on one of its own block. */
  #variablesOf(body: Body, below: readonly Value[]): Value {
    const reading = this.#reading;
    const { source } = this.#file;
    const [block] = blocksOf(body, 'variables');
    if (!block) return mappingOf([]);
    reading.inputPlaces.push({ source, range: block });
    const known = winnersOf(below);
    const scope: Scope = {
      source,
      functions: reading.functionsIn(this.#root),
      resolve: (root, name) => (root === 'var' && name !== undefined && known.get(name)) || UNKNOWN_VALUE,
    };
    return reading.evaluateBody(block.body, scope);
  }

  /** The source of a run starts at the module under test. */
  #moduleOf({ body }: Block): Module | undefined {
    const reading = this.#reading;
    const { modules, callees } = reading.context;
    const [block] = blocksOf(body, 'module');
    const attribute = block && attributeNamed(block.body, 'source');
    const at: Location = { source: this.#file.source, range: attribute?.value ?? START_OF_FILE };
    const skip = (reason: string): undefined => void reading.leaveUnchecked(at, reason);
    const address = attribute ? (literalString(attribute.value) ?? '') : '.';
    const isLocal = isLocalAddress(`${address}/`);
    const folder = isLocal ? join(this.#root, address) : callees.standInAt(address, this.#root);
    if (folder === undefined) return skip(REMOTE);
    if (isLocal && !reading.isInReach(folder)) return skip('The module of the run is outside the repository.');
    if (!modules.existsIn(folder)) return skip(`There is no module in ${canonical(folder)}. Correct the source.`);
    const module = modules.in(folder);
    return module.diagnostics.length === 0 ? module : skip(`The module in ${module.folder} has errors.`);
  }
}

/** One feed for each `run` block. OpenTofu reads `x.tofutest.hcl` in place of `x.tftest.hcl`. */
export function readTestFile(reading: Reading): Feed[] {
  const { file, context } = reading;
  const replacement = file.replace(/\.tftest\.(hcl|json)$/, '.tofutest.$1');
  reading.files.add(file);
  if (replacement !== file && context.host.kindOf(replacement)) return [];
  const root = moduleFolderOf(reading);
  if (root === undefined || file.endsWith('.json')) {
    reading.skipFile(root === undefined ? NO_MODULE : JSON_SYNTAX);
    return [];
  }
  const parsed = reading.parse(file);
  return (parsed && reading.within(() => new TestFile(reading, parsed, root).feeds())) ?? [];
}
