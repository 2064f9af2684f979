import { type Path, unwrap } from '@tfshape/core';
import { literalString, printDataInline } from '@tfshape/hcl';
import {
  type Attribute,
  allowedValues,
  type Constraint,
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
  printTypeOutline,
  REDACTED,
  type Shape,
  walkShapes,
  withDerivedKeywords,
  withoutDerivedKeywords,
  withRedactedDefaults,
} from '@tfshape/model';
import { literal, plain, prose, proseLines, table, tick } from './escape.js';
import type { Item } from './facts.js';
import { slugOf } from './markdown.js';
import { descriptionMask } from './secrets.js';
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

function paragraphs(parts: readonly string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

class AttributeTables {
  readonly #module: ModuleInterface;
  readonly #root: Shape;
  readonly #anchors: ReturnType<typeof anchorsOf>;
  readonly #mask: ReturnType<typeof descriptionMask>;
  readonly #declared: ReadonlyMap<string, Item>;

  constructor(module: ModuleInterface, items: readonly Item[]) {
    this.#module = module;
    const root = module.contents ?? withDerivedKeywords(module);
    this.#root = withRedactedDefaults(root);
    this.#mask = descriptionMask(root);
    this.#anchors = anchorsOf(this.#root);
    this.#declared = new Map(items.map((item) => [item.name, item]));
  }

  print(): string {
    const root = this.#root;
    const top = root.kind === 'object' ? this.#table(root, []) : `The document is ${this.#type(root)}.`;
    return paragraphs([
      top,
      ...this.#rulesAcross(),
      ...this.#objects(
        () => true,
        (title) => `### ${title}`,
      ),
    ]);
  }

  /** What a table of the variables leaves unsaid: their rules, and the objects within them. */
  printNested(variables: ReadonlySet<string>, heading: (title: string) => string): string {
    const attributes = this.#root.kind === 'object' ? [...this.#root.attributes] : [];
    const rows = attributes
      .map(([name, attribute]): Row => ({ name, attribute, path: [name] }))
      .filter((row) => variables.has(row.name) && this.#rules(row).length > 0);
    const rules = table<Row>(
      [
        { title: 'name', cell: nameCell },
        { title: 'rules', cell: (row) => this.#rules(row).join('<br>') },
      ],
      rows,
    );
    return paragraphs([
      rows.length > 0 ? rules : '',
      ...this.#rulesAcross(),
      ...this.#objects(([name]) => variables.has(String(name)), heading),
    ]);
  }

  /** A condition that spans variables is listed under its variable instead, in the module's own words. */
  #rulesAcross(): string[] {
    const rules = rulesOf(this.#module.contents ?? withoutDerivedKeywords(this.#module));
    return rules.length > 0 ? ['Rules across variables:', bullets(rules)] : [];
  }

  #objects(isShown: (path: Path) => boolean, heading: (title: string) => string): string[] {
    return [...this.#anchors].flatMap(([shape, { path }]) => {
      if (shape.kind !== 'object' || !isShown(path)) return [];
      const name = printShapePath(path);
      const title = heading(/^[\w.*-]+$/.test(name) ? `\`${name}\`` : plain(name));
      if (path.at(-1) !== EACH) return [title, this.#table(shape, path)];
      // An element has no row of its own to hold these.
      const constraints = shape.constraints.filter(({ keywords }) => !isNotNull(keywords));
      const description = prose(this.#mask(path[0], shape.description ?? ''));
      return [title, description, this.#table(shape, path), bullets(rulesOf({ ...shape, constraints }))];
    });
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
        { title: 'description', cell: (row) => this.#description(row) },
      ],
      inTableOrder(rows, ({ attribute }) => attribute.required),
    );
  }

  #type(shape: Shape): string {
    const text = literal(printTypeOutline(shape, () => 'object'));
    const anchor = [...walkShapes(shape)].map(([part]) => this.#anchors.get(part)?.anchor).find(Boolean);
    return anchor === undefined ? text : `[${text}](#${anchor})`;
  }

  #default({ attribute }: Row): string {
    if (attribute.required || (attribute.default === null && !(isVariable(attribute) && this.#module.isTerraform)))
      return '';
    return attribute.default === REDACTED ? '<i>sensitive</i>' : literal(printDataInline(attribute.default));
  }

  #rules({ attribute, path }: Row): string[] {
    const mask = (text: string): string => this.#mask(path[0], text);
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
          ? `Must satisfy ${literal(mask(unwrap(printCode(test))))}.`
          : `Can fail with: <i>${plain(mask(text))}</i>`;
      });
    return [...rulesOf(attribute.shape), ...conditions];
  }

  #description(row: Row): string {
    const { shape } = row.attribute;
    const isRetired = allowedValues(shape)?.length === 0;
    const lines = [
      shape.deprecated === undefined
        ? isRetired && '**Deprecated.**'
        : `**Deprecated.** ${prose(shape.deprecated.replace(/^Deprecated\.$/, ''))}`.trim(),
      shape.description && proseLines(this.#mask(row.path[0], shape.description)),
      shape.sensitive && '**Sensitive.**',
      ...this.#rules(row),
    ];
    return lines.filter(Boolean).join('<br>');
  }
}

/** A table of the variables, and a linked table for each object within them. `items` supply line links. */
export function printReference(module: ModuleInterface, items: readonly Item[] = []): string {
  return new AttributeTables(module, items).print();
}

/** The rules of these variables, and a table for each object within them. Empty when they have neither. */
export function printNestedTables(
  module: ModuleInterface,
  variables: ReadonlySet<string>,
  heading: (title: string) => string,
): string {
  return new AttributeTables(module, []).printNested(variables, heading);
}
