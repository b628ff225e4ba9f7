// The columns in which our own export keeps the event's rules. Every row repeats them, so the sheet
// stays one plain table, and may be sorted or filtered without losing them.
import {
  DEFAULT_SCORING_RULES,
  LEVEL_MATCH_RULES,
  LOST_GAME_SPREADS,
  PLAYOFF_SIZES,
  TIE_BREAKS,
  type Award,
  type PlayoffRules,
  type ScoringRules,
  type TieBreak,
} from '@istaka/tournament';
import { MOST_ROUNDS, type TournamentFile } from '../tournament-file/file.js';
import type { Cell } from './grid.js';
import type { SheetRow } from './row.js';

const AWARDS = ['bye', 'forfeitWin', 'forfeitLoss'] as const;
const NONE = 'none';

export const SETTINGS_COLUMNS = [
  ...['tieBreaks', 'spreadCap', ...AWARDS.flatMap((award) => [`${award}Wins`, `${award}Spread`])],
  ...['plannedRounds', 'playoffPlayers', 'playoffBestOf', 'playoffThirdPlace'],
  ...['playoffWhenLevel', 'playoffOthersPlayOn', 'lostGameSpread'],
];

export type Settings = Required<Pick<TournamentFile, 'rules'>> &
  Pick<TournamentFile, 'plannedRounds'>;

/** What is left out has its usual value. The tie-breaks are always there, and mark the layout. */
export function cellsOfSettings({
  rules,
  plannedRounds,
}: Settings): Record<string, Cell | undefined> {
  const { tieBreaks, spreadCap, playoff } = rules;
  const answer = (flag?: boolean): string | undefined =>
    flag === undefined ? undefined : flag ? 'yes' : 'no';
  const awards = AWARDS.flatMap((award) =>
    (['wins', 'spread'] as const).flatMap((figure): [string, number][] => {
      const value = rules[award][figure];
      const column = `${award}${figure === 'wins' ? 'Wins' : 'Spread'}`;
      return value === DEFAULT_SCORING_RULES[award][figure] ? [] : [[column, value]];
    }),
  );
  return {
    tieBreaks: tieBreaks.join(' ') || NONE,
    ...{ spreadCap, plannedRounds, ...Object.fromEntries(awards) },
    playoffPlayers: playoff?.players,
    playoffBestOf: playoff?.bestOf,
    playoffThirdPlace: answer(playoff?.thirdPlace),
    playoffWhenLevel: playoff?.whenLevel,
    playoffOthersPlayOn: answer(playoff?.othersPlayOn),
    lostGameSpread: rules.lostGameSpread,
  };
}

export const wholeFrom =
  (least: number, most: number) =>
  (value: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;

export function wordIn<Word extends string>(
  row: SheetRow,
  column: string,
  words: readonly Word[],
): Word | undefined {
  const text = row.text(column)?.toLowerCase();
  return text === undefined ? undefined : (words.find((w) => w === text) ?? row.reject(column));
}

export function settingsIn(row: SheetRow): Settings {
  const award = (name: (typeof AWARDS)[number]): Award => {
    const usual = DEFAULT_SCORING_RULES[name];
    return {
      wins: row.number(`${name}Wins`, (wins) => [0, 0.5, 1].includes(wins)) ?? usual.wins,
      spread: row.number(`${name}Spread`, wholeFrom(-9999, 9999)) ?? usual.spread,
    };
  };
  const rules: ScoringRules = {
    bye: award('bye'),
    forfeitWin: award('forfeitWin'),
    forfeitLoss: award('forfeitLoss'),
    spreadCap: row.number('spreadCap', wholeFrom(1, 9999)),
    lostGameSpread: wordIn(row, 'lostGameSpread', LOST_GAME_SPREADS),
    tieBreaks: tieBreaksIn(row),
    playoff: playoffIn(row),
  };
  return { rules, plannedRounds: row.number('plannedRounds', wholeFrom(1, MOST_ROUNDS)) };
}

function tieBreaksIn(row: SheetRow): TieBreak[] {
  const text = row.text('tieBreaks')?.toLowerCase() ?? NONE;
  const words = text === NONE ? [] : text.split(/[ ,;]+/);
  const known = words.flatMap((word) => TIE_BREAKS.find((each) => each === word) ?? []);
  if (known.length < words.length || known.length > TIE_BREAKS.length) row.reject('tieBreaks');
  return known;
}

function playoffIn(row: SheetRow): PlayoffRules | undefined {
  const size = row.number('playoffPlayers', (value) => PLAYOFF_SIZES.some((n) => n === value));
  const players = PLAYOFF_SIZES.find((each) => each === size);
  if (!players) return undefined;
  for (const column of ['playoffBestOf', 'plannedRounds']) row.require(column);
  const flag = (column: string): boolean | undefined => {
    const answer = wordIn(row, column, ['yes', 'no']);
    return answer && answer === 'yes';
  };
  return {
    players,
    bestOf: row.number('playoffBestOf', wholeFrom(1, 25)) ?? 1,
    thirdPlace: flag('playoffThirdPlace'),
    whenLevel: wordIn(row, 'playoffWhenLevel', LEVEL_MATCH_RULES),
    othersPlayOn: flag('playoffOthersPlayOn'),
  };
}
