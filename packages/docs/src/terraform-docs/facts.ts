import { compareText, type Source } from '@tfshape/core';
import {
  attributeNamed,
  type Data,
  evaluateConstant,
  isList,
  isNumeric,
  isRecord,
  literalString,
  parseHcl,
} from '@tfshape/hcl';
import {
  type Call,
  constantText,
  type Module,
  type ModuleBlock,
  providerOf,
  type Requirements,
  readRequirements,
} from '@tfshape/model';
import { codeOf, redactionOf } from '../secrets.js';
import type { Settings } from './settings.js';

export interface Versioned {
  readonly name: string;
  readonly version: string;
}

export interface CallFact extends Versioned {
  readonly source: string;
}

export interface ResourceFact {
  readonly name: string;
  readonly isData: boolean;
  /** Its page in the registry. */
  readonly url: string | undefined;
}

export interface OutputFact {
  readonly name: string;
  readonly description: string;
}

export interface InputFact extends OutputFact {
  readonly type: string;
  /** `undefined` when the variable is required. */
  readonly default: Data | undefined;
}

/** The lines of comment directly above a block, as one line. */
function commentAbove({ source, range }: ModuleBlock): string {
  const lines: string[] = [];
  for (let line = source.position(range.start).line - 1; line > 0; line--) {
    const comment = /^(?:#|\/\/)(.*)/.exec(source.slice(source.lineRange(line)));
    if (!comment) break;
    lines.push((comment[1] ?? '').trim());
  }
  return lines.reverse().join(' ');
}

function isShown(block: ModuleBlock): boolean {
  const mark = 'terraform-docs-ignore';
  return !commentAbove(block).includes(mark);
}

function typeOfDefault(data: Data | undefined): string {
  if (data === undefined || data === null) return 'any';
  if (isList(data)) return 'list';
  if (isRecord(data)) return 'map';
  if (isNumeric(data)) return 'number';
  return typeof data === 'boolean' ? 'bool' : 'string';
}

/** The version of each provider in a `.terraform.lock.hcl`, by the last part of its address. */
function lockedVersions(lock: Source | undefined): Map<string, string> {
  const blocks = lock ? parseHcl(lock.text).body.blocks : [];
  return new Map(
    blocks.map(({ labels: [address = ''], body }) => [
      address.replace(/.*\//, ''),
      literalString(attributeNamed(body, 'version')?.value) ?? '',
    ]),
  );
}

/** What terraform-docs shows of a module, each list in the order of the settings. */
export class ModuleFacts {
  readonly #module: Module;
  readonly #settings: Settings;
  readonly #requirements: Requirements;

  constructor(module: Module, settings: Settings) {
    this.#module = module;
    this.#settings = settings;
    this.#requirements = readRequirements(module);
  }

  requirements(): Versioned[] {
    const terraform = this.#module.others
      .filter(({ type }) => type === 'terraform')
      .flatMap((block) => constantText(block.arguments.get('required_version')?.value) ?? [])
      .map((version) => ({ name: 'terraform', version }));
    const providers = [...this.#requirements.providers].flatMap(([name, { version }]) =>
      version ? [{ name, version }] : [],
    );
    return [...terraform, ...providers.sort((a, b) => compareText(a.name, b.name))];
  }

  providers(lock: Source | undefined): Versioned[] {
    const locked = lockedVersions(lock);
    const providers = [...new Set(this.#resourceBlocks().map(providerOf))].map((name) => {
      const [local = ''] = name.split('.');
      return { name, local, version: locked.get(local) ?? this.#requirements.providers.get(local)?.version ?? '' };
    });
    return this.#sorted(providers, ({ local }) => local);
  }

  calls(): CallFact[] {
    const describe = ({ name, address, addressAt, version }: Call): CallFact => {
      const source = address ?? addressAt.source.slice(addressAt.range);
      const [, repository, ref] = (version === undefined && /^(.*)\?ref=(.+)$/.exec(source)) || [];
      return { name, source: repository ?? source, version: version ?? ref ?? '' };
    };
    const calls = [...this.#module.calls.values()].filter(({ block }) => isShown(block)).map(describe);
    return this.#sorted(calls, ({ source }) => (this.#settings.sortBy === 'type' ? source : ''));
  }

  /** These are sorted whatever the settings say. */
  resources(): ResourceFact[] {
    const resources = this.#resourceBlocks().map((block) => {
      const [provider = ''] = providerOf(block).split('.');
      const [fullType = '', name] = block.labels;
      const type = fullType.startsWith(`${provider}_`) ? fullType.slice(provider.length + 1) : fullType;
      const { source = `hashicorp/${provider}`, version = '' } = this.#requirements.providers.get(provider) ?? {};
      const release = /^=?\s*(\d\S*)$/.exec(version)?.[1] ?? 'latest';
      const isData = block.type === 'data';
      const page = `https://registry.terraform.io/providers/${source}/${release}/docs/${isData ? 'data-sources' : 'resources'}/${type}`;
      return { name: `${provider}_${type}.${name}`, isData, url: source.split('/').length > 2 ? undefined : page };
    });
    return resources.sort((a, b) => Number(a.isData) - Number(b.isData) || compareText(a.name, b.name));
  }

  inputs(): InputFact[] {
    const inputs = [...this.#module.variables]
      .filter(([, block]) => isShown(block))
      .map(([name, block]) => this.#input(name, block));
    const { sortBy } = this.#settings;
    return this.#sorted(inputs, (input) => {
      if (sortBy === 'required') return String(input.default !== undefined);
      return sortBy === 'type' ? input.type : '';
    });
  }

  outputs(): OutputFact[] {
    const shown = [...this.#module.outputs].filter(([, block]) => isShown(block));
    return this.#sorted(
      shown.map(([name, block]) => ({ name, description: this.#description(block) })),
      () => '',
    );
  }

  #input(name: string, block: ModuleBlock): InputFact {
    const [type, fallback] = [block.arguments.get('type'), block.arguments.get('default')];
    const written = fallback && evaluateConstant(fallback.value).data;
    const redaction = redactionOf(this.#module, block);
    const description = this.#description(block);
    const typeText = type && (literalString(type.value) ?? redaction?.type ?? codeOf(type));
    return {
      name,
      description: redaction?.mask(description) ?? description,
      type: typeText?.replaceAll('\r\n', '\n') ?? typeOfDefault(written),
      default: redaction?.default ?? written,
    };
  }

  #description(block: ModuleBlock): string {
    const written = constantText(block.arguments.get('description')?.value)?.replaceAll('\r\n', '\n');
    return written || (this.#settings['read-comments'] ? commentAbove(block) : '');
  }

  #resourceBlocks(): ModuleBlock[] {
    return [...this.#module.resources.values()].filter((block) => block.type !== 'ephemeral' && isShown(block));
  }

  /** By `group`, and then by name. */
  #sorted<Item extends { readonly name: string }>(items: Item[], group: (item: Item) => string): Item[] {
    if (this.#settings.sortBy === 'position') return items;
    return items.sort((a, b) => compareText(group(a), group(b)) || compareText(a.name, b.name));
  }
}

/** The comment block that opens a `.tf` file, without its stars. */
export function openingComment({ text }: Source): string {
  const lines: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const trimmed = line.trimStart();
    if (!trimmed.startsWith('/*') && !trimmed.startsWith('*')) break;
    if (!trimmed.startsWith('/*') && !trimmed.startsWith('*/'))
      lines.push(trimmed.trimEnd() === '*' ? '' : trimmed.replace(/^\* /, ''));
  }
  return lines.join('\n');
}
