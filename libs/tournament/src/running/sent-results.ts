// Results that players send from their phones. One counts once everyone at its table has sent it.
import { refuse, type Decision } from './decision.js';
import type { EntrantNumber, SentResult, TableAddress, TournamentEvent } from './events.js';
import { owesResult, sameNumbers, type GameResults } from './results.js';
import { isUnlikelyScore } from './slips.js';
import { gameAt, gamesOf, type TournamentState } from './state.js';

/** A player may mend a mistake, but no stranger with a slip may grow the log without end. */
const MOST_SENDINGS = 5;

export interface Sending extends TableAddress, SentResult {
  readonly confirmed?: boolean;
}

type Sent = NonNullable<TournamentState['sentResults']>;

/** Each player's last word on a game, oldest first. */
export function sentFor({ sentResults = [] }: TournamentState, gameId: string): Sent {
  const all = sentResults.filter((sent) => sent.gameId === gameId);
  return all.filter((sent) => sent === all.findLast(({ entrant }) => entrant === sent.entrant));
}

export function disagree(sent: readonly Pick<SentResult, 'scores'>[]): boolean {
  return sent.some(({ scores }) => !sameNumbers(scores, sent[0]?.scores ?? []));
}

/** The tables that wait for the desk, because their players sent different scores. */
export function disagreements(state: TournamentState, results: GameResults): TableAddress[] {
  const withSendings = new Set(state.sentResults?.map(({ gameId }) => gameId));
  if (withSendings.size === 0) return [];
  return gamesOf(state)
    .filter((game) => withSendings.has(game.gameId) && owesResult(game, results))
    .filter(({ gameId }) => disagree(sentFor(state, gameId)))
    .map(({ division, round, table }) => ({ division, round, table }));
}

/** To confirm is to send the same scores, so nobody confirms figures that they did not see. */
export function sendResult(
  state: TournamentState,
  sending: Sending,
  results: GameResults,
): Decision {
  const { entrant, scores, confirmed } = sending;
  const game = gameAt(state, sending);
  if (state.rules.mode === 'online') return refuse('online-round');
  if (game?.gameId !== sending.gameId || !game.entrants.includes(entrant)) {
    return refuse('slip-code-closed');
  }
  const { entrants, ...data } = game;
  if (scores.length !== entrants.length) return refuse('wrong-opponent', { entrants });
  const result = results.get(game.gameId);
  if (result?.kind === 'void') return refuse('already-void');
  if (result?.kind === 'played') {
    return sameNumbers(result.scores, scores) ? [] : refuse('result-exists');
  }

  const agreed = sentFor(state, game.gameId).flatMap((sent) =>
    sameNumbers(sent.scores, scores) ? sent.entrant : [],
  );
  if (agreed.includes(entrant)) return [];
  const queried = entrants.filter((_, seat) => isUnlikelyScore(scores[seat] ?? 0));
  if (queried.length > 0 && agreed.length === 0 && !confirmed) {
    return refuse('unlikely-score', { entrants: queried });
  }
  const sent: TournamentEvent = { type: 'ResultSent', data: { ...data, entrant, scores } };
  if (agreed.length + 1 === entrants.length) return [sent, { type: 'SlipAccepted', data }];
  return sendingsOf(state, game.gameId, entrant) < MOST_SENDINGS
    ? [sent]
    : refuse('too-many-sendings');
}

function sendingsOf(
  { sentResults = [] }: TournamentState,
  gameId: string,
  entrant: EntrantNumber,
): number {
  return sentResults.filter((sent) => sent.gameId === gameId && sent.entrant === entrant).length;
}
