import {
  BLANK,
  TURKISH,
  auditOf,
  replayGame,
  sheetOfGame,
  sortTiles,
  timelineOf,
} from '@istaka/rules';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { EVENT_TYPES, jsonSchemas } from './json-schema.js';
import { unusualGames } from './testing/every-event.js';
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

describe('the published JSON Schemas', () => {
  const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
  // Each format has a pattern beside it.
  const ajv = new Ajv2020({ validateFormats: false });
  const isRecord = ajv.compile(read('docs/record.schema.json'));
  const example = read('docs/record-example.json');

  test('are those that scripts/write-schemas.js makes from the code', () => {
    for (const [name, schema] of Object.entries(jsonSchemas())) {
      expect(read(`docs/${name}`)).toEqual(schema);
    }
  });

  test('accept sound records with every type of event, and those that 0.1.0 exported', () => {
    const frozen = readdirSync('frozen/0.1.0/records').map((name) =>
      read(`frozen/0.1.0/records/${name}`),
    );
    const signed = ({ events, seed }: any) =>
      operator.record(events, events[0].data.seedHash && seed);
    const others = [example, ...frozen, ...unusualGames().map(signed)];
    for (const record of others) {
      expect(verifyRecord(record, { cryptography: quick }).problems).toEqual([]);
    }
    const records = [...others, ...games.map(signed)];
    for (const record of records) expect(isRecord(record) || isRecord.errors).toBe(true);
    const types = records.flatMap(({ events }) => events.map(({ type }: any) => type));
    expect(new Set(types)).toEqual(new Set(EVENT_TYPES));
  });

  test('refuse an event with a field too few or too many', () => {
    for (const [at, event] of example.events.entries()) {
      const lesser = Object.keys(event.data)
        .filter((key) => key !== 'rulesVersion')
        .map((key) => ({ ...event.data, [key]: undefined }));
      const changed = [...lesser, { ...event.data, extra: 1 }].map((data) => ({ ...event, data }));
      for (const each of [...changed, { ...event, sealed: event.sealed ? undefined : {} }]) {
        expect(isRecord({ ...example, events: example.events.with(at, each) })).toBe(false);
      }
    }
  });

  test('accept a receipt with its entropy and without', () => {
    const isReceipt = ajv.compile(read('docs/receipt.schema.json'));
    const { head } = example;
    const before = { seedHash: head.hash, entropies: [head.hash, null], head };
    const receipts = [
      head,
      { ...head, seat: 1, entropy: head.hash, before },
      { ...head, seat: -1 },
    ];
    expect(receipts.map((receipt) => isReceipt(receipt))).toEqual([true, true, false]);
  });

  test('name no event that the manual leaves out', () => {
    const manual = readFileSync('docs/record-format.md', 'utf8');
    expect(EVENT_TYPES.filter((type) => !manual.includes(`| \`${type}\``))).toEqual([]);
  });
});
