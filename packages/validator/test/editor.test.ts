import { Source } from '@tfshape/core';
import { isRecord } from '@tfshape/hcl';
import { readDocument } from '@tfshape/validator';
import { applyReplacements, Editor, Uneditable } from '@tfshape/validator/edit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trickyText } from '../../../test/support/inputs.js';

function edit(name, text, change) {
  const source = new Source(name, text);
  const { format, outline } = readDocument(source);
  const editor = new Editor(source, format, outline());
  change(editor.root);
  return { meant: editor.root.data, text: applyReplacements(source, format, [editor.replacement() ?? []].flat()) };
}

const SAMPLES = {
  'block.yaml':
    '# c1\na: 1 # c2\n\nb:\n    # c3\n    c: |\n      line\n      # text\n    d: {e: 1, f: [2]} # c4\ng:\n- h: 1 # c5\n  i: 2\n# c6\n- h: 3\nj: {}\n',
  'flow.yaml': '{\r\n  a: 1, # c1\r\n  b: {c: "x", d: {e: 1}},\r\n  # c2\r\n  g: [{h: 1}, {h: 2}]\r\n}\r\n',
  'in.tfvars':
    '# c1\na = 1 # c2\nb = {\n  // c3\n  c = <<-EOT\n    line\n  EOT\n  d = { e = 1, f = [2] } # c4\n}\ng = [{\n  h = 1 # c5\n  }, {\n  h = 3\n}]\nj = {}\n',
  'in.json': '{\n\t"a": 1,\n\t"b": {\n\t\t"c": "x",\n\t\t"d": {"e": 1}\n\t},\n\t"g": [{"h": 1}, {"h": 2}]\n}',
};

function mappingsIn(part) {
  const { data } = part;
  if (typeof data !== 'object' || data === null) return [];
  return [...(isRecord(data) ? [part] : []), ...Object.keys(data).flatMap((key) => mappingsIn(part.child(key)))];
}

function apply(root, [kind, where, which, value], fresh) {
  const mappings = mappingsIn(root);
  const part = mappings[where % mappings.length];
  const name = Object.keys(part.data)[which % Object.keys(part.data).length];
  if (kind === 'add' || name === undefined) part.add(fresh, value, name);
  else if (kind === 'rename') part.rename(name, fresh);
  else if (kind === 'replace') part.replace(name, typeof value === 'object' ? {} : value);
  else if (kind === 'nest') part.move(name, part.ensure(fresh, name));
  else if (kind === 'lift') part.move(name, root, fresh);
  else if (kind === 'key' && Array.isArray(part.data[name]))
    part.child(name).keyBy(part.data[name].map((_, index) => `k${index}`));
  else if (part !== root) part.remove(name);
}

test.each(Object.entries(SAMPLES))(
  'any edits of %s give the value that was meant, and keep every comment',
  (name, sample) => {
    const step = fc.tuple(
      fc.constantFrom('add', 'rename', 'replace', 'nest', 'lift', 'key', 'remove'),
      fc.nat(),
      fc.nat(),
      fc.oneof(trickyText, fc.constant({ z: 1 })),
    );
    const comments = (text) => text.match(/c\d/g)?.sort() ?? [];
    fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 4 }), (steps) => {
        const { meant, text } = edit(name, sample, (root) => {
          for (const [index, each] of steps.entries()) apply(root, each, `new${index}`);
        });
        expect(readDocument(new Source(name, text)).data, text).toEqual(meant);
        expect(comments(text), text).toEqual(comments(sample));
      }),
    );
  },
);

test('lines that an edit does not concern stay byte for byte', () => {
  const text = '\uFEFFa:   1   # one\r\n\r\nb:\r\n      c:  "x"\r\n';
  expect(edit('in.yaml', text, (root) => root.child('b').add('d', 'no')).text).toBe(`${text}      d: "no"\r\n`);
});

test.each([
  ['a: &x {b: 1}\nc: *x\n', 'a'],
  ['a: &x {b: 1}\nc: *x\n', 'c'],
  ['a: &x {b: 1}\nc:\n  <<: *x\n', 'c'],
])('in %j, an edit of %s would reach further, and is refused', (text, name) => {
  expect(() => edit('in.yaml', text, (root) => root.child(name).rename('b', 'z'))).toThrow(Uneditable);
});
