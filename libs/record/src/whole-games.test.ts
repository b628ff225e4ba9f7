import {
  BLANK,
  TURKISH,
  auditOf,
  replayGame,
  sheetOfGame,
  sortTiles,
  timelineOf,
} from '@istaka/rules';
import fc from 'fast-check';
import { Operator } from './testing/signing.js';
import { LEXICON, quick, scenarios, simulate } from './testing/simulation.js';
import { verifyRecord } from './verify.js';

const games = fc.sample(scenarios, { seed: 20261225, numRuns: 30 }).map(simulate);
const operator = new Operator('federation');

test('the simulated games meet every ending and every kind of turn', () => {
  const seen = games.flatMap(({ events }) =>
    events.map(({ type, data }) =>
      type === 'GameEnded' || type === 'PlayerLeft' ? data.reason : type,
    ),
  );
  expect([...new Set(seen)]).toEqual(
    expect.arrayContaining([
      ...['last-round', 'went-out', 'stalemate', 'one-left', 'resigned'],
      ...['TilesExchanged', 'TurnPassed', 'PlayChallenged', 'PlayAccepted'],
    ]),
  );
});

test('bag, racks and board always hold exactly the 100 tiles', () => {
  for (const { bag, seats, board } of games.flatMap(({ states }) => states)) {
    const laid = [...board.replaceAll('.', '')].map((mark) =>
      TURKISH.alphabet.includes(mark) ? mark : BLANK,
    );
    const tiles = [...bag, ...seats.flatMap(({ rack }) => rack), ...laid];
    expect(sortTiles(tiles, TURKISH).join('')).toBe(TURKISH.bag.join(''));
  }
});

test('replaying the stored events gives the live state', () => {
  for (const { events, states } of games) {
    const stored = JSON.parse(JSON.stringify(events));
    for (const live of [states[Math.floor(states.length / 2)]!, states.at(-1)!]) {
      expect(replayGame(stored.slice(0, live.version))).toEqual(live);
    }
  }
});

test('every generated play gets the same score from the rules', () => {
  for (const { events, generatedScores } of games) {
    const scores = events.flatMap(({ type, data }) => (type === 'TilesPlaced' ? [data.score] : []));
    expect(scores).toEqual(generatedScores);
  }
});

test('the replay and the score sheet end on the settled figures', () => {
  for (const { events, states } of games) {
    const final = states.at(-1)!;
    const { seats } = final.settlement!;
    expect(timelineOf(events).at(-1)).toMatchObject({
      board: final.board,
      scores: seats.map(({ score }) => score),
    });
    const audit = auditOf(final, sheetOfGame(events));
    expect(audit.computedTotals).toEqual(seats.map(({ score, adjustment }) => score - adjustment));
    expect(audit.findings.filter(({ severity }) => severity === 'discrepancy')).toEqual([]);
  }
});

test('every honest record verifies, with its lexicon and without', () => {
  for (const { events, seed } of games) {
    const record = operator.record(events, seed);
    const verdicts = [() => LEXICON, () => null].map((findLexicon) =>
      verifyRecord(record, { cryptography: quick, findLexicon }),
    );
    expect(verdicts).toMatchObject([
      { problems: [], valid: true, game: { words: 'checked' } },
      { problems: [], valid: true, game: { words: 'lexicon-missing' } },
    ]);
  }
});
