/** Counts the steps of a check. More are expected as it finds out what there is to do. */
export class Progress {
  readonly #report: ((done: number, total: number) => void) | undefined;
  #done = 0;
  #total = 0;

  constructor(report: ((done: number, total: number) => void) | undefined) {
    this.#report = report;
  }

  expect(steps: number): void {
    this.#total += steps;
  }

  advance(): void {
    this.#done++;
    this.#report?.(this.#done, this.#total);
  }
}
