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
    if (steps > 0) this.#report?.(this.#done, this.#total);
  }

  advance(steps: number = 1): void {
    this.#done += steps;
    this.#report?.(this.#done, this.#total);
  }
}
