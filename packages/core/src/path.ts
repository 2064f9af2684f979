/** The keys and indexes that lead from the root of a value to one part of it. */
export type Path = readonly (string | number)[];

/** RFC 6901. */
export function toPointer(path: Path): string {
  const escaped = (step: string): string =>
    /[~/]/.test(step) ? step.replaceAll('~', '~0').replaceAll('/', '~1') : step;
  return path.reduce<string>((pointer, step) => `${pointer}/${escaped(String(step))}`, '');
}

/** A pointer cannot tell an index from a key, so every step comes back as a string. */
export function parsePointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** A path as Terraform would write it: `network_interfaces[0].alias_ips["a/b"]`. */
export function printPath(path: Path): string {
  return path
    .map((step, index) => {
      if (typeof step === 'number' || !/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(step)) {
        return index === 0 && typeof step === 'string' ? JSON.stringify(step) : `[${JSON.stringify(step)}]`;
      }
      return index === 0 ? step : `.${step}`;
    })
    .join('');
}

export function startsWithPath(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]));
}

export function commonPrefix(paths: readonly Path[]): Path {
  const [first = [], ...others] = paths;
  const end = first.findIndex((step, index) => others.some((path) => path[index] !== step));
  return end < 0 ? first : first.slice(0, end);
}
