import type { Report } from './report.js';

export function printJsonReport({ files, skipped, diagnostics, unchecked, known }: Report): string {
  const listed = diagnostics.map(({ excerpt: _, ...diagnostic }) => diagnostic);
  return `${JSON.stringify({ files: files.length, skipped, known, diagnostics: listed, unchecked })}\n`;
}
