/** Every version that a stored game may name. One is added for each change, and none removed. */
const RULES_VERSIONS = [1] as const;

export type RulesVersion = (typeof RULES_VERSIONS)[number];

/** The version that new games are played under. */
export const RULES_VERSION: RulesVersion = 1;

/** Games were first stored without a version. This stays 1 when `RULES_VERSION` moves on. */
const UNNAMED_VERSION = 1;

/**
 * The version of the rules that a game is played under. It throws a `RangeError` for a version or
 * a board that this program does not know, since any other rules would give wrong scores.
 */
export function rulesVersionOf(setup: {
  readonly rulesVersion?: number;
  readonly board?: string;
}): RulesVersion {
  const { rulesVersion = UNNAMED_VERSION, board = 'standard' } = setup;
  const known = RULES_VERSIONS.find((version) => version === rulesVersion);
  if (known === undefined) {
    throw new RangeError(
      `The game names version ${String(rulesVersion)} of the rules, and this Istaka knows them up to version ${String(RULES_VERSION)}`,
    );
  }
  if (board !== 'standard') {
    throw new RangeError(
      `The game names the board ${JSON.stringify(board)}, and this Istaka knows only "standard"`,
    );
  }
  return known;
}
