/** Code that is fetched when it is wanted. Once here it can be drawn at once, as paper needs. */
export class Lazy<T> {
  current: T | undefined = $state.raw();
  failed: boolean = $state(false);
  private started = false;

  constructor(private readonly fetch: () => Promise<T>) {}

  load(): void {
    if (this.started) return;
    this.started = true;
    this.fetch().then(
      (loaded) => (this.current = loaded),
      () => (this.failed = true),
    );
  }
}
