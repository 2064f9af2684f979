import { lazy, type Path, type Range, type Source } from '@tfshape/core';
import type { Mapping } from '@tfshape/documents';
import {
  composeDocument,
  type Document,
  ExpressionOutliner,
  type Fragment,
  type Note,
  unreadableDocument,
} from '@tfshape/documents';
import {
  attributeNamed,
  type Block,
  Evaluator,
  type Expression,
  FUNCTIONS,
  literalString,
  parseHcl,
  problemFinding,
  UNKNOWN_VALUE,
  ungroup,
} from '@tfshape/hcl';
import { EACH, META_ARGUMENTS } from '@tfshape/model';

export interface ModuleCall {
  readonly name: string;
  readonly block: Block;
  /** The `source` argument, when it is a plain string. */
  readonly address: string | undefined;
  readonly addressRange: Range;
  /** The arguments. References, and what is computed from them, are unknown. */
  document(): Document;
  /** Every argument, Terraform's own included. */
  outline(): Mapping;
}

/** The parts of an expression that end up in its result as they are, each with its path in there. */
function partsOf(node: Expression, path: Path): [Expression, Path][] {
  switch (node.kind) {
    case 'conditional':
      return [node.whenTrue, node.whenFalse].map((branch) => [branch, path]);
    case 'for':
      return node.grouped ? [] : [[node.value, [...path, EACH]]];
    case 'call':
      return ['merge', 'concat', 'coalesce', 'try'].includes(node.name) && !node.expandLast
        ? node.args.map((arg) => [arg, path])
        : [];
    default:
      return [];
  }
}

function callEvaluator(): Evaluator {
  return new Evaluator({ functions: FUNCTIONS, resolve: () => UNKNOWN_VALUE });
}

function readCall(source: Source, block: Block): Document {
  const notes: Note[] = [];
  const fragments: Fragment[] = [];
  const outliner: ExpressionOutliner = new ExpressionOutliner(source, callEvaluator(), (node, path, failure, known) => {
    if (failure?.limit) notes.push({ range: failure.range, finding: { ...problemFinding(failure), path } });
    if (known) return;
    for (const [part, partPath] of partsOf(ungroup(node), path)) {
      fragments.push({
        path: partPath,
        document: composeDocument(source, 'module-call', outliner.value(part, partPath)),
      });
    }
  });
  const args = block.body.attributes.filter(({ name }) => !META_ARGUMENTS.includes(name));
  return {
    ...composeDocument(source, 'module-call', outliner.body(args, block.body), notes),
    header: block.header,
    fragments,
  };
}

/** The `module` blocks of a `.tf` file. If it has syntax errors, `unreadable` holds them. */
export function readModuleCalls(source: Source): {
  readonly calls: readonly ModuleCall[];
  readonly unreadable?: Document;
} {
  const { body, problems } = parseHcl(source.text);
  const calls = body.blocks
    .filter(({ type }) => type === 'module')
    .map((block): ModuleCall => {
      const address = attributeNamed(block.body, 'source')?.value;
      return {
        name: block.labels[0] ?? '',
        block,
        address: literalString(address),
        addressRange: address ?? block.header,
        document: lazy(() => readCall(source, block)),
        outline: () => new ExpressionOutliner(source, callEvaluator()).body(block.body.attributes, block.body),
      };
    });
  return problems.length > 0 ? { calls, unreadable: unreadableDocument(source, 'module-call', problems) } : { calls };
}

/** A `.tf` file as one list of its calls' arguments, for what concerns the whole text. */
export function readConfigurationAsValues(source: Source): Document {
  const { calls, unreadable } = readModuleCalls(source);
  const items = calls.map((call) => call.outline());
  return (
    unreadable ?? composeDocument(source, 'module-call', { kind: 'sequence', start: 0, end: source.text.length, items })
  );
}
