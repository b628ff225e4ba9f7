import { failure, quoted, type GcgFailure, type GcgPlayer, type GcgWarning } from './game.js';
import type { Outline, SourceLine } from './outline.js';

const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 4;

export interface SeatedLine extends SourceLine {
  readonly seat: number;
}

interface Seating {
  readonly ok: true;
  readonly players: GcgPlayer[];
  /** The moves, without their nicks. */
  readonly moves: SeatedLine[];
  readonly warnings: GcgWarning[];
}

/** Where `#player` lines are missing, nicks take the free seats in the order that they move. */
export function seatPlayers(outline: Outline): Seating | GcgFailure {
  const declared = declaredPlayers(outline);
  if (!(declared instanceof Map)) return declared;
  const seats = Math.max(FEWEST_PLAYERS, ...[...declared.keys()].map((seat) => seat + 1));
  const room = declared.size === 0 ? MOST_PLAYERS : seats;
  const moves: SeatedLine[] = [];
  const warnings: GcgWarning[] = [];

  for (const { line, text } of outline.moves) {
    const nick = nickOf(text, [...declared.values()]);
    if (nick === undefined) {
      return failure(line, 'unreadable-move', 'a move must begin with ">nick:"');
    }
    let seat = [...declared].find(([, player]) => player.nick === nick)?.[0];
    if (seat === undefined) {
      seat = firstFreeSeat(declared);
      const cause = `no #player line names ${quoted(nick)}`;
      if (seat >= room) return failure(line, 'unknown-player', cause);
      declared.set(seat, { nick, name: nick });
      warnings.push({
        line,
        code: 'player-assumed',
        message: `${cause}: taken as player ${seat + 1}`,
      });
    }
    moves.push({ line, seat, text: text.slice(text.indexOf(':', nick.length) + 1).trim() });
  }
  if (declared.size === 0) {
    return failure(1, 'not-a-game', 'not a GCG file: it has no #player line and no move');
  }

  const players = Array.from({ length: Math.max(seats, declared.size) }, (_, seat) => {
    const player = declared.get(seat);
    if (player) return player;
    warnings.push({ line: 1, code: 'player-assumed', message: `there is no #player${seat + 1}` });
    return { nick: `player${seat + 1}`, name: `Player ${seat + 1}` };
  });
  return { ok: true, players, moves, warnings };
}

function declaredPlayers({ pragmas }: Outline): Map<number, GcgPlayer> | GcgFailure {
  const players = new Map<number, GcgPlayer>();
  for (const { line, name, text } of pragmas) {
    if (!/^player\d{1,2}$/.test(name)) continue;
    const seat = Number(name.slice('player'.length)) - 1;
    const [nick = ''] = text.split(' ', 1);
    const refusal = (cause: string): GcgFailure => failure(line, 'bad-player', cause);
    if (seat < 0 || seat >= MOST_PLAYERS) return refusal('players are #player1 to #player4');
    if (nick === '') return refusal(`#${name} has no nick`);
    if (players.has(seat)) return refusal(`a second #${name}: a GCG file holds one game`);
    if ([...players.values()].some((player) => player.nick === nick)) {
      return refusal(`two players have the nick ${quoted(nick)}`);
    }
    players.set(seat, { nick, name: text.slice(nick.length + 1) || nick });
  }
  return players;
}

/** A nick may itself hold a colon, so the known ones are tried first. */
function nickOf(text: string, players: GcgPlayer[]): string | undefined {
  const known = players
    .map(({ nick }) => nick)
    .filter((nick) => text.startsWith(`${nick}:`) || text.startsWith(`${nick} :`))
    .sort((a, b) => b.length - a.length);
  return known[0] ?? /^([^\s:]+) ?:/.exec(text)?.[1];
}

function firstFreeSeat(players: Map<number, GcgPlayer>): number {
  let seat = 0;
  while (players.has(seat)) seat += 1;
  return seat;
}
