/** A promise that turns true when all that it waits for has arrived, unless something has made it false before. */
export class Completion {
  private settle!: (hasArrived: boolean) => void;
  readonly promise = new Promise<boolean>((resolve) => {
    this.settle = resolve;
  });
  /** It starts out waiting for its maker, who may yet add more. */
  waitsFor = 1;

  report(hasArrived: boolean): void {
    if (!hasArrived || --this.waitsFor === 0) this.settle(hasArrived);
  }
}
