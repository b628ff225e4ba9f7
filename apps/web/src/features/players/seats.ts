import type { Player, PlayerChoice } from '@istaka/contracts';
import { nameKey } from '@istaka/lexicon';
import { failureOf } from '../../api/failure.js';
import { labelOf } from './namesakes.js';

/** Someone at a game that an official enters: a known player, or only a typed name. */
export interface Seated {
  readonly name: string;
  readonly playerId?: string;
}

export const seatOf = (player: Player): Seated => ({
  playerId: player.playerId,
  name: labelOf(player),
});

export const choiceOf = ({ name, playerId }: Seated): PlayerChoice =>
  playerId ? { playerId } : { name };

/** Gives the seat whose name was refused as ambiguous to the player who was picked for it. */
export function settled<Seat extends Seated>(
  seats: readonly Seat[],
  error: unknown,
  player: Player,
): Seat[] {
  const refused = nameKey(failureOf(error).name ?? '');
  const asked = seats.find(({ name, playerId }) => !playerId && nameKey(name) === refused);
  return seats.map((seat) => (seat === asked ? { ...seat, ...seatOf(player) } : seat));
}
