/** How a lead turns into a chance of winning, between two equal players. */
export interface WinModel {
  /** What it is worth to be the one to move, in points. */
  readonly tempo: number;
  /** The doubt in the final spread, as the square of a number of points: with no tile unseen… */
  readonly doubt: number;
  /** …and what each unseen tile adds to it. */
  readonly doubtPerTile: number;
}

/** What `npm run bench -- win-chances` fits, for the Turkish tiles and the default list. */
export const TURKISH_WIN_MODEL: WinModel = { tempo: 13, doubt: 15, doubtPerTile: 25 };

/** For the player to move, who cannot see `unseen` tiles. A draw counts as half a win. */
export function winChance(model: WinModel, lead: number, unseen: number): number {
  const scale = Math.sqrt(model.doubt + model.doubtPerTile * unseen);
  return 1 / (1 + Math.exp(-(lead + model.tempo) / scale));
}

/** 1 for a win, a half for a draw and 0 for a loss. */
export function resultOfSpread(spread: number): number {
  return (Math.sign(spread) + 1) / 2;
}
