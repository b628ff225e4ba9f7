import type { PlayerChoice } from '@istaka/contracts';
import type { GcgGame } from '@istaka/formats';
import type { GameSetup } from '@istaka/rules';
import { refuse, type Refusable } from '../../platform/index.js';

/** For each player of a file, their seat in the game that is to be given its moves. */
export function seatsOnSlip(
  file: GcgGame,
  choices: readonly PlayerChoice[],
  { players, tileSet }: GameSetup,
  /** For each name in the file, the players whom it fits. */
  fits: ReadonlyMap<string, readonly string[]>,
): Refusable<number[]> {
  const misfit = (detail: string): Refusable<never> => refuse('file-does-not-fit', { detail });
  if (file.tileSet !== tileSet) return misfit(`The game was played with ${tileSet} tiles`);
  if (choices.length !== players.length) return misfit('The file has another number of players');
  const seats = choices.map((choice) => {
    const [id = '', namesake] =
      'playerId' in choice ? [choice.playerId] : (fits.get(choice.name) ?? []);
    return namesake ? -1 : players.indexOf(id);
  });
  if (seats.includes(-1) || new Set(seats).size < seats.length) {
    return misfit("The file's names are not the players'. Say who is who with player1 and player2");
  }
  return seats;
}
