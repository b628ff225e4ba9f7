import { missingResults, type CardEntry, type ScoringRules } from '@istaka/tournament';
import { tidy } from '../tidy.js';
import {
  DEFAULT_DIVISION,
  refusal,
  written,
  type TournamentFile,
  type Writing,
} from '../tournament-file/file.js';
import {
  hasLargeTable,
  lostOnCards,
  playerCards,
  type PlayerCard,
} from '../tournament-file/player-cards.js';
import { withNumbersTied } from '../tournament-file/text.js';

/** By wins: the score that stands for a round without a game, and the spread it is read as. */
const BYES = new Map([
  [1, { score: '2001', spread: 50 }],
  [0.5, { score: '1350', spread: 0 }],
  [0, { score: '0000', spread: -50 }],
]);

export function writeTou(file: TournamentFile, rules: ScoringRules): Writing {
  const { name = '', date, divisions } = file;
  if (divisions.some(hasLargeTable)) return refusal('large-table');
  if (date === undefined) return refusal('date-needed');
  if (divisions.some(({ rounds }) => missingResults(rounds).length > 0)) {
    return refusal('results-missing');
  }
  const sections = divisions.map((division) => ({
    name: tidy(division.name) || DEFAULT_DIVISION,
    players: playerCards(division, rules),
  }));
  const players = sections.flatMap((section) => section.players);
  const entries = players.flatMap(({ card }) => card);
  if (entries.some((entry) => entry.kind === 'game' && Math.abs(entry.score) > 999)) {
    return refusal('score-out-of-range');
  }

  const rows = sections.map((section) => section.players.map(fieldsOf));
  const widths = widthsOf(rows.flat());
  const lines = [
    `*M${date.split('-').reverse().join('.')} ${tidy(name)}`,
    ...sections.flatMap((section, at) => [
      `*${section.name}`,
      '0'.padStart(39),
      ...(rows[at] ?? []).map((fields) => lineOf(fields, widths)),
    ]),
    '*** END OF FILE ***',
  ];
  return written(lines.map((line) => `${line.trimEnd()}\r\n`).join(''), {
    ...lostOnCards(divisions, rules),
    'bye-values': entries.some(
      ({ kind, wins, spread }) =>
        kind !== 'game' && kind !== 'missed' && BYES.get(wins)?.spread !== spread,
    ),
    penalties: entries.some(({ penalty }) => penalty !== 0),
    withdrawals: players.some(({ entrant }) => entrant.withdrawn),
    names: players.some(({ entrant }) => safeName(entrant.name) !== tidy(entrant.name)),
  });
}

function safeName(name: string): string {
  return tidy(name)
    .replace(/^(?=\*|[\d+-]*$)/, '_')
    .replace(/(?<=@\d+)$|(?<=\d{3})(?=\+)/g, '_');
}

interface Fields {
  readonly name: string;
  readonly rounds: { readonly score: string; readonly opponent: string }[];
}

type Widths = Record<'name' | 'score' | 'opponent', number>;

function fieldsOf({ entrant, card, opponents }: PlayerCard, index: number): Fields {
  const rounds = card.map((entry, at) => {
    const starts = entry.kind === 'game' && entry.seat === 1 ? '+' : '';
    return { score: scoreOf(entry), opponent: `${starts}${opponents[at] || index + 1}` };
  });
  return { name: withNumbersTied(safeName(entrant.name)), rounds };
}

/** The format's usual widths. One that is too narrow grows in every row, so no name is cut. */
function widthsOf(rows: Fields[]): Widths {
  const widths = { name: 20, score: 4, opponent: 3 };
  for (const { name, rounds } of rows) {
    widths.name = Math.max(widths.name, name.length);
    for (const { score, opponent } of rounds) {
      widths.score = Math.max(widths.score, score.length);
      widths.opponent = Math.max(widths.opponent, opponent.length);
    }
  }
  return widths;
}

function lineOf({ name, rounds }: Fields, widths: Widths): string {
  const cells = rounds.map(
    ({ score, opponent }) =>
      ` ${score.padStart(widths.score)} ${opponent.padStart(widths.opponent)}`,
  );
  return name.padEnd(widths.name) + cells.join('');
}

function scoreOf(entry: CardEntry): string {
  if (entry.kind === 'missed') return '0';
  if (entry.kind !== 'game') return BYES.get(Math.round(2 * entry.wins) / 2)?.score ?? '0';
  const flag = 2 * entry.wins;
  if (entry.score >= 0) return String(1000 * flag + entry.score);
  return `${flag || ''}-${String(-entry.score).padStart(2, '0')}`;
}
