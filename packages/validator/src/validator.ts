import {
  type Diagnostic,
  type Finding,
  findingOf,
  InputError,
  isError,
  isRejection,
  lazy,
  Source,
  START_OF_FILE,
  toPointer,
} from '@tfshape/core';
import type { Document, Note } from '@tfshape/documents';
import { type FileFormat, readDocument } from '@tfshape/documents';
import { type Data, member, toPlain } from '@tfshape/hcl';
import {
  invalidSchema,
  isTerraformSchema,
  type ModuleInterface,
  readSchema,
  type SchemaDocument,
} from '@tfshape/model';
import type { Checker, CheckOptions } from './checker.js';
import { inputPathsAt } from './each.js';
import { Input, type Layer, type Problem } from './input.js';
import type { Precompiled } from './json-schema/ajv.js';
import { PlainChecker } from './json-schema/plain-checker.js';
import { droppedInExpressions, isCallDocument } from './module-call.js';
import { type Disabled, Findings, Reporter } from './report/reporter.js';
import type { RuleSet } from './terraform/rules.js';
import { TerraformChecker } from './terraform/terraform-checker.js';

export interface ValidatorOptions {
  /** Further rules, by the name that a schema gives in `x-terraform.rules`. */
  readonly ruleSets?: Readonly<Record<string, RuleSet<unknown>>>;
  /** The result of `printStandalone` for this schema, which saves compiling it. */
  readonly precompiled?: Precompiled | undefined;
}

export interface DocumentOptions extends CheckOptions {
  /** A JSON Pointer to a map or list in the last document. Each of its members is then one input. */
  readonly each?: string | undefined;
  /** Codes to leave out. What Terraform refuses is always reported. */
  readonly disable?: Disabled | undefined;
}

export interface TextOptions extends CheckOptions, Pick<DocumentOptions, 'disable'> {
  /** The name in diagnostics. Its extension gives the format, unless `format` does. */
  readonly file?: string;
  readonly format?: FileFormat;
}

/** An input that Terraform would accept, though perhaps not as its author meant. */
export interface AcceptedInput {
  /** Where it is in its file. Empty without `each`. */
  readonly pointer: string;
  /** The plan, the provider or the API is sure to refuse it. */
  readonly failsLater: boolean;
  /** What the module receives. It shares parts with other inputs, so it must not be changed. */
  values(): Data;
  /** The same, safe to print: each sensitive part is a placeholder. */
  redactedValues(): Data;
}

export interface Report {
  /** In the order of the text, document by document. */
  readonly diagnostics: readonly Diagnostic[];
  readonly accepted: readonly AcceptedInput[];
}

/** With `ok`, the diagnostics are all warnings. */
export type Result<Values> =
  | { readonly ok: true; readonly values: Values; readonly diagnostics: readonly Diagnostic[] }
  | { readonly ok: false; readonly diagnostics: readonly Diagnostic[] };

function stopsReading(finding: Finding): boolean {
  return isRejection(finding) || finding.code === 'limit';
}

/** An alias or a shared layer can lead several inputs to one mistake. */
export function diagnosticKey({ file, line, column, code, message, pointer }: Diagnostic): string {
  return `${file}:${line}:${column}:${code}:${code === 'missing-attribute' || code === 'condition' ? message : pointer.slice(pointer.lastIndexOf('/'))}`;
}

/** Checks inputs against one interface. Building it does the work that all inputs share. */
export class Validator<Values = unknown> {
  /** `undefined` for a plain JSON Schema. */
  readonly module: ModuleInterface | undefined;
  readonly #checker: Checker;
  readonly #reporter = lazy(() => new Reporter(this.#checker.secrets()));

  /** Throws an `InputError` if the schema cannot be used. */
  constructor(from: ModuleInterface | SchemaDocument, { ruleSets = {}, precompiled }: ValidatorOptions = {}) {
    if ('schema' in from && !isTerraformSchema(from.schema)) {
      this.#checker = new PlainChecker(from, precompiled);
      return;
    }
    const module = 'schema' in from ? readSchema(from) : from;
    this.module = module;
    try {
      this.#checker = new TerraformChecker(module, member(ruleSets, module.ruleSet ?? ''), precompiled);
    } catch (error) {
      throw 'schema' in from && !(error instanceof InputError)
        ? invalidSchema(from.source, `This is not a valid JSON Schema: ${(error as Error).message}.`)
        : error;
    }
  }

  /** Checks one text, and gives its values as plain JSON when it has no error. */
  validate(text: string, { file = 'input.yaml', format, ...options }: TextOptions = {}): Result<Values> {
    const { diagnostics, accepted } = this.check([readDocument(new Source(file, text), format)], options);
    const input = diagnostics.some(isError) ? undefined : accepted[0];
    return input ? { ok: true, values: toPlain(input.values()) as Values, diagnostics } : { ok: false, diagnostics };
  }

  /** Checks documents as the layers of one input: a later one replaces whole variables of earlier ones. */
  check(documents: readonly Document[], options: DocumentOptions = {}): Report {
    const findings = new Findings(options.disable);
    const accepted: AcceptedInput[] = [];
    let readable = true;
    for (const document of documents) {
      for (const note of this.#notesOf(document, options)) {
        findings.add({ document, ...note });
        readable &&= !stopsReading(note.finding);
      }
    }
    const hasData = documents.every(({ data }) => data !== undefined);
    for (const layers of hasData ? this.#inputs(documents, options, findings) : []) {
      const input = Input.of(layers);
      const { document, base } = layers.at(-1) as Layer;
      const { problems, values } = this.#checker.check(input, options);
      for (const problem of problems) {
        const written = input.locate(problem) ?? { document, range: START_OF_FILE, path: problem.path };
        const layerBase = written.path.slice(0, written.path.length - problem.path.length);
        findings.add({
          document: written.document ?? document,
          range: written.range,
          finding: problem,
          base: layerBase,
        });
      }
      if (readable && !problems.some(stopsReading))
        accepted.push({
          pointer: toPointer(base),
          failsLater: problems.some((problem) => isError(problem) && problem.effect === 'late'),
          values,
          redactedValues: () => this.#checker.secrets().redact(values(), documents),
        });
    }
    for (const document of documents)
      if (this.module && isCallDocument(document))
        for (const dropped of droppedInExpressions(document, this.module, this.#checker.secrets()))
          findings.add(dropped);
    if (findings.bySource.size === 0) return { diagnostics: [], accepted };
    const order = ({ file }: Diagnostic): number => documents.findIndex(({ source }) => source.name === file);
    const diagnostics = this.#reporter().collected(findings);
    return { diagnostics: diagnostics.sort((a, b) => order(a) - order(b)), accepted };
  }

  /** @internal What is wrong with an input, by its paths. */
  problemsOf(input: Input, options: CheckOptions): readonly Problem[] {
    return this.#checker.check(input, options).problems;
  }

  /** A copy of an input's values with a placeholder for each sensitive part. */
  redact(values: Data): Data {
    return this.#checker.secrets().redact(values);
  }

  /** A document's text with its sensitive values overwritten, or `undefined` if they cannot be found. */
  maskedText(document: Document): string | undefined {
    return this.#checker.secrets().maskedText(document);
  }

  /** Terraform does not evaluate the value of a variable that the module lacks. */
  #notesOf({ notes }: Document, { each }: DocumentOptions): readonly Note[] {
    return notes.filter(
      ({ finding: { code, path } }) =>
        code !== 'invalid-expression' || each !== undefined || this.#checker.declares(String(path?.[0])),
    );
  }

  #inputs(documents: readonly Document[], { each }: DocumentOptions, findings: Findings): Layer[][] {
    const layers = documents.map((document): Layer => ({ document, base: [] }));
    if (each === undefined) return [layers];
    const { document } = layers.pop() as Layer;
    const paths = inputPathsAt(document.data, each);
    if (!paths) {
      const finding = findingOf('no-inputs', `There is no map or list at ${each || '/'} to take inputs from.`);
      findings.add({ document, range: START_OF_FILE, finding });
    }
    return (paths ?? []).map((base) => [...layers, { document, base }]);
  }
}
