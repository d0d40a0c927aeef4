export class Stopwatch {
  private banked = 0;
  private since: number | null = null;

  get ms(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(ms: number, running: boolean): void {
    this.banked = ms;
    this.since = running ? performance.now() : null;
  }
}
