import { dirname, relative, resolve, sep } from 'node:path';

/** A folder and those above it, nearest first, as absolute paths. */
export function ancestorsOf(folder: string): string[] {
  const found: string[] = [];
  for (let path = resolve(folder); path !== found.at(-1); path = dirname(path)) found.push(path);
  return found;
}

/** Whether `path` is `folder` or lies below it. Both are absolute. */
export function isWithin(path: string, folder: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep))
  );
}

/** Plain names with one separator between them. Most paths are spelt so already, and `relative` is slow. */
const IS_CANONICAL = sep === '/' ? /^\w(?:[^/]|\/\w)*$/ : /^\w[\w-]*$/;

/** The one spelling of a path that caches and diagnostics use: from the working folder. */
export function canonical(path: string): string {
  return IS_CANONICAL.test(path) ? path : relative('', path) || '.';
}

const IS_RESOLVED = sep === '/' ? /^\/\w(?:[^/]|\/\w)*$/ : /^$./;

/** `resolve`, which is as slow. */
export function absolutePath(path: string): string {
  return IS_RESOLVED.test(path) ? path : resolve(path);
}

/** From a folder to a path, with forward slashes, as globs and git want it. */
export function slashedFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}
