import { findingOf, Source } from '@tfshape/core';
import { placeOf, rangeOf, readDocument } from '@tfshape/documents';
import { fixFor, replacementsOf, replaceRanges } from '@tfshape/documents/edit';
import { isRecord } from '@tfshape/hcl';
import { expect, test } from 'vitest';

const finding = (remedy, path = []) => ({ ...findingOf('unknown-attribute', ''), remedy, path });
const applied = (source, fix) => fix && replaceRanges(source.text, replacementsOf(source, fix));

function fixAt(name, text, path, remedy) {
  const document = readDocument(new Source(name, text));
  const range = rangeOf(placeOf(document.outline(), path), 'key');
  return applied(document.source, fixFor(document, range, finding(remedy, path)));
}

/** The range is between « and ». */
function fixMarked(name, format, marked, remedy) {
  const source = new Source(name, marked.replace(/[«»]/g, ''));
  const range = { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 };
  return applied(source, fixFor({ source, format }, range, finding(remedy)));
}

test.each([
  ['a.yaml', 'yaml', '😀: {«sise»: 1}', 'size', '😀: {size: 1}'],
  ['a.yaml', 'yaml', "«'sise'» : 1", 'size', "'size' : 1"],
  ['a.yaml', 'yaml', '«onn»: 1', 'on', '"on": 1'],
  ['a.json', 'json', '{«"a"»\n: 1}', 'a"b', '{"a\\"b"\n: 1}'],
  ['a.tf', 'module-call', 'x = { «fro»   = 1 }', 'for', 'x = { "for"   = 1 }'],
  ['a.hcl', 'module-call', 'inputs = { «"sise"» = 1 }', 'size', 'inputs = { "size" = 1 }'],
  ['a.csv', 'yaml', 'name,«sise»\r\na,1\r\n', 'size, GB', 'name,"size, GB"\r\na,1\r\n'],
  ['a.tf', 'module-call', 'x = { «(var.key)» = 1 }', 'size', undefined],
  ['a.tf', 'module-call', 'x = { «"${var.key}"» = 1 }', 'size', undefined],
  ['a.tf', 'module-call', 'x = «sise» == 1', 'size', undefined],
  ['a.yaml', 'yaml', 'a: «sise»', 'size', undefined],
])('in %s, a range is enough to rename the key of %s %j', (name, format, marked, to, expected) =>
  expect(fixMarked(name, format, marked, { kind: 'rename', to, isCertain: true })).toBe(expected),
);

test.each([
  ['a: [«1.10», b] # c', 'a: ["1.10", b] # c'],
  ['«on»: 1', '"on": 1'],
  ['a: «2027-01-02 03:04:05»', 'a: "2027-01-02 03:04:05"'],
  ['a: «*version»', undefined],
  ['a: «|-\n  1.10»', undefined],
])('a range is enough to quote %j', (marked, expected) =>
  expect(fixMarked('a.yaml', 'yaml', marked, { kind: 'quote' })).toBe(expected),
);

test.each([
  ['a.yaml', 'size: 1 # GB\r\ndisk:\r\n  type: ssd\r\n', 'disk:\r\n  type: ssd\r\n  size: 1 # GB\r\n'],
  ['a.yaml', 'name: a\nsize: 1\n', 'name: a\ndisk:\n  size: 1\n'],
  ['a.yaml', 'disk: {type: ssd}\nsize: 1', 'disk: {type: ssd, size: 1}'],
  ['a.json', '{\n\t"disk": {},\n\t"size": 1\n}', '{\n\t"disk": {"size": 1}\n}'],
  ['a.tfvars', 'size = 1\ndisk = {\n  type = "ssd"\n}\n', 'disk = {\n  type = "ssd"\n  size = 1\n}\n'],
  ['a.yaml', 'disk: &shared {}\nother: *shared\nsize: 1\n', undefined],
])('in %s, size moves under disk in %j', (name, text, expected) =>
  expect(fixAt(name, text, ['size'], { kind: 'move', to: ['disk', 'size'] })).toBe(expected),
);

const SAMPLES = {
  'block.yaml':
    '# c1\na: 1 # c2\n\nb:\n    # c3\n    c: |\n      line\n\n      more\n    d: {e: 1, f: [2]} # c4\ng:\n- h: 😀, x # c5\n  i:\n  - 2\n# c6\n- k: 3\nj: {}\nl:\n',
  'flow.yaml': '{\n  a: 1, # c1\n  b: {c: "x", d: {e: 1}},\n  # c2\n  g: [{h: 1}, {\n    i: 2, # c3\n  }]\n}\n',
  'in.tfvars':
    '# c1\na = 1 # c2\nb = {\n  // c3\n  c = <<-EOT\n    line\n  EOT\n  d = { e = 1, f = [2] } # c4\n}\ng = [{\n  h = 1, # c5\n  }, {\n  i = 3 }]\nj = {}',
  'in.json': '{\n\t"a": 1,\n\t"b": {\n\t\t"c": "x",\n\t\t"d": {"e": 1}\n\t},\n\t"g": [{"h": 1}, {}]\n}',
};
const SAVED = Object.entries(SAMPLES).flatMap(([name, text]) => [
  [name, 'LF', text],
  [name, 'CRLF', text.replaceAll('\n', '\r\n')],
]);

function mappingPaths(data, path = []) {
  if (typeof data !== 'object' || data === null) return [];
  const steps = Array.isArray(data) ? [...data.keys()] : Object.keys(data);
  return [...(isRecord(data) ? [path] : []), ...steps.flatMap((step) => mappingPaths(data[step], [...path, step]))];
}
const dataOf = (name, text) => structuredClone(readDocument(new Source(name, text)).data);
const at = (data, path) => path.reduce((part, step) => part[step], data);
const commentsOf = (text) => text.match(/(?:#|\/\/) c\d/g)?.sort();

test.each(SAVED)('in %s with %s, a key can be added to every mapping', (name, _, text) => {
  for (const path of mappingPaths(dataOf(name, text))) {
    const expected = dataOf(name, text);
    at(expected, path).z = null;
    const fixed = fixAt(name, text, [...path, 'z'], { kind: 'add', name: 'z' });
    expect(dataOf(name, fixed), fixed).toEqual(expected);
    expect(commentsOf(fixed), fixed).toEqual(commentsOf(text));
  }
});

test.each(SAVED)('in %s with %s, every move that is offered changes nothing else, and most are', (name, _, text) => {
  const mappings = mappingPaths(dataOf(name, text));
  const keys = mappings.flatMap((path) => Object.keys(at(dataOf(name, text), path)).map((key) => [...path, key]));
  const moves = keys.flatMap((from) =>
    mappings
      .filter((path) => from.some((step, index) => step !== path[index]))
      .flatMap((path) => [
        [from, path, []],
        [from, path, ['new']],
      ])
      .filter(([, path, made]) => made.length > 0 || path.join() !== from.slice(0, -1).join()),
  );
  const offered = moves.filter(([from, path, made]) => {
    const key = from.at(-1);
    const fixed = fixAt(name, text, from, { kind: 'move', to: [...path, ...made, key] });
    if (fixed === undefined) return false;
    const expected = dataOf(name, text);
    const [holder, target] = [at(expected, from.slice(0, -1)), at(expected, path)];
    const entry = { [key]: holder[key] };
    delete holder[key];
    Object.assign(target, made.length > 0 ? { new: entry } : entry);
    expect(dataOf(name, fixed), fixed).toEqual(expected);
    expect(commentsOf(fixed), fixed).toEqual(commentsOf(text));
    return true;
  });
  expect(offered.length / moves.length).toBeGreaterThan(0.6);
});
