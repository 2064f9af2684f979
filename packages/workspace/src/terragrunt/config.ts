import { dirname, resolve } from 'node:path';
import { type Location, lazy, type Range } from '@tfshape/core';
import {
  type Attribute,
  attributeNamed,
  type Block,
  type Body,
  type Outcome,
  refuse,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import { fail, originOf } from '@tfshape/hcl/origins';
import { keyIdOf } from '../feeds/keys.js';
import { entriesOf, mappingOf, mayHaveMore, textOf } from '../feeds/mappings.js';
import { JSON_SYNTAX } from '../feeds/names.js';
import type { ParsedFile, Reading, Scope } from '../feeds/reading.js';
import { canonical } from '../paths.js';
import { type Caller, functionsFor } from './functions.js';
import { exposed, type Settings, UNKNOWN_SETTINGS, withIncluded } from './settings.js';

interface Include {
  /** Empty for a bare `include`. */
  readonly label: string;
  readonly strategy: string;
  /** `undefined` for a file that cannot be found or read. */
  readonly config: Config | undefined;
}

/** The files that `read_terragrunt_config` has read for one unit. One that is still being read has no value yet. */
type ReadFiles = Map<string, Value | undefined>;

/** The blocks that are evaluated for their values. */
const EVALUATED = ['locals', 'include', 'generate', 'extra_arguments'];

/** One Terragrunt file, as one unit sees it. Each part is evaluated when it is first needed. */
export class Config implements Caller {
  readonly reading: Reading;
  readonly path: string;
  readonly unitFolder: string;
  readonly #body: Body;
  readonly #scope: Scope;
  readonly #isIncluded: boolean;
  readonly #readFiles: ReadFiles;
  readonly #locals: ReadonlyMap<string, Attribute>;
  readonly #values = new Map<Attribute, Value | undefined>();
  #includes: readonly Include[] | undefined;
  readonly #own = lazy(() => this.#readSettings());
  readonly #exposed = lazy(() => exposed(this.settings(), this.#allLocals()));

  constructor(reading: Reading, file: ParsedFile, readFiles: ReadFiles = new Map(), includedBy?: Config) {
    this.reading = reading;
    this.path = resolve(file.source.name);
    this.unitFolder = includedBy?.unitFolder ?? dirname(this.path);
    this.#body = file.body;
    this.#isIncluded = includedBy !== undefined;
    this.#readFiles = readFiles;
    const locals = this.#blocks('locals').flatMap(({ body }) => body.attributes);
    this.#locals = new Map(locals.map((attribute) => [attribute.name, attribute]));
    this.#scope = {
      source: file.source,
      functions: functionsFor(this),
      resolve: (root, name, at) => this.#resolve(root, name, at),
    };
  }

  /** The canonical paths of the files that it includes. */
  includedFiles(): string[] {
    return this.#included().flatMap(({ config }) => (config ? canonical(config.path) : []));
  }

  /** Its settings on top of those of the files that it includes. */
  settings(): Settings {
    return this.#included().reduceRight((own, { strategy, config }) => {
      if (strategy === 'no_merge') return own;
      return withIncluded(config?.settings() ?? UNKNOWN_SETTINGS, own, strategy !== 'shallow');
    }, this.#own());
  }

  includeFolder(label: string | undefined): string | undefined {
    if (this.#isIncluded) return dirname(this.path);
    const includes = this.#included();
    if (includes.length === 0) return this.unitFolder;
    const meant = includes.length === 1 ? includes[0] : includes.find((include) => include.label === label);
    return meant?.config && dirname(meant.config.path);
  }

  read(path: string): Value {
    const files = this.#readFiles;
    if (files.has(path)) return files.get(path) ?? refuse('the file leads back to itself');
    files.set(path, undefined);
    // The files of a stack, and those in JSON syntax, have other forms.
    const file = /\.json$|\.(?:stack|values)\.hcl$/.test(path) ? undefined : this.reading.parse(path);
    const value = file ? new Config(this.reading, file, files).#exposed() : UNKNOWN_VALUE;
    files.set(path, value);
    return value;
  }

  #blocks(type: string, body: Body = this.#body): Block[] {
    return body.blocks.filter((block) => block.type === type);
  }

  #at(range: Range): Location {
    return { source: this.#scope.source, range };
  }

  #evaluate(body: Body, name: string): Value | undefined {
    const attribute = attributeNamed(body, name);
    return attribute && this.reading.evaluate(attribute, this.#scope);
  }

  #included(): readonly Include[] {
    if (!this.#includes) {
      // While their paths are worked out, the file includes nothing.
      this.#includes = [];
      this.#includes = this.#blocks('include').map((block) => ({
        label: block.labels[0] ?? '',
        strategy: textOf(this.#evaluate(block.body, 'merge_strategy')) ?? 'shallow',
        config: this.#include(block),
      }));
    }
    return this.#includes;
  }

  #include({ body, header }: Block): Config | undefined {
    const { reading } = this;
    const skip = (reason: string): undefined => void reading.leaveUnchecked(this.#at(header), reason);
    if (this.#isIncluded) return skip('Terragrunt allows no include in an included file. Move it to the unit.');
    const gaps = reading.gaps.length;
    const written = textOf(this.#evaluate(body, 'path'));
    if (written === undefined)
      return reading.gaps.length > gaps ? undefined : skip('Only Terragrunt can know which file this includes.');
    const path = resolve(this.unitFolder, written);
    if (!reading.isInReach(path)) return skip('The included file is outside the repository, so it is not read.');
    if (reading.context.host.kindOf(path) !== 'file')
      return skip('The included file does not exist. Correct its path.');
    if (path.endsWith('.json')) return skip(JSON_SYNTAX);
    const file = reading.parse(path);
    return file && new Config(reading, file, this.#readFiles, this);
  }

  #readSettings(): Settings {
    const { reading } = this;
    const byLabel = (blocks: readonly Block[]): [string, Value][] =>
      blocks.map(({ labels, body }) => [labels[0] ?? '', reading.evaluateBody(body, this.#scope)]);
    const [terraform] = this.#blocks('terraform');
    const source = terraform && this.#evaluate(terraform.body, 'source');
    const generate = this.#evaluate(this.#body, 'generate');
    const inputs = this.#inputs();
    this.#allLocals();
    this.#noteReads(this.#body);
    return {
      inputs: inputs && inputs.data !== null ? [inputs] : [],
      source:
        terraform && source && source.data !== null ? { value: source, at: this.#at(terraform.header) } : undefined,
      generate: new Map([...entriesOf(generate), ...byLabel(this.#blocks('generate'))]),
      extraArguments: new Map(terraform && byLabel(this.#blocks('extra_arguments', terraform.body))),
      isPartial: generate !== undefined && mayHaveMore(generate),
    };
  }

  #inputs(): Value | undefined {
    const { reading } = this;
    const attribute = attributeNamed(this.#body, 'inputs');
    if (!attribute) return undefined;
    reading.inputPlaces.push(this.#at(attribute.value));
    const gaps = reading.gaps.length;
    const inputs = reading.evaluate(attribute, this.#scope);
    if (inputs.data === UNKNOWN && reading.gaps.length === gaps)
      reading.leaveUnchecked(this.#at(attribute.nameRange), 'Only Terragrunt can know these inputs.');
    return inputs;
  }

  /** A value that only a backend or a hook reads has a use all the same. */
  #noteReads({ attributes, blocks }: Body): void {
    for (const attribute of attributes)
      if (attribute.name !== 'inputs') this.reading.evaluate(attribute, this.#scope, true);
    for (const { type, body } of blocks) if (!EVALUATED.includes(type)) this.#noteReads(body);
  }

  #local(attribute: Attribute): Value | undefined {
    if (!this.#values.has(attribute)) {
      this.#values.set(attribute, undefined);
      this.#values.set(attribute, this.reading.evaluate(attribute, this.#scope));
    }
    return this.#values.get(attribute);
  }

  #mappingOfLocals(attributes: readonly Attribute[]): Value {
    return mappingOf(
      attributes.map((attribute) => ({
        name: attribute.name,
        value: this.#local(attribute) ?? UNKNOWN_VALUE,
        key: this.#at(attribute.nameRange),
      })),
    );
  }

  #allLocals(): Value {
    return this.#mappingOfLocals([...this.#locals.values()]);
  }

  #resolve(root: string, name: string | undefined, at: Range): Outcome {
    if (root === 'include') return this.#resolveInclude(name);
    // Dependencies, features and the values of a stack.
    if (root !== 'local') return UNKNOWN_VALUE;
    if (name === undefined) return UNKNOWN_VALUE;
    const attribute = this.#locals.get(name);
    if (!attribute) return fail(at, `The file has no local named ${name}.`);
    const value = this.#local(attribute);
    if (!value) return fail(at, `local.${name} depends on itself.`);
    this.reading.readKeys.add(keyIdOf(originOf(this.#mappingOfLocals([attribute])), name) ?? '');
    return value;
  }

  #resolveInclude(name: string | undefined): Value {
    const includes = this.#included();
    const exposedBy = ({ config }: Include): Value => (config ? config.#exposed() : UNKNOWN_VALUE);
    const [first] = includes;
    const all =
      first?.label === '' && includes.length === 1
        ? exposedBy(first)
        : mappingOf(includes.map((include) => ({ name: include.label, value: exposedBy(include) })));
    return name === undefined ? all : (entriesOf(all).get(name) ?? UNKNOWN_VALUE);
  }
}
