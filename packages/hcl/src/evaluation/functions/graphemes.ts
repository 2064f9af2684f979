import { lazy } from '@tfshape/core';

const segmenter = lazy(() => new Intl.Segmenter());
const CHUNK = 1024;
/** Terraform's Unicode version ends a character after an Indic virama. Later versions do not. */
const CONJUNCT = /(?<=(?:\u094D|\u09CD|\u0ACD|\u0B4D|\u0C4D|\u0D4D)\u200D?)(?=\p{L})/u;

/** The characters of a string as a reader sees them, which is what Terraform counts. */
export function graphemes(text: string): string[] {
  if (!/[\u0300-\uFFFF\r]/.test(text)) return [...text];
  const found: string[] = [];
  // The segmenter's time grows with the square of its input, so it gets the text in pieces.
  for (let offset = 0; offset < text.length; offset += CHUNK) {
    const piece = (found.pop() ?? '') + text.slice(offset, offset + CHUNK);
    for (const { segment } of segmenter().segment(piece)) found.push(segment);
  }
  return found.flatMap((cluster) => cluster.split(CONJUNCT));
}
