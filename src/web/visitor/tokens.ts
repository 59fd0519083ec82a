const KINDS = ['seat', 'player', 'invitation', 'watch'] as const;

/** A token starts with its kind. */
export const kindOf = (token: string | undefined): (typeof KINDS)[number] | undefined =>
  KINDS.find((kind) => token?.startsWith(`${kind}.`));
