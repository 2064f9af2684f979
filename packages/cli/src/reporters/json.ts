import type { Report } from './report.js';

export function printJsonReport({ files, skipped, diagnostics }: Report): string {
  const listed = diagnostics.map(({ excerpt: _, ...diagnostic }) => diagnostic);
  return `${JSON.stringify({ files: files.length, skipped, diagnostics: listed })}\n`;
}
