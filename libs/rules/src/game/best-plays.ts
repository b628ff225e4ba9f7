import { auditOf, officialSheet } from './official-sheet.js';
import type { BestPlay, GameState } from './state.js';

/** Each seat's highest play that stayed on the board. A sheet's plays count as computed. */
export function bestPlaysOf(state: GameState): (BestPlay | null)[] {
  if (state.setup.kind === 'online') return state.seats.map((seat) => seat.bestPlay);
  const { entries, turns } = officialSheet(state);
  const { rows } = auditOf(state, entries);
  const best = state.seats.map((): BestPlay | null => null);
  entries.forEach(({ seat }, index) => {
    const play = rows[index]?.play;
    const word = play?.words[0]?.word;
    const withdrawn =
      entries.slice(index + 1).find((later) => later.seat === seat)?.kind === 'withdrawal';
    if (!play || !word || withdrawn || play.score <= (best[seat]?.score ?? 0)) return;
    best[seat] = { word, score: play.score, turn: turns[index] ?? index + 1 };
  });
  return best;
}
