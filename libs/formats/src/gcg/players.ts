import { failure, quoted, type GcgFailure, type GcgPlayer, type GcgWarning } from './game.js';
import { isSpacedNickOf, nickOf, playerOf, spacedNickOf } from './nicks.js';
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
  const warnings: GcgWarning[] = [];
  const declared = declaredPlayers(outline, warnings);
  if (!(declared instanceof Map)) return declared;
  const seats = Math.max(FEWEST_PLAYERS, ...[...declared.keys()].map((seat) => seat + 1));
  const room = declared.size === 0 ? MOST_PLAYERS : seats;
  const moves: SeatedLine[] = [];

  for (const { line, text } of outline.moves) {
    const nick = nickOf(text, [...declared.values()]);
    if (nick === undefined) {
      return failure(line, 'unreadable-move', 'a move must begin with ">nick:"');
    }
    let seat = seatOf(nick, declared);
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

function declaredPlayers(
  { pragmas, moves }: Outline,
  warnings: GcgWarning[],
): Map<number, GcgPlayer> | GcgFailure {
  const spacedNicks = moves.flatMap(({ text }) => spacedNickOf(text) ?? []);
  const players = new Map<number, GcgPlayer>();
  for (const { line, name, text } of pragmas) {
    if (!/^player\d{1,2}$/.test(name)) continue;
    const seat = Number(name.slice('player'.length)) - 1;
    const { isNameAssumed, ...player } = playerOf(text, spacedNicks);
    const { nick } = player;
    const refusal = (cause: string): GcgFailure => failure(line, 'bad-player', cause);
    if (seat < 0 || seat >= MOST_PLAYERS) return refusal('players are #player1 to #player4');
    if (nick === '') return refusal(`#${name} has no nick`);
    if (players.has(seat)) return refusal(`a second #${name}: a GCG file holds one game`);
    if ([...players.values()].some((other) => other.nick === nick)) {
      return refusal(`two players have the nick ${quoted(nick)}`);
    }
    players.set(seat, player);
    if (isNameAssumed) {
      const message = `the nick ${quoted(nick)} has a space: the name is taken to be ${quoted(text)}`;
      warnings.push({ line, code: 'name-assumed', message });
    }
  }
  return players;
}

function seatOf(nick: string, players: Map<number, GcgPlayer>): number | undefined {
  const exact = [...players].find(([, player]) => player.nick === nick);
  const named = [...players].filter(([, player]) => isSpacedNickOf(player, nick));
  return (exact ?? (named.length === 1 ? named[0] : undefined))?.[0];
}

function firstFreeSeat(players: Map<number, GcgPlayer>): number {
  let seat = 0;
  while (players.has(seat)) seat += 1;
  return seat;
}
