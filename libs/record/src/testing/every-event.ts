import type { SheetAction } from '@istaka/rules';
import { HASH, Script } from './script.js';

const tiles = [...'AT'].map((letter, at) => ({ square: `${'HI'[at]}8`, letter, blank: false }));
const LINES: [seat: number, SheetAction][] = [
  [0, { kind: 'play', tiles }],
  [0, { kind: 'withdrawal' }],
  [1, { kind: 'exchange', count: 2 }],
  [0, { kind: 'pass' }],
  [1, { kind: 'challenge-bonus' }],
  [1, { kind: 'time-penalty' }],
  [0, { kind: 'out-bonus', tiles: ['J'] }],
  [1, { kind: 'rack-penalty', tiles: ['J'] }],
  [1, { kind: 'pass' }],
];
const written = { score: null, total: null, rack: ['A', '?'], exchanged: [] };

/** Games with the events, lines and remedies that simulated play does not reach. */
export function unusualGames(): Script[] {
  const origin = { kind: 'tournament', id: 't', round: 1 } as const;
  const sheet = new Script({ kind: 'recorded', rated: false, origin });
  for (const [seat, line] of LINES) {
    sheet.do({ type: 'record-entry', entry: { seat, ...line, ...written } });
  }
  sheet
    .do({ type: 'strike-entry' })
    .do({ type: 'declare-result', declared: null })
    .do({ type: 'settle' })
    .rule({ type: 'void-game' }, { type: 'allow-word', word: 'BA' })
    .rule(
      { type: 'correct-entry', turn: 2, entry: null },
      { type: 'correct-entry', turn: 4, entry: { seat: 0, kind: 'pass', ...written } },
      { type: 'correct-final-rack', seat: 1, tiles: ['Z'] },
      { type: 'recount' },
      { type: 'award-game', seat: 1 },
      { type: 'add-word', word: 'BA' },
      { type: 'remove-word', word: 'AB' },
    )
    .do({ type: 'mark-copy', of: 'x' })
    .do({ type: 'make-rated' })
    .do({ type: 'unmark-copy' })
    .do({ type: 'annul-rating', annulled: true })
    .do({ type: 'annul-rating', annulled: false })
    .do({ type: 'set-apart', from: ['x'] })
    .do({ type: 'reassign-seat', seat: 0, playerId: 'c', reasonHash: HASH });

  const slip = new Script({ kind: 'score-only', seedHash: null, lexicon: null })
    .do({ type: 'declare-result', declared: [400, -3] })
    .do({ type: 'amend-result', declared: [400, 300], reasonHash: HASH });

  const paused = new Script().join(HASH, HASH);
  const from = paused.time;
  paused
    .wait(9)
    .do({ type: 'credit-outage', from, to: paused.time }, null)
    .do({ type: 'stop-clock', reason: 'referee' })
    .do({ type: 'resume-clock' })
    .finish();

  const unopened = new Script({ openMinutes: 1 })
    .join(HASH, HASH)
    .do({ type: 'open', seat: 1 }, 'b')
    .wait(60)
    .do({ type: 'enforce-deadline' }, null);
  return [sheet, slip, paused, unopened];
}
