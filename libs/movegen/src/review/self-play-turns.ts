import { PRESETS } from '@istaka/rules';
import type { SelfPlayTurn } from '../self-play.js';
import type { Turn } from './turn.js';

/** A simulated game, as a stored one is analysed. */
export function turnsOfSelfPlay(game: Iterable<SelfPlayTurn>): Turn[] {
  const { ending, stalemate } = PRESETS.tournament;
  let idle = 0;
  return Array.from(game, (made, at): Turn => {
    const idleTurns = [idle >> 1, (idle + 1) >> 1] as const;
    idle = made.move.type === 'place' ? 0 : idle + 1;
    const unremarkable = { gap: null, withdrawn: false, elapsedMs: null, lastTurns: null };
    return { ...made, ...unremarkable, turn: at + 1, ending, stalemate, idleTurns };
  });
}
