/** How far a numbered stream of updates has been handled with no gap, while later ones may have finished first. */
export class Progress {
  private readonly open = new Set<number>();

  /** `newest` is the last update that is known to have been handled. */
  constructor(public newest = 0) {}

  async track(number: number, handling: Promise<boolean>): Promise<void> {
    this.open.add(number);
    this.newest = Math.max(this.newest, number);
    if (await handling) this.open.delete(number);
  }

  get handled(): number {
    return this.open.size === 0 ? this.newest : Math.min(...this.open) - 1;
  }
}
