import {
  TURKISH_LEAVES,
  TURKISH_WIN_MODEL,
  equityStrategy,
  meanWithError,
  resultOfSpread,
  selfPlay,
  simulateMoves,
  winChance,
  type SelfPlayTurn,
  type WinModel,
} from '@istaka/movegen';
import { finalSpread } from '../rig/duels.js';
import { amount, type Row } from '../rig/report.js';
import { GRAPH } from '../rig/self-play.js';

const GAMES = 2000;
const FITTED_FROM_SEED = 2_000_000;
const TESTED_FROM_SEED = 3_000_000;
const SAMPLES = 20;
const BANDS = 5;

/** A turn, and how the game ended for its player. */
type Outcome = SelfPlayTurn & { readonly result: number };

interface Forecast {
  readonly chance: number;
  readonly result: number;
}

function gamesFrom(seed: number): Outcome[][] {
  const strategy = equityStrategy(GRAPH, TURKISH_LEAVES);
  return Array.from({ length: GAMES }, (_, at) => {
    const turns = [...selfPlay(GRAPH, seed + at, strategy)];
    return turns.map((turn) => ({
      ...turn,
      result: resultOfSpread(finalSpread(turns, turn.seat)),
    }));
  });
}

function byModel(model: WinModel, { lead, bagCount, otherRack, result }: Outcome): Forecast {
  return { chance: winChance(model, lead, bagCount + otherRack.length), result };
}

const meanOf = (values: number[]): number => meanWithError(values).mean;

function brierScore(forecasts: readonly Forecast[]): number {
  return meanOf(forecasts.map(({ chance, result }) => (chance - result) ** 2));
}

/** Moves one whole number at a time for as long as the squared error falls, in ever smaller steps. */
function fit(outcomes: readonly Outcome[]): WinModel {
  let best: WinModel = { tempo: 0, doubt: 64, doubtPerTile: 64 };
  let least = Infinity;
  for (let step = 32; step >= 1;) {
    const before = least;
    for (const term of ['tempo', 'doubt', 'doubtPerTile'] as const) {
      for (const change of [step, -step]) {
        const model = { ...best, [term]: Math.max(0, best[term] + change) };
        const error = brierScore(outcomes.map((outcome) => byModel(model, outcome)));
        if (error < least) [best, least] = [model, error];
      }
    }
    if (least === before) step /= 2;
  }
  return best;
}

function calibration(name: string, forecasts: readonly Forecast[]): Row[] {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const bands = Array.from({ length: BANDS }, (_, band): Row => {
    const within = forecasts.filter(
      ({ chance }) => Math.min(Math.floor(BANDS * chance), BANDS - 1) === band,
    );
    const said = meanOf(within.map(({ chance }) => chance));
    const { mean, error } = meanWithError(within.map(({ result }) => result));
    return {
      work: `…where it said ${percent(said)}%, in ${amount(within.length, 'games')}`,
      figure: `${percent(mean)} ± ${percent(error)}% won`,
    };
  });
  return [{ work: `${name}: Brier score`, figure: brierScore(forecasts).toFixed(4) }, ...bands];
}

/** Fits the win model again, and tests the shipped one on one turn of each of other games. */
export function winChances(): Row[] {
  const fitted = fit(gamesFrom(FITTED_FROM_SEED).flat());
  const tested = gamesFrom(TESTED_FROM_SEED).flatMap((turns, at) => turns[at % turns.length] ?? []);
  const simulated = tested.flatMap((turn, seed) =>
    simulateMoves(GRAPH, { ...turn, ending: 'first-out' }, [turn], {
      leaves: TURKISH_LEAVES,
      winModel: TURKISH_WIN_MODEL,
      samples: SAMPLES,
      seed,
    }).map(({ winChance: chance, result }) => ({ chance, result })),
  );
  return [
    {
      work: `The win model, fitted on ${amount(GAMES, 'games')}`,
      figure: JSON.stringify(fitted),
      baseline: JSON.stringify(TURKISH_WIN_MODEL),
    },
    ...calibration(
      'The shipped model alone',
      tested.map((turn) => byModel(TURKISH_WIN_MODEL, turn)),
    ),
    ...calibration(`The move made, simulated on ${amount(SAMPLES, 'deals')}`, simulated),
  ];
}
