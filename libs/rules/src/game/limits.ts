/** What may be added to a game. These are no rules of play: a longer game that is stored still counts. */
export const SHEET_LIMITS: { readonly lines: number; readonly events: number } = {
  /** Ten times the lines of a very long game. */
  lines: 1000,
  /** A line that is struck again stays in the log, so the log has a limit of its own. */
  events: 5000,
};
