import type { CardEntry, ScoringRules } from '@istaka/tournament';
import { tidy } from '../tidy.js';
import { refusal, written, type TournamentFile, type Writing } from '../tournament-file/file.js';
import {
  hasLargeTable,
  lostOnCards,
  playerCards,
  type PlayerCard,
} from '../tournament-file/player-cards.js';
import { withNumbersTied } from '../tournament-file/text.js';

export function writeTsh({ divisions }: TournamentFile, rules: ScoringRules): Writing {
  const [division, another] = divisions;
  if (!division || another) return refusal('several-divisions');
  if (hasLargeTable(division)) return refusal('large-table');
  const players = playerCards(division, rules);
  const entries = players.flatMap(({ card }) => card);
  return written(players.map((player) => `${lineOf(player)}\n`).join(''), {
    ...lostOnCards(divisions, rules),
    rulings: entries.some((entry) => entry.kind === 'game' && !followsSpread(entry)),
    'bye-values': entries.some((entry) => entry.kind !== 'game' && !followsSpread(entry)),
    names: players.some(({ entrant }) => safeName(entrant.name) !== tidy(entrant.name)),
  });
}

/** The format records no wins: it infers them from the spread. */
function followsSpread({ kind, wins, losses, spread }: CardEntry): boolean {
  return wins - losses === Math.sign(spread) && (kind === 'game' || spread !== 0 || wins === 0);
}

function safeName(name: string): string {
  return tidy(name)
    .replaceAll(';', ',')
    .replace(/^(?=#|\d*$)/, '_');
}

function lineOf({ entrant, card, opponents }: PlayerCard): string {
  const scored = card.slice(0, card.findLastIndex(({ kind }) => kind !== 'pending') + 1);
  const penalties = card.map(({ penalty }) => penalty);
  const name = withNumbersTied(safeName(entrant.name)).padEnd(22);
  return [
    [name, Math.max(0, Math.round(entrant.rating ?? 0)), ...opponents],
    scored.map(scoreOf),
    ...(card.length > 0 ? [['p12', ...card.map(startOf)]] : []),
    ...(penalties.some((penalty) => penalty !== 0) ? [['penalty', ...penalties]] : []),
    ...(entrant.withdrawn ? [['off', 0]] : []),
  ]
    .map((field) => field.join(' '))
    .join('; ');
}

function scoreOf(entry: CardEntry): number | string {
  if (entry.kind === 'pending') return '00';
  return entry.kind === 'game' ? entry.score : entry.spread;
}

function startOf(entry: CardEntry): number {
  return 'table' in entry ? (entry.seat ?? 3) : 0;
}
