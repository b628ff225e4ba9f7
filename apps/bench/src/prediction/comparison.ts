import { scanResults } from '@istaka/formats';
import { nameKey } from '@istaka/lexicon';
import type { PlacedGame, RatingPolicy } from '@istaka/rating';
import { markdownTable } from '../rig/report.js';
import { logLossOf, startOfLastThird } from './log-loss.js';
import { COIN_TOSS, eloUnder, glicko2 } from './predictors.js';

/** By day, and within a day in the file's order, as an import rates them. */
export function gamesIn(file: Uint8Array): PlacedGame[] {
  const games: PlacedGame[] = [];
  let undated: number | undefined;
  const scan = scanResults(file, ({ kind, line, date, names, scores, places }) => {
    if (kind !== 'game') return;
    if (!date) undated ??= line;
    games.push({
      playedOn: date ?? '',
      players: names.map(nameKey),
      places: places ?? scores.map((own) => 1 + scores.filter((other) => other > own).length),
    });
  });
  if (!scan.ok) {
    const lines = scan.problems.map(({ line, message }) => `Line ${String(line)}: ${message}`);
    throw new RangeError(lines.join('\n'));
  }
  if (undated !== undefined)
    throw new RangeError(`Line ${String(undated)}: this game has no date.`);
  return games.sort((one, other) => one.playedOn.localeCompare(other.playedOn));
}

/** How well the policy predicts the games from a day on, beside its baselines, as the manual has it. */
export function comparison(
  games: readonly PlacedGame[],
  policy: RatingPolicy,
  from = startOfLastThird(games),
): string {
  const later = games.filter(({ playedOn }) => playedOn >= from).length;
  if (later === 0 || later === games.length)
    throw new RangeError('There must be games before the first day to predict, and from it on.');
  const { provisionalK, provisionalGames, establishedK } = policy;
  const elo = `Elo, K ${String(provisionalK)} for ${String(provisionalGames)} games, then ${String(establishedK)}`;
  const predictors = { [elo]: eloUnder(policy), 'Glicko-2': glicko2(), 'A coin toss': COIN_TOSS };
  const rows = Object.entries(predictors).map(([name, predictor]) => {
    const { month, game } = logLossOf(predictor, games, from);
    return [name, month.toFixed(4), game.toFixed(4)];
  });
  const counts = `${later.toLocaleString('en')} games from ${from} on, after ${(games.length - later).toLocaleString('en')} earlier ones`;
  const head = ['Predictor', 'Before the month', 'Before the game'];
  return `Log loss on ${counts}:\n\n${markdownTable(head, rows)}`;
}
