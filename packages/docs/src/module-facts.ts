import { diagnose, InputError, type Source } from '@tfshape/core';
import {
  attributeNamed,
  type Block,
  type Expression,
  evaluateConstant,
  formatHcl,
  type HclFile,
  literalString,
  parseExpression,
  parseHcl,
  printDataInline,
  problemFinding,
} from '@tfshape/hcl';
import { baseName, type FileItem, type Item, type VariableItem } from './facts.js';

/** Of a type or a default, only the text is shown. */
const PARSED = new Set(['variable', 'output', 'module', 'description', 'sensitive', 'source']);

const USUAL_FILES: ReadonlyMap<string, string> = new Map([
  ['main.tf', 'Module-level locals and resources.'],
  ['outputs.tf', 'Module outputs.'],
  ['providers.tf', 'Provider configurations.'],
  ['variables.tf', 'Module variables.'],
  ['versions.tf', 'Version pins.'],
]);

/** One `.tf` file, read for its documentation alone. Whether Terraform accepts its declarations is not asked. */
export class DocumentedFile {
  readonly #source: Source;
  readonly #file: HclFile;

  constructor(source: Source) {
    this.#source = source;
    this.#file = parseHcl(source.text, { reads: (name) => PARSED.has(name) });
    const { problems } = this.#file;
    if (problems.length > 0)
      throw new InputError(problems.map((problem) => diagnose(source, problem.range, problemFinding(problem))));
  }

  variables(): VariableItem[] {
    return this.#blocks('variable').map((block) => {
      const [type, fallback] = ['type', 'default'].map((name) => attributeNamed(block.body, name)?.value);
      return {
        ...this.#item(block, 'variable:source'),
        type: type ? this.#code(type) : '',
        default: fallback && this.#code(fallback),
        misleadsTfdoc:
          type && fallback && /^\r?\n\r?\n +default *= *$/.test(this.#source.text.slice(type.end, fallback.start)),
      };
    });
  }

  outputs(): Item[] {
    return this.#blocks('output').map((block) => this.#item(block, 'output:consumers'));
  }

  summary(): FileItem {
    const name = baseName(this.#source.name);
    const addresses = this.#blocks('module').flatMap(
      ({ body }) => literalString(attributeNamed(body, 'source')?.value) ?? [],
    );
    return {
      name,
      description: this.#annotation('file:description') ?? USUAL_FILES.get(name),
      modules: [...new Set(addresses.map((address) => baseName(address.replace(/[?#].*/s, ''))))],
      resources: [...new Set(this.#blocks('resource').flatMap(({ labels }) => labels[0] ?? []))],
    };
  }

  #blocks(type: string): Block[] {
    return this.#file.body.blocks.filter((block) => block.type === type);
  }

  #item(block: Block, annotation: string): Item {
    const [description, sensitive] = ['description', 'sensitive'].map(
      (name) => attributeNamed(block.body, name)?.value,
    );
    return {
      name: block.labels[0] ?? '',
      description: description ? this.#prose(description) : '',
      sensitive: sensitive !== undefined && String(evaluateConstant(sensitive).data) !== 'false',
      declared: { source: this.#source, header: block.header },
      annotation: this.#annotation(annotation, block),
    };
  }

  /** tfdoc shows a quoted description as it is typed, escapes and all. */
  #prose(node: Expression): string {
    const text = this.#source.slice(node);
    return text.startsWith('"') && node.kind !== 'conditional' ? text.slice(1, -1) : (literalString(node) ?? text);
  }

  #code(node: Expression): string {
    const text = this.#source.slice(node);
    if (text.startsWith('<<'))
      return printDataInline(evaluateConstant(parseExpression(`${text}\n`).result ?? node).data);
    // Only the first and the last line are ever shown.
    const lines = text.split(/\r?\n/);
    const ends = lines.length > 1 ? [lines[0], lines.at(-1)] : lines;
    return ends
      .map((line = '') => (/^[\w.(){}[\]]*$|^"[^"]*"$/.test(line.trim()) ? line : formatHcl(line)).trim())
      .join('\n');
  }

  #annotation(name: string, within?: Block): string | undefined {
    if (!this.#source.text.includes(`tfdoc:${name}`)) return undefined;
    const comments = this.#file.comments.filter(({ start }) => !within || (start > within.start && start < within.end));
    const pattern = new RegExp(String.raw`^(?:#|//)\s*tfdoc:${name}\s+(.*)`);
    return comments.map((comment) => pattern.exec(this.#source.slice(comment))?.[1]?.trim()).findLast(Boolean);
  }
}
