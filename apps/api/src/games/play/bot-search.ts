// A thread loads this file.
import {
  chooseStrongMove,
  type BotMove,
  type StrongPosition,
  type WordGraph,
} from '@istaka/movegen';

export function searchBotMove(search: { graph: WordGraph; position: StrongPosition }): BotMove {
  return chooseStrongMove(search.graph, search.position).move;
}
