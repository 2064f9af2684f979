import { compareText, type Host, type Source } from '@tfshape/core';

/** Whether Terraform or OpenTofu loads a file of this name as part of a module. */
export function isConfigurationFile(name: string): boolean {
  return /^[^.].*\.(?:tf|tofu)(?:\.json)?$/s.test(name);
}

export function isOverride({ name }: Pick<Source, 'name'>): boolean {
  return /(?:^|[/\\_])override\.(?:tf|tofu)(?:\.json)?$/.test(name);
}

/** False only if a file calls none of the functions that decode data. */
export function mayDecode({ text }: Source): boolean {
  return /\b(?:yaml|json|csv)decode\s*\(/.test(text);
}

export function isJsonSyntax({ name }: Source): boolean {
  return name.endsWith('.json');
}

/** OpenTofu reads `x.tofu` in place of `x.tf`. */
function withoutReplaced<File extends { readonly name: string }>(files: readonly File[]): File[] {
  const replaced = new Set(
    files
      .filter(({ name }) => /\.tofu(?:\.json)?$/.test(name))
      .map(({ name }) => name.replace(/tofu(?=(?:\.json)?$)/, 'tf')),
  );
  return files.filter(({ name }) => !replaced.has(name));
}

export function inLoadOrder(sources: readonly Source[]): Source[] {
  return withoutReplaced(sources).sort(
    (a, b) => Number(isOverride(a)) - Number(isOverride(b)) || compareText(a.name, b.name),
  );
}

export function pathIn(folder: string, name: string): string {
  if (folder === '' || folder === '.') return name;
  if (/[/\\]$/.test(folder)) return folder + name;
  return `${folder}${folder.includes('\\') ? '\\' : '/'}${name}`;
}

/** The paths of a module's files, sorted. Throws an `InputError` if the folder cannot be listed. */
export function moduleFilesIn(host: Pick<Host, 'list'>, folder: string): string[] {
  const entries = host.list(folder).filter(({ name, kind }) => kind !== 'folder' && isConfigurationFile(name));
  return withoutReplaced(entries)
    .map(({ name }) => pathIn(folder, name))
    .sort(compareText);
}
