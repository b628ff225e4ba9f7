import { indexOfSquare, rackTilesOf, type PlacedTile } from '../board.js';
import { refuse, type Refusal } from '../outcome.js';
import { shapeFault } from '../placement.js';
import { scorePlay } from '../scoring.js';
import { removeTiles, sortTiles, type Tile } from '../tiles.js';
import { chargeAt, isOverdue } from './clock.js';
import type { Move } from './commands.js';
import { fillRack } from './dealing.js';
import type { Draft } from './draft.js';
import { endIfDue } from './ending.js';
import type { GameEvent } from './events.js';
import type { ChallengeRule } from './settings.js';
import { isLive, seatAt, standingRemedies, tileSetOf, type GameState } from './state.js';
import { awaitsAcceptance } from './turn-order.js';

interface Turn {
  readonly seat: number;
  readonly elapsedMs: number;
}

const CHALLENGE_BONUS: Readonly<Record<ChallengeRule, number>> = {
  void: 0,
  single: 0,
  double: 0,
  'five-point': 5,
  'ten-point': 10,
};

export function makeMove(draft: Draft, seat: number, move: Move): Refusal | null {
  const { state, now } = draft;
  const inTurn = seat === state.toMove;
  if (!isLive(state)) return refuse('game-not-in-play');
  if (state.leavers.includes(seat) || (!inTurn && move.type !== 'resign')) {
    return refuse('not-your-turn');
  }
  if (state.timer.stopped === 'restore') return refuse('game-held');
  if (inTurn && isOverdue(state, now)) return refuse('out-of-time');

  const refusal = play(draft, { seat, elapsedMs: inTurn ? chargeAt(state, now) : 0 }, move);
  if (!refusal) endIfDue(draft);
  return refusal;
}

function play(draft: Draft, turn: Turn, move: Move): Refusal | null {
  const closing = awaitsAcceptance(draft.state);
  switch (move.type) {
    case 'place':
      return closing ? refuse('challenge-or-pass') : place(draft, turn, move.tiles);
    case 'exchange':
      return closing ? refuse('challenge-or-pass') : exchange(draft, turn, move.tiles);
    case 'challenge':
      return challenge(draft, turn, move.words);
    case 'pass':
      draft.emit(passEvent(draft.state, turn));
      return null;
    case 'resign':
      draft.emit({ type: 'PlayerLeft', data: { ...turn, reason: 'resigned' } });
      return null;
  }
}

export function passEvent(state: GameState, turn: Turn): GameEvent {
  return { type: awaitsAcceptance(state) ? 'PlayAccepted' : 'TurnPassed', data: turn };
}

/** The words that rulings have allowed in this game. */
export function allowedWords(state: GameState): string[] {
  return standingRemedies(state).flatMap((remedy) =>
    remedy.type === 'allow-word' ? [remedy.word] : [],
  );
}

function unlistedAmong(draft: Draft, words: readonly string[]): string[] {
  return [...new Set(words)].filter(
    (word) => !draft.context.isWord(word) && !allowedWords(draft.state).includes(word),
  );
}

function place(draft: Draft, turn: Turn, laid: readonly PlacedTile[]): Refusal | null {
  const { state } = draft;
  const tiles = laid
    .map(({ square, letter, blank }) => ({ square, letter, blank }))
    .sort((a, b) => indexOfSquare(a.square) - indexOfSquare(b.square));
  if (!removeTiles(seatAt(state, turn.seat).rack, rackTilesOf(tiles))) {
    return refuse('tile-not-in-rack');
  }
  const fault = shapeFault(state.board, tiles);
  if (fault) return refuse(fault);

  const { bonus, score, ...scored } = scorePlay(state.board, tiles, tileSetOf(state));
  const words = scored.words.map(({ word, score }) => ({ word, score }));
  if (state.setup.rules.challenge === 'void') {
    const unlisted = unlistedAmong(
      draft,
      words.map(({ word }) => word),
    );
    if (unlisted.length > 0) return refuse('word-not-in-lexicon', unlisted);
  }
  draft.emit({ type: 'TilesPlaced', data: { tiles, words, bonus, score, ...turn } });
  fillRack(draft, turn.seat, 'refill');
  return null;
}

export function mayExchange(state: GameState, count: number): boolean {
  const needed = Math.max(count, state.setup.rules.exchangeMinimum);
  return state.bag.length >= needed && !awaitsAcceptance(state);
}

/** Rule 10. */
function exchange(draft: Draft, turn: Turn, given: readonly Tile[]): Refusal | null {
  const { state } = draft;
  const count = given.length;
  if (count === 0) return refuse('too-few-tiles');
  if (!removeTiles(seatAt(state, turn.seat).rack, given)) return refuse('tile-not-in-rack');
  if (!mayExchange(state, count)) return refuse('bag-too-small');
  const tiles = sortTiles(given, tileSetOf(state));
  draft.emit({ type: 'TilesExchanged', data: { ...turn, count }, sealed: { tiles } });
  fillRack(draft, turn.seat, 'exchange');
  return null;
}

function challenge(draft: Draft, turn: Turn, named?: readonly string[]): Refusal | null {
  const { openPlay } = draft.state;
  if (!openPlay) return refuse('nothing-to-challenge');
  const words = [...new Set(named?.length ? named : openPlay.words)];
  const strangers = words.filter((word) => !openPlay.words.includes(word));
  if (strangers.length > 0) return refuse('word-not-in-play', strangers);

  draft.emit(challengeEvent(draft.state, turn, words, unlistedAmong(draft, words).length === 0));
  return null;
}

export function challengeEvent(
  { setup }: GameState,
  turn: Turn,
  words: readonly string[],
  valid: boolean,
): GameEvent {
  const bonus = valid ? CHALLENGE_BONUS[setup.rules.challenge] : 0;
  const turnLost = valid && setup.rules.challenge === 'double';
  return { type: 'PlayChallenged', data: { ...turn, words, valid, bonus, turnLost } };
}
