// Mark Glickman's Glicko-2, as the baseline for predictions. Figures are on its own scale.

export const POINTS_A_UNIT = 173.7178;

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** What a player's games of one rating period add up to. */
export interface Evidence {
  /** 1 / v */
  readonly information: number;
  /** Δ / v */
  readonly surprise: number;
}

export const NEWCOMER: Strength = { rating: 0, deviation: 350 / POINTS_A_UNIT, volatility: 0.06 };
export const NO_EVIDENCE: Evidence = { information: 0, surprise: 0 };

const TAU = 0.5;
const TOLERANCE = 1e-6;

const weightOf = (deviation: number): number => (1 + (3 * deviation ** 2) / Math.PI ** 2) ** -0.5;
const logistic = (lead: number): number => 1 / (1 + Math.exp(-lead));

/** Doubt about either player draws it towards a half. */
export function chanceOf(player: Strength, opponent: Strength): number {
  const weight = weightOf(Math.hypot(player.deviation, opponent.deviation));
  return logistic(weight * (player.rating - opponent.rating));
}

/** Both strengths are those at the start of the period. */
export function withGame(
  { information, surprise }: Evidence,
  [player, opponent]: readonly [Strength, Strength],
  points: number,
): Evidence {
  const weight = weightOf(opponent.deviation);
  const expected = logistic(weight * (player.rating - opponent.rating));
  return {
    information: information + weight ** 2 * expected * (1 - expected),
    surprise: surprise + weight * (points - expected),
  };
}

/** The root of Glickman's f, by bisection: f falls from above zero to below it. */
function volatilityAfter({ deviation, volatility }: Strength, evidence: Evidence): number {
  const variance = deviation ** 2 + 1 / evidence.information;
  const excess = (evidence.surprise / evidence.information) ** 2 - variance;
  const before = Math.log(volatility ** 2);
  const f = (x: number): number =>
    (Math.exp(x) * (excess - Math.exp(x))) / (2 * (variance + Math.exp(x)) ** 2) -
    (x - before) / TAU ** 2;
  let [low, high] = [before - TAU, excess > 0 ? Math.max(before, Math.log(excess)) : before];
  while (high - low > TOLERANCE) {
    const middle = (low + high) / 2;
    if (f(middle) > 0) low = middle;
    else high = middle;
  }
  return Math.exp(low / 2);
}

/** At the end of the period. Without a game only the doubt grows, up to a newcomer's. */
export function afterPeriod(player: Strength, evidence: Evidence): Strength {
  if (evidence.information === 0) {
    const grown = Math.hypot(player.deviation, player.volatility);
    return { ...player, deviation: Math.min(grown, NEWCOMER.deviation) };
  }
  const volatility = volatilityAfter(player, evidence);
  const variance = 1 / (1 / (player.deviation ** 2 + volatility ** 2) + evidence.information);
  const rating = player.rating + variance * evidence.surprise;
  return { rating, deviation: Math.sqrt(variance), volatility };
}
