import type { FileProblem } from '@istaka/contracts';
import { nameKey } from '@istaka/lexicon';
import { isUnlikelyScore } from '@istaka/tournament';
import { gameKey, type KnownGame } from '../games/index.js';
import type { ComparedRow, Comparison } from './known-games.js';

const LISTED_OF_A_KIND = 50;

type Warning = Omit<FileProblem, 'line'>;

function unlikelyScore({ game, stored }: ComparedRow): Warning | null {
  const seat = stored ? -1 : game.scores.findIndex(isUnlikelyScore);
  if (seat < 0) return null;
  const facts = { player: game.names[seat] ?? '', value: String(game.scores[seat]) };
  const message = `${facts.player} has the unlikely score ${facts.value}.`;
  return { code: 'unlikely-score', message, facts };
}

function repeatedRows(): (row: ComparedRow) => Warning | null {
  const firstLines = new Map<string, number>();
  // A name is in many rows, and its key is slow to make.
  const keys = new Map<string, string>();
  const keyOf = (name = ''): string => {
    const key = keys.get(name) ?? nameKey(name);
    keys.set(name, key);
    return key;
  };
  return ({ game: { day, round, names, scores, line }, report }) => {
    const players = report.versions[0].players.map((id, seat) => id || keyOf(names[seat]));
    const key = gameKey({ day, round, players, scores });
    const otherLine = firstLines.get(key);
    if (otherLine === undefined) firstLines.set(key, line);
    if (otherLine === undefined) return null;
    const message = `This row repeats line ${String(otherLine)}. Both count, as two games.`;
    return { code: 'repeated-row', message, facts: { otherLine } };
  };
}

function nearMiss({ id: gameId, versions: [{ scores }] }: KnownGame): Warning {
  const value = scores.join('–');
  const message = `These players have a stored game of that day, ${value}, with other scores or in another round. This row is added as a second game. If it corrects that one, amend that result first.`;
  return { code: 'differs-from-stored', message, facts: { value, gameId } };
}

/** What an admin should look at before starting: the first 50 of each kind, and a count of the rest. */
export function warningsOfRows({ rows, matcher }: Comparison): FileProblem[] {
  const differing = ({ report, stored }: ComparedRow): Warning | null => {
    const near = stored ? null : matcher.nearMissOf(report);
    return near && nearMiss(near);
  };
  return [repeatedRows(), unlikelyScore, differing].flatMap((warningOf) => {
    const all = rows.flatMap((row) => {
      const warning = warningOf(row);
      return warning ? { line: row.game.line, ...warning } : [];
    });
    const unlisted = all[LISTED_OF_A_KIND];
    if (!unlisted) return all;
    const count = all.length - LISTED_OF_A_KIND;
    const message = `From this line on, ${String(count)} more rows have the warning above.`;
    const rest = { line: unlisted.line, code: 'more-of-the-kind', message, facts: { count } };
    return [...all.slice(0, LISTED_OF_A_KIND), rest];
  });
}
