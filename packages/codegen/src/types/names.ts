import { capitalize, type Path } from '@tfshape/core';
import { EACH } from '@tfshape/model';

/** A type of the generator's input that only holds the others. No claimed name has an underscore. */
export const HOLDER = 'HOLDER_';

/** Declaring one of these would hide the global type from the rest of the file. */
const GLOBALS = ['Array', 'Boolean', 'Function', 'Number', 'Object', 'Record', 'String'];

/** A name that json-schema-to-typescript leaves as it is. That would turn `K8s` into `K8S` where it declares it. */
export function pascalCase(text: string): string {
  const words =
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z0-9]+/g) ?? [];
  return words
    .map(capitalize)
    .join('')
    .replace(/\d[a-z]/g, (pair) => pair.toUpperCase())
    .replace(/^(?=\d|$)/, 'Type');
}

function singular(name: string): string {
  if (name.endsWith('ies')) return `${name.slice(0, -3)}y`;
  if (/(?:ss|x|ch|sh)es$/.test(name)) return name.slice(0, -2);
  return /[^siu]s$/.test(name) ? name.slice(0, -1) : `${name}Item`;
}

/** `rules.*.match` gives `Rule` and `Match`. */
function wordsOf(path: Path): string[] {
  const words: string[] = [];
  for (const step of path)
    words.push(
      step === EACH
        ? singular(words.pop() ?? '')
        : pascalCase(typeof step === 'number' ? `${words.pop()}${step}` : step),
    );
  return words;
}

/** Hands out the shortest readable name that is still free. */
export class TypeNames {
  readonly #taken = new Set(GLOBALS);

  claim(title: string | undefined, path: Path): string {
    const words = [...wordsOf(path).slice(0, title ? -1 : undefined), ...(title ? [pascalCase(title)] : [])];
    const candidates = words.map((_, index) => words.slice(-index - 1).join(''));
    const isFree = (name: string): boolean => !this.#taken.has(name) && !this.#taken.has(`Resolved${name}`);
    let name = candidates.find(isFree);
    for (let count = 2; name === undefined || !isFree(name); count++) name = `${words.join('')}${count}`;
    this.#taken.add(name).add(`Resolved${name}`);
    return name;
  }
}
