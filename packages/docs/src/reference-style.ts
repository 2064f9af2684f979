import { type Path, unwrap } from '@tfshape/core';
import { literalString, printDataInline } from '@tfshape/hcl';
import {
  type Attribute,
  allowedValues,
  type Constraint,
  childShapes,
  describeConstraint,
  describeKeywords,
  EACH,
  isNotNull,
  isVariable,
  keywordsFor,
  listedValues,
  type ModuleInterface,
  type ObjectShape,
  printCode,
  printShapePath,
  REDACTED,
  redact,
  type Shape,
  shapeAt,
  walkShapes,
  withDerivedKeywords,
  withoutDerivedKeywords,
} from '@tfshape/model';
import { literal, plain, prose, table, tick } from './escape.js';
import type { Item } from './facts.js';
import { slugOf } from './markdown.js';
import { inTableOrder, nameCell } from './tfdoc-style.js';

interface Row {
  readonly name: string;
  readonly path: Path;
  readonly attribute: Attribute;
}

/** Each object gets a heading. Its anchor is GitHub's, which numbers repeats. */
function anchorsOf(root: Shape): Map<Shape, { readonly path: Path; readonly anchor: string }> {
  const uses = new Map(['recipes', 'files', 'variables'].map((slug) => [slug, 1]));
  const objects = [...walkShapes(root)].filter(
    ([shape, path]) => path.length > 0 && shape.kind === 'object' && shape.attributes.size > 0,
  );
  return new Map(
    objects.map(([shape, path]) => {
      const slug = slugOf(printShapePath(path));
      const count = uses.get(slug) ?? 0;
      uses.set(slug, count + 1);
      return [shape, { path, anchor: count === 0 ? slug : `${slug}-${count}` }];
    }),
  );
}

/** A message from a schema is prose, and a sentence made of keywords may hold a pattern. */
function ruleText(constraint: Constraint, subject: string): string {
  const { pattern } = constraint.keywords;
  if (constraint.message === undefined && pattern !== undefined)
    return `${plain(subject ? `${subject} must match` : 'Must match')} ${literal(pattern)}.`;
  return plain(describeConstraint(constraint, subject));
}

function rulesOf(shape: Shape, subject: string = ''): string[] {
  const values = allowedValues(shape);
  const others = shape.constraints.filter(({ keywords }) => !listedValues(keywords));
  const allowed =
    values?.length === 0
      ? plain(describeKeywords({ const: null }, subject))
      : `${subject ? `${subject} is one` : 'One'} of ${values?.map((value) => literal(printDataInline(value))).join(', ')}.`;
  const ofElements =
    'element' in shape && shape.element.kind !== 'object'
      ? rulesOf(shape.element, `Each ${shape.kind === 'map' ? 'value' : 'item'}`)
      : [];
  return [
    ...new Set([
      ...(values ? [allowed] : []),
      ...others.map((constraint) => ruleText(constraint, subject)),
      ...ofElements,
    ]),
  ];
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

class Reference {
  readonly #module: ModuleInterface;
  readonly #root: Shape;
  readonly #anchors: ReturnType<typeof anchorsOf>;
  readonly #declared: ReadonlyMap<string, Item>;

  constructor(module: ModuleInterface, items: readonly Item[]) {
    this.#module = module;
    this.#root = module.contents ?? withDerivedKeywords(module);
    this.#anchors = anchorsOf(this.#root);
    this.#declared = new Map(items.map((item) => [item.name, item]));
  }

  print(): string {
    const root = this.#root;
    // A condition that spans variables is listed under its variable, in the module's own words.
    const rules = rulesOf(root === this.#module.contents ? root : withoutDerivedKeywords(this.#module));
    const objects = [...this.#anchors].flatMap(([shape, { path }]) => [
      `### ${/^[\w.*-]+$/.test(printShapePath(path)) ? `\`${printShapePath(path)}\`` : plain(printShapePath(path))}`,
      path.at(-1) === EACH && shape.description ? prose(shape.description) : '',
      this.#table(shape as ObjectShape, path),
      bullets(
        path.at(-1) === EACH
          ? rulesOf({ ...shape, constraints: shape.constraints.filter(({ keywords }) => !isNotNull(keywords)) })
          : [],
      ),
    ]);
    const top = root.kind === 'object' ? this.#table(root, []) : `The document is ${this.#type(root)}.`;
    return [top, rules.length > 0 ? 'Rules across variables:' : '', bullets(rules), ...objects]
      .filter(Boolean)
      .join('\n\n');
  }

  #table(shape: ObjectShape, path: Path): string {
    if (shape.attributes.size === 0) return '';
    const rows = [...shape.attributes].map(([name, attribute]): Row => ({ name, attribute, path: [...path, name] }));
    return table<Row>(
      [
        { title: 'name', cell: ({ name }) => nameCell((path.length === 0 && this.#declared.get(name)) || { name }) },
        { title: 'type', cell: ({ attribute }) => this.#type(attribute.shape) },
        { title: 'required', centred: true, cell: ({ attribute }) => tick(attribute.required) },
        { title: 'default', cell: (row) => this.#default(row) },
        { title: 'description', cell: ({ attribute }) => this.#description(attribute) },
      ],
      inTableOrder(rows, ({ attribute }) => attribute.required),
    );
  }

  #type(shape: Shape): string {
    const print = (part: Shape): string =>
      part.kind === 'object' || childShapes(part).length === 0
        ? part.kind
        : `${part.kind}(${childShapes(part)
            .map(([, child]) => print(child))
            .join(', ')})`;
    const anchor = [...walkShapes(shape)].map(([part]) => this.#anchors.get(part)?.anchor).find(Boolean);
    return anchor === undefined ? literal(print(shape)) : `[${literal(print(shape))}](#${anchor})`;
  }

  #default({ attribute, path }: Row): string {
    if (attribute.required || (attribute.default === null && !(isVariable(attribute) && this.#module.isTerraform)))
      return '';
    const inSecret = path.some((_, length) => shapeAt(this.#root, path.slice(0, length))?.sensitive);
    const shown = redact(attribute.default, inSecret ? { ...attribute.shape, sensitive: true } : attribute.shape);
    return shown === REDACTED ? '<i>sensitive</i>' : literal(printDataInline(shown));
  }

  #description(attribute: Attribute): string {
    const { shape } = attribute;
    const isRetired = allowedValues(shape)?.length === 0;
    const conditions = (isVariable(attribute) ? attribute.conditions : [])
      .filter(
        (condition) =>
          keywordsFor(condition, this.#module)?.some(
            ({ path, keywords }) => path.length === 0 || keywords.const === null,
          ) ?? true,
      )
      .map(({ test, message }) => {
        const text = literalString(message.expression);
        return text === undefined
          ? `Must satisfy ${literal(unwrap(printCode(test)))}.`
          : `Can fail with: <i>${plain(text)}</i>`;
      });
    const lines = [
      shape.deprecated === undefined
        ? isRetired && '**Deprecated.**'
        : `**Deprecated.** ${prose(shape.deprecated.replace(/^Deprecated\.$/, ''))}`.trim(),
      shape.description && prose(shape.description),
      shape.sensitive && '**Sensitive.**',
      ...rulesOf(shape),
      ...conditions,
    ];
    return lines.filter(Boolean).join('<br>');
  }
}

/** A table of the variables, and a linked table for each object within them. `items` supply line links. */
export function printReference(module: ModuleInterface, items: readonly Item[] = []): string {
  return new Reference(module, items).print();
}
