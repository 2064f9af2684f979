import type { Path, Range, Source } from '@tfshape/core';
import {
  type Attribute,
  type Evaluator,
  type Expression,
  isNumeric,
  required,
  STRING,
  type SyntaxProblem,
  UNKNOWN,
  ungroup,
} from '@tfshape/hcl';
import { type Entry, type Mapping, mappingOf, type Outline, type Scalar } from './outline.js';

/** Told of each expression that is more than a literal, with its outcome. */
export type ComputedListener = (
  node: Expression,
  path: Path,
  failure: SyntaxProblem | undefined,
  known: boolean,
) => void;

/** Outlines HCL and JSON expressions. What is not written out as a list or an object is evaluated. */
export class ExpressionOutliner {
  readonly #source: Source;
  readonly #evaluator: Evaluator;
  readonly #onComputed: ComputedListener;

  constructor(source: Source, evaluator: Evaluator, onComputed: ComputedListener = () => {}) {
    this.#source = source;
    this.#evaluator = evaluator;
    this.#onComputed = onComputed;
  }

  body(attributes: readonly Attribute[], range: Range): Mapping {
    const entry = ({ name, nameRange: { start, end }, value }: Attribute): Entry => ({
      name,
      key: { kind: 'scalar', start, end, value: name },
      value: this.value(value, [name]),
    });
    return mappingOf(attributes.map(entry), range);
  }

  value(node: Expression, path: Path): Outline {
    const { start, end } = node;
    if (node.kind === 'literal')
      return {
        kind: 'scalar',
        start,
        end,
        value: node.value,
        typed: isNumeric(node.value) ? this.#source.slice(node) : undefined,
      };
    if (node.kind === 'tuple')
      return {
        kind: 'sequence',
        start,
        end,
        items: node.items.map((item, index) => this.value(item, [...path, index])),
      };
    const inner = ungroup(node);
    if (inner !== node && (inner.kind === 'tuple' || inner.kind === 'object')) return this.value(inner, path);
    if (node.kind === 'object') {
      const keys = node.items.map(({ key }) => this.#key(key));
      const entry = (key: Scalar, index: number): Entry => {
        const name = key.value as string;
        return { name, key, value: this.value(node.items[index]?.value as Expression, [...path, name]) };
      };
      if (keys.every((key) => key !== undefined)) return mappingOf(keys.map(entry), node);
    }
    const { data, failure } = this.#evaluator.evaluate(node);
    this.#onComputed(node, path, failure, data !== UNKNOWN);
    return { kind: 'scalar', start, end, value: data };
  }

  #key(node: Expression): Scalar | undefined {
    const { start, end } = node;
    if (node.kind === 'literal' && typeof node.value === 'string')
      return { kind: 'scalar', start, end, value: node.value };
    const { data } = required(this.#evaluator.evaluate(node), STRING, node);
    if (data === UNKNOWN) return undefined;
    return {
      kind: 'scalar',
      start,
      end,
      value: data,
      typed: node.kind === 'literal' ? this.#source.slice(node) : undefined,
    };
  }
}
