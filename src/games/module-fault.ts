/** A game's module threw, broke a rule of the interface or never answered. Its game ends, and nothing else is harmed. */
export class ModuleFault extends Error {
  constructor(
    readonly type: string,
    what: string,
    cause?: unknown,
  ) {
    super(
      `The game ${type} ${what}${cause === undefined ? '' : `: ${(cause as Error | null)?.stack ?? String(cause)}`}`,
    );
  }
}
