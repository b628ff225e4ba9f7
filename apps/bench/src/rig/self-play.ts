import type { MoveRequest } from '@istaka/contracts';
import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph, chooseMove } from '@istaka/movegen';
import { GameSecrets } from '@istaka/record';
import { nodeCryptography } from '@istaka/api';
import {
  TURKISH,
  awaitsAcceptance,
  decideGame,
  isLive,
  seatAt,
  type GameCommand,
  type GameState,
} from '@istaka/rules';

export const LEXICON = loadDefaultLexicon();
export const GRAPH = buildWordGraph(LEXICON.words, TURKISH);

export interface PlannedMove {
  readonly seat: number;
  readonly request: MoveRequest;
}

/**
 * Plays a newly created game to its end, away from the server. With the seed and the entropy every
 * draw is known, so a client can later send real moves without stopping to find them.
 */
export function playOut(
  created: GameState,
  { id, seed, entropy }: { id: string; seed: string; entropy: string },
): PlannedMove[] {
  const context = {
    time: created.createdAt,
    actor: null,
    seed,
    pick: new GameSecrets(nodeCryptography, id, seed).pick,
    isWord: LEXICON.has,
    playedOn: '',
    recordingNumber: 0,
  };
  let state = created;
  const apply = (command: GameCommand): void => {
    const decided = decideGame(state, [command], context);
    if (!decided.ok) throw new Error(`The rules refused the bot: ${decided.code}`);
    state = decided.value.state;
  };

  state.seats.forEach((_, seat) => apply({ type: 'join', seat, entropy }));
  const moves: PlannedMove[] = [];
  while (isLive(state)) {
    const { toMove: seat, board, bag, version } = state;
    const { rack, scorelessRun } = seatAt(state, seat);
    const move = chooseMove(GRAPH, {
      board,
      rack,
      bagCount: bag.length,
      exchangeMinimum: state.setup.rules.exchangeMinimum,
      mayOnlyPass: awaitsAcceptance(state),
      scorelessTurns: scorelessRun,
    });
    moves.push({ seat, request: { ...move, expectedVersion: version } });
    apply({ type: 'move', seat, move });
  }
  return moves;
}
