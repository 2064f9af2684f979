import type { Written } from './settings.js';

const ACTION = /\{\{(-\s)?\s*(\/\*.*?\*\/|(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`])*?)\s*(\s-)?\}\}/gs;
const STRING = /^(?:"(?:[^"\\\n]|\\["\\nt])*"|`[^`]*`)$/;

function stringIn(code: string): string | undefined {
  if (!STRING.test(code)) return undefined;
  return code.startsWith('`') ? code.slice(1, -1) : JSON.parse(code.replaceAll('\t', '\\t'));
}

/**
 * Fills a Go template that holds only fields, strings, comments and, if `include` is given, calls of that.
 * Anything else is refused by name.
 */
export function fillTemplate(
  template: Written,
  fields: ReadonlyMap<string, () => string>,
  include?: (path: string) => string,
): string {
  const run = (code: string): string => {
    if (code.startsWith('/*')) return '';
    const path = stringIn(/^include\s+(.*)$/s.exec(code)?.[1] ?? '');
    if (include && path !== undefined) return include(path);
    const known = [...[...fields.keys()].map((name) => `{{ ${name} }}`), ...(include ? ['{{ include "FILE" }}'] : [])];
    return (
      stringIn(code) ??
      fields.get(code)?.() ??
      template.refuse(`tfshape cannot fill {{ ${code} }} in a template.`, `It has ${known.join(', ')}.`)
    );
  };
  const { text } = template;
  let [filled, done, trimsStart] = ['', 0, false];
  const textUpTo = (end: number): string => {
    const part = text.slice(done, end);
    if (part.includes('{{')) template.refuse('This template has a {{ that is never closed.');
    return trimsStart ? part.trimStart() : part;
  };
  for (const { 0: action, 1: trimsBefore, 2: code = '', 3: trimsAfter, index } of text.matchAll(ACTION)) {
    filled += (trimsBefore ? textUpTo(index).trimEnd() : textUpTo(index)) + run(code);
    [done, trimsStart] = [index + action.length, trimsAfter !== undefined];
  }
  return filled + textUpTo(text.length);
}
