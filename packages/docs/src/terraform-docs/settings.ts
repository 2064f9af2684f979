import { didYouMean, findingOf, InputError, type Path, printPath, type Source, START_OF_FILE } from '@tfshape/core';
import { placeOf, rangeOf, readDocument } from '@tfshape/documents';
import { type Data, dataAt, isList, isRecord } from '@tfshape/hcl';

export const SECTIONS = [
  'header',
  'requirements',
  'providers',
  'modules',
  'resources',
  'data-sources',
  'inputs',
  'outputs',
  'footer',
] as const;

export type Section = (typeof SECTIONS)[number];

/** The switches under `settings`, with their defaults. `nested-attributes` is tfshape's own. */
const SWITCHES = {
  anchor: true,
  'atx-closed': false,
  default: true,
  escape: true,
  'hide-empty': false,
  html: true,
  lockfile: true,
  'nested-attributes': false,
  'read-comments': true,
  required: true,
  sensitive: true,
  type: true,
};

/** A text from the configuration, which can be blamed for a fault that shows later. */
export interface Written {
  readonly text: string;
  refuse(message: string, help?: string): never;
}

/** How the sections are printed. */
export interface Settings extends Readonly<typeof SWITCHES> {
  readonly formatter: 'table' | 'document';
  readonly sections: ReadonlySet<Section>;
  readonly sortBy: 'name' | 'required' | 'type' | 'position';
  readonly indent: number;
  readonly headerFrom?: Written | undefined;
  readonly footerFrom?: Written | undefined;
  readonly valuesFrom?: Written | undefined;
  readonly content?: Written | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  ...SWITCHES,
  formatter: 'table',
  sections: new Set(SECTIONS),
  sortBy: 'name',
  indent: 2,
};

/** A `.terraform-docs.yml`. Keys that mean nothing to terraform-docs are passed over, as they are there. */
export class DocsConfig {
  readonly source: Source;
  readonly #document: ReturnType<typeof readDocument>;

  constructor(source: Source) {
    this.source = source;
    this.#document = readDocument(source, 'yaml');
    const { data, notes } = this.#document;
    const isEmpty = !/^\s*[^\s#-]/m.test(source.text);
    if (data === undefined && notes[0] && !isEmpty) throw InputError.at(source, notes[0].range, notes[0].finding);
    if (data !== undefined && data !== null && !isRecord(data))
      this.#refuse([], 'Expected the settings of terraform-docs here.');
  }

  get outputFile(): Written | undefined {
    return this.#text('output', 'file');
  }

  get outputTemplate(): Written | undefined {
    return this.#text('output', 'template');
  }

  get replacesFile(): boolean {
    return this.#choice(['output', 'mode'], ['inject', 'replace']) === 'replace';
  }

  get includesMain(): boolean {
    return !this.#flag(['recursive', 'enabled'], false) || this.#flag(['recursive', 'include-main'], true);
  }

  /** The folder whose subfolders are documented too, if any. */
  get submodules(): string | undefined {
    return this.#flag(['recursive', 'enabled'], false)
      ? (this.#text('recursive', 'path')?.text ?? 'modules')
      : undefined;
  }

  get excludedSubmodules(): readonly Data[] {
    return this.#list('recursive', 'exclude');
  }

  /** The formatter is often given on terraform-docs' command line instead. `usualFormatter` then stands in. */
  settings(usualFormatter: Settings['formatter']): Settings {
    const switches = { ...SWITCHES };
    for (const name of Object.keys(SWITCHES) as (keyof typeof SWITCHES)[])
      switches[name] = this.#flag(['settings', name], SWITCHES[name]);
    const indent = Number(this.#at('settings', 'indent') ?? 2);
    const hasValues = this.#flag(['output-values', 'enabled'], false);
    const needsFile = (): never =>
      this.#refuse(['output-values'], 'output-values needs from, since tfshape never runs Terraform.');
    return {
      ...switches,
      formatter: this.#formatter() ?? usualFormatter,
      sections: this.#sections(),
      sortBy: this.#flag(['sort', 'enabled'], true)
        ? (this.#choice(['sort', 'by'], ['name', 'required', 'type']) ?? 'name')
        : 'position',
      indent: [1, 2, 3, 4, 5].includes(indent) ? indent : 2,
      headerFrom: this.#text('header-from'),
      footerFrom: this.#text('footer-from'),
      valuesFrom: hasValues ? (this.#text('output-values', 'from') ?? needsFile()) : undefined,
      content: this.#text('content'),
    };
  }

  #formatter(): Settings['formatter'] | undefined {
    const formatter = this.#text('formatter');
    if (!formatter) return undefined;
    if (/^(?:markdown|md)(?: (?:table|tbl))?$/.test(formatter.text)) return 'table';
    if (/^(?:markdown|md) (?:document|doc)$/.test(formatter.text)) return 'document';
    return formatter.refuse(
      `tfshape does not have the formatter ${formatter.text}.`,
      'It has markdown table and markdown document.',
    );
  }

  #sections(): Set<Section> {
    const [shown = [], hidden = []] = ['show', 'hide'].map((key) =>
      this.#list('sections', key).flatMap((name, index) => {
        if (name === 'all') return SECTIONS;
        const known = SECTIONS.find((section) => section === name);
        return (
          known ??
          this.#refuse(
            ['sections', key, index],
            `There is no section ${String(name)}.`,
            didYouMean(String(name), SECTIONS),
          )
        );
      }),
    );
    if (shown.length > 0 && hidden.length > 0) this.#refuse(['sections'], 'sections takes show or hide, and not both.');
    return new Set(shown.length > 0 ? shown : SECTIONS.filter((section) => !hidden.includes(section)));
  }

  #at(...path: Path): Data | undefined {
    return dataAt(this.#document.data ?? null, path) ?? undefined;
  }

  #list(...path: Path): readonly Data[] {
    const value = this.#at(...path) ?? [];
    return isList(value) ? value : [value];
  }

  #text(...path: Path): Written | undefined {
    const text = this.#at(...path);
    if (text === undefined || text === '') return undefined;
    if (typeof text !== 'string') this.#refuse(path, `${printPath(path)} must be a string.`);
    return { text, refuse: (message, help) => this.#refuse(path, message, help) };
  }

  #flag(path: Path, otherwise: boolean): boolean {
    const value = String(this.#at(...path) ?? otherwise);
    if (value !== 'true' && value !== 'false') this.#refuse(path, `${printPath(path)} must be true or false.`);
    return value === 'true';
  }

  #choice<Choice extends string>(path: Path, choices: readonly Choice[]): Choice | undefined {
    const written = this.#text(...path);
    return (
      written &&
      (choices.find((choice) => choice === written.text) ??
        written.refuse(`${printPath(path)} must be one of ${choices.join(', ')}.`))
    );
  }

  #refuse(path: Path, message: string, help?: string): never {
    const outline = this.#document.outline();
    const range = outline && path.length > 0 ? rangeOf(placeOf(outline, path), 'key') : START_OF_FILE;
    throw InputError.at(this.source, range, findingOf('invalid-config', message, help));
  }
}
