import { BOT_PLAYER_ID, type GameSetup } from '@istaka/rules';
import { problem, type Problem } from './problems.js';

/** Refuses a setup that would excuse a person from giving entropy, or the server from a seed. */
export function setupFault(setup: GameSetup, version: number): Problem | null {
  const { kind, players, bots, rated, seedHash } = setup;
  const online = kind === 'online';
  const botSeats = players.flatMap((id, seat) => (online && id === BOT_PLAYER_ID ? seat : []));
  if (bots.join() !== botSeats.join()) return problem('false-bot', version);
  if (setup.botLevel && bots.length === 0) return problem('false-bot', version);
  if (!online) return null;
  if (rated && bots.length > 0) return problem('rated-bot', version);
  if (new Set(players).size < players.length) return problem('seated-twice', version);
  return seedHash ? null : problem('no-commitment', version);
}
