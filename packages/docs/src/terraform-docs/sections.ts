import { type Data, printJson } from '@tfshape/hcl';
import { REDACTED } from '@tfshape/model';
import type { CallFact, InputFact, OutputFact, ResourceFact, Versioned } from './facts.js';
import type { Settings } from './settings.js';
import { printCell, printCode, printName, printParagraphs } from './text.js';

/** An output's value, as `terraform output -json` gives it. */
export interface OutputValue {
  readonly value: Data;
  readonly sensitive: boolean;
}

/** One fact about each item: a column of the table, or a labelled line of the document. */
interface Field<Item> {
  readonly title: string;
  readonly centred?: boolean;
  /** Markdown, or `undefined` to leave the line out of a document. */
  print(item: Item): string | undefined;
}

interface Listing<Item> {
  readonly title: string;
  /** The sentence that opens it in a document. */
  readonly lead: string;
  readonly items: readonly Item[];
  name(item: Item): string;
  readonly fields: readonly (Field<Item> | false)[];
  /** In a document, makes it a list with this in brackets after each name. */
  readonly remark?: (item: Item) => string;
}

function printValue(data: Data): string {
  return data === REDACTED ? data : printJson(data, { indent: '  ', sortKeys: true });
}

function yesOrNo(isSo: boolean | undefined): string {
  return isSo ? 'yes' : 'no';
}

/** The sections of terraform-docs' two Markdown formatters. */
export class Sections {
  readonly #settings: Settings;
  readonly #isTable: boolean;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#isTable = settings.formatter === 'table';
  }

  heading(title: string, depth: number = 0): string {
    const marks = '#'.repeat(this.#settings.indent + depth);
    return this.#settings['atx-closed'] ? `${marks} ${title} ${marks}` : `${marks} ${title}`;
  }

  requirements(items: readonly Versioned[]): string {
    return this.#versions(
      'Requirements',
      'The following requirements are needed by this module:',
      'requirement',
      items,
    );
  }

  providers(items: readonly Versioned[]): string {
    return this.#versions('Providers', 'The following providers are used by this module:', 'provider', items);
  }

  calls(items: readonly CallFact[]): string {
    return this.#print<CallFact>({
      title: 'Modules',
      lead: 'The following Modules are called:',
      items,
      name: ({ name }) => this.#name('module', name),
      fields: [
        { title: 'Source', print: ({ source }) => source },
        { title: 'Version', print: ({ version }) => version || (this.#isTable ? 'n/a' : '') },
      ],
    });
  }

  resources(items: readonly ResourceFact[]): string {
    const mode = ({ isData }: ResourceFact): string => (isData ? 'data source' : 'resource');
    return this.#print<ResourceFact>({
      title: 'Resources',
      lead: 'The following resources are used by this module:',
      items,
      name: ({ name, url }) => (url ? `[${name}](${url})` : name),
      fields: [{ title: 'Type', print: mode }],
      remark: mode,
    });
  }

  inputs(items: readonly InputFact[]): string {
    const settings = this.#settings;
    const isSplit = !this.#isTable && settings.required;
    const printDefault = ({ default: data }: InputFact): string | undefined => {
      if (data !== undefined) return this.#code(printValue(data), 'json');
      return isSplit ? undefined : 'n/a';
    };
    const listing: Listing<InputFact> = {
      title: 'Inputs',
      lead: 'The following input variables are supported:',
      items,
      name: ({ name }) => this.#name('input', name),
      fields: [
        { title: 'Description', print: ({ description }) => this.#prose(description) },
        settings.type && { title: 'Type', print: ({ type }) => this.#code(type, 'hcl') },
        settings.default && { title: 'Default', print: printDefault },
        this.#isTable &&
          settings.required && {
            title: 'Required',
            centred: true,
            print: (input) => yesOrNo(input.default === undefined),
          },
      ],
    };
    if (!isSplit) return this.#print(listing);
    const required = items.filter((input) => input.default === undefined);
    const optional = items.filter((input) => input.default !== undefined);
    return [
      this.#print({
        ...listing,
        title: 'Required Inputs',
        lead: 'The following input variables are required:',
        items: required,
      }),
      this.#print({
        ...listing,
        title: 'Optional Inputs',
        lead: 'The following input variables are optional (have default values):',
        items: optional,
      }),
    ]
      .filter(Boolean)
      .join('\n\n');
  }

  outputs(items: readonly OutputFact[], values: ReadonlyMap<string, OutputValue> | undefined): string {
    const printOutput = ({ name }: OutputFact): string => {
      const { value = null, sensitive } = values?.get(name) ?? {};
      return this.#code(sensitive ? '<sensitive>' : printValue(value), 'json');
    };
    return this.#print<OutputFact>({
      title: 'Outputs',
      lead: 'The following outputs are exported:',
      items,
      name: ({ name }) => this.#name('output', name),
      fields: [
        { title: 'Description', print: ({ description }) => this.#prose(description) },
        values !== undefined && { title: 'Value', print: printOutput },
        values !== undefined &&
          this.#settings.sensitive && {
            title: 'Sensitive',
            centred: true,
            print: ({ name }) => yesOrNo(values.get(name)?.sensitive),
          },
      ],
    });
  }

  #versions(title: string, lead: string, kind: string, items: readonly Versioned[]): string {
    return this.#print<Versioned>({
      title,
      lead,
      items,
      name: ({ name }) => this.#name(kind, name),
      fields: [{ title: 'Version', print: ({ version }) => version || 'n/a' }],
      remark: ({ version }) => version,
    });
  }

  #name(kind: string, name: string): string {
    const [text, anchor] = [printName(name, this.#settings), `${kind}_${name}`];
    return this.#settings.anchor ? `<a name="${anchor}"></a> [${text}](#${printName(anchor, this.#settings)})` : text;
  }

  #prose(text: string): string {
    return this.#isTable ? printCell(text, this.#settings) : printParagraphs(text, this.#settings);
  }

  #code(code: string, language: string): string {
    return this.#isTable ? printCell(printCode(code), this.#settings) : printCode(code, language);
  }

  #print<Item>(listing: Listing<Item>): string {
    const { title, items } = listing;
    if (items.length === 0)
      return this.#settings['hide-empty'] ? '' : `${this.heading(title)}\n\nNo ${title.toLowerCase()}.`;
    const fields = listing.fields.filter((field) => field !== false);
    return `${this.heading(title)}\n\n${this.#isTable ? printTable(listing, fields) : this.#document(listing, fields)}`;
  }

  #document<Item>({ title, lead, items, name, remark }: Listing<Item>, fields: readonly Field<Item>[]): string {
    if (remark) {
      const lines = items.map((item) => `- ${name(item)}${remark(item) && ` (${remark(item)})`}`);
      return `${lead}\n\n${lines.join(title === 'Resources' ? '\n' : '\n\n')}`;
    }
    const lineOf = (field: Field<Item>, item: Item): string[] => {
      const text = field.print(item);
      if (text === undefined) return [];
      const isBlock = field.title !== 'Description' && text.includes('\n');
      return [`${field.title}:${isBlock ? '\n\n' : ' '}${text}`.trimEnd()];
    };
    return [
      lead,
      ...items.flatMap((item) => [this.heading(name(item), 1), ...fields.flatMap((field) => lineOf(field, item))]),
    ].join('\n\n');
  }
}

function printTable<Item>({ items, name }: Listing<Item>, fields: readonly Field<Item>[]): string {
  const columns: readonly Field<Item>[] = [{ title: 'Name', print: name }, ...fields];
  const row = (cell: (column: Field<Item>) => string | undefined): string => `| ${columns.map(cell).join(' | ')} |`;
  return [
    row(({ title }) => title),
    row(({ title, centred }) => (centred ? `:${'-'.repeat(title.length - 2)}:` : '-'.repeat(title.length))),
    ...items.map((item) => row((column) => column.print(item))),
  ].join('\n');
}
