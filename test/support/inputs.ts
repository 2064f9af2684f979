import fc from 'fast-check';
import { dump } from 'js-yaml';

/** The least that compute-vm takes. As YAML it has six lines. */
export const VM = {
  name: 'app',
  project_id: 'dev',
  zone: 'europe-west1-b',
  network_interfaces: [{ network: 'dev', subnetwork: 'apps' }],
};
export const VM_YAML = dump(VM);

function asHcl(value, indent) {
  if (Array.isArray(value)) return `[${value.map((item) => asHcl(item, indent)).join(', ')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value).replace(/([$%])\{/g, '$1$1{');
  const items = Object.entries(value).map(
    ([key, item]) => `${indent}  ${asHcl(key)} = ${asHcl(item, `${indent}  `)}\n`,
  );
  return `{\n${items.join('')}${indent}}`;
}

/** Printers that owe nothing to the code under test. */
export const FORMATS = {
  'input.yaml': (values) => dump(values, { forceQuotes: true, lineWidth: -1, noRefs: true }),
  'input.tfvars': (values) =>
    Object.entries(values)
      .map(([name, value]) => `${name} = ${asHcl(value, '')}\n`)
      .join(''),
  'input.tfvars.json': (values) => JSON.stringify(values, null, 2),
};

/** Text made of what each of the formats treats specially. */
export const trickyText = fc
  .array(
    fc.constantFrom(
      ...'a b 1 0 . - _ $ % { } ${ %{ " \' \\ # // /* */ : = , [ ] < > << & * ! | ` ~ no null 1.10 é 日本 😀 --> <!--'.split(
        ' ',
      ),
      ' ',
      '\n',
      '\t',
      '\r\n',
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(''));

export const anyData = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      trickyText,
      fc.boolean(),
      fc.constant(null),
      fc.integer(),
      fc.integer().map((number) => number / 100),
    ),
    fc.array(tie('data'), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.oneof(trickyText, fc.constantFrom('name', 'for', '__proto__', 'constructor')), tie('data')), {
        maxLength: 3,
      })
      .map(Object.fromEntries),
  ),
})).data;

/** `text` with a few pieces cut out or put in. */
export function mutationsOf(text, pieces) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom('', ...pieces));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((result, [at, cut, piece]) => result.slice(0, at) + piece + result.slice(at + cut), text),
    );
}
