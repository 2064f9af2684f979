import type { Source } from '@tfshape/core';
import {
  type Attribute,
  attempt,
  type Block,
  type Body,
  type Expression,
  type ExpressionOf,
  type HclFile,
  literalString,
  parseJson,
  type SyntaxProblem,
} from '@tfshape/hcl';
import { parseStrings, type StringMeaning } from './json-strings.js';

/** JSON has to be told what is a block, and what its strings mean. */
interface BlockGrammar {
  readonly labels?: number;
  readonly blocks?: Readonly<Record<string, BlockGrammar>>;
  /** What strings mean in the arguments that are not listed below. Templates, unless this says otherwise. */
  readonly strings?: StringMeaning;
  readonly expressions?: readonly string[];
  readonly texts?: readonly string[];
}

const CONDITIONS = { precondition: {}, postcondition: {} };
const PROVIDER_BODY: BlockGrammar = {
  get blocks() {
    return { dynamic: DYNAMIC };
  },
};
const DYNAMIC: BlockGrammar = { labels: 1, blocks: { content: PROVIDER_BODY }, expressions: ['iterator'] };
const PROVISIONER: BlockGrammar = { labels: 1, blocks: { connection: {} }, expressions: ['when', 'on_failure'] };
const LIFECYCLE: BlockGrammar = {
  blocks: { ...CONDITIONS, action_trigger: { expressions: ['events', 'actions'] } },
  expressions: ['ignore_changes', 'replace_triggered_by'],
};
const RESOURCE: BlockGrammar = {
  labels: 2,
  blocks: { lifecycle: LIFECYCLE, dynamic: DYNAMIC, provisioner: PROVISIONER, connection: {}, _: PROVIDER_BODY },
  expressions: ['provider', 'depends_on'],
};
const SETTINGS: BlockGrammar = { strings: 'text' };
const FILE: BlockGrammar = {
  blocks: {
    variable: { labels: 1, blocks: { validation: {} }, strings: 'text', expressions: ['type'] },
    locals: {},
    output: {
      labels: 1,
      blocks: CONDITIONS,
      expressions: ['depends_on', 'type'],
      texts: ['description', 'deprecated'],
    },
    module: { labels: 1, blocks: { _: {} }, expressions: ['providers', 'depends_on'] },
    resource: RESOURCE,
    data: RESOURCE,
    ephemeral: RESOURCE,
    action: { labels: 2, blocks: { config: PROVIDER_BODY }, expressions: ['provider'] },
    provider: { labels: 1, blocks: { dynamic: DYNAMIC, _: PROVIDER_BODY }, texts: ['alias', 'version'] },
    terraform: {
      strings: 'text',
      blocks: {
        required_providers: SETTINGS,
        cloud: { ...SETTINGS, blocks: { workspaces: SETTINGS } },
        backend: { ...SETTINGS, labels: 1 },
        provider_meta: { ...SETTINGS, labels: 1 },
      },
    },
    check: { labels: 1, blocks: { data: RESOURCE, assert: {} } },
    moved: { strings: 'expression' },
    removed: { blocks: { lifecycle: {}, provisioner: PROVISIONER, connection: {} }, expressions: ['from'] },
    import: { expressions: ['to', 'provider'] },
  },
};

function meaningOf(name: string, grammar: BlockGrammar): StringMeaning {
  if (grammar.expressions?.includes(name)) return 'expression';
  return grammar.texts?.includes(name) ? 'text' : (grammar.strings ?? 'template');
}

class JsonReader {
  readonly problems: SyntaxProblem[] = [];
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  body(node: Expression, grammar: BlockGrammar): Body {
    const attributes = new Map<string, Attribute>();
    const blocks: Block[] = [];
    for (const { key, value } of this.#objectsIn(node).flatMap((object) => object.items)) {
      const name = literalString(key) ?? '';
      if (name === '//') continue;
      const inner = grammar.blocks && Object.hasOwn(grammar.blocks, name) ? grammar.blocks[name] : undefined;
      if (inner) {
        for (const block of this.#blocks(name, inner, key, value, [])) blocks.push(block);
      } else if (attributes.has(name)) {
        this.problems.push({
          range: key,
          message: 'This argument is already set above.',
          help: 'Keep one of the two.',
        });
      } else {
        const { result, problem } = attempt(() => parseStrings(value, this.#source, meaningOf(name, grammar)));
        if (problem) this.problems.push(problem);
        else attributes.set(name, { name, nameRange: key, value: result, start: key.start, end: value.end });
      }
    }
    return { attributes: [...attributes.values()], blocks, start: node.start, end: node.end };
  }

  #blocks(type: string, grammar: BlockGrammar, key: Expression, value: Expression, labels: readonly string[]): Block[] {
    return this.#objectsIn(value).flatMap((object) => {
      if (labels.length === (grammar.labels ?? 0))
        return [{ type, labels, header: key, body: this.body(object, grammar), start: key.start, end: object.end }];
      return object.items.flatMap((item) =>
        this.#blocks(type, grammar, item.key, item.value, [...labels, literalString(item.key) ?? '']),
      );
    });
  }

  /** Wherever JSON syntax takes an object, it also takes a list of them, or null for none. */
  #objectsIn(node: Expression): ExpressionOf<'object'>[] {
    if (node.kind === 'object') return [node];
    if (node.kind === 'tuple') return node.items.flatMap((item) => this.#objectsIn(item));
    if (node.kind !== 'literal' || node.value !== null)
      this.problems.push({ range: node, message: 'Expected a JSON object here.' });
    return [];
  }
}

/** A `.tf.json` file as the blocks that it would be in native syntax. */
export function parseJsonConfiguration(source: Source): HclFile {
  const { result, problem } = parseJson(source.text);
  if (problem) return { body: { attributes: [], blocks: [], start: 0, end: 0 }, comments: [], problems: [problem] };
  const reader = new JsonReader(source);
  return { body: reader.body(result, FILE), comments: [], problems: reader.problems };
}
