import type { Lexicon } from '@istaka/lexicon';
import { allowedWords, isLive, type GameState, type Move } from '@istaka/rules';
import type { Refusal } from '../../platform/index.js';
import type { GameWriter } from '../game-writer.js';
import type { GameStream } from '../game.aggregate.js';

/** A held game waits for its referee, whose restart of the clock asks for the bot's job again. */
export function isBotsTurn(state: GameState): boolean {
  const { setup, toMove, timer } = state;
  return isLive(state) && setup.bots.includes(toMove) && timer.stopped !== 'restore';
}

export function hasPhonyToChallenge(state: GameState, lexicon: Lexicon): boolean {
  const words = state.openPlay?.words ?? [];
  return words.some((word) => !lexicon.has(word) && !allowedWords(state).includes(word));
}

export async function makeBotMove(
  writer: GameWriter,
  game: GameStream,
  move: Move,
): Promise<Refusal | null> {
  const refusal = await writer.decide(game, [{ type: 'move', seat: game.state.toMove, move }]);
  // The deadline's own job ends that game.
  return refusal?.code === 'out-of-time' ? null : refusal;
}
