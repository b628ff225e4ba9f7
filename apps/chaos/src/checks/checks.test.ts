import { BOT_PLAYER_ID } from '@istaka/contracts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { doubledCalls, failedCalls, lostCalls, reorderedCalls } from './calls.js';
import { misstoredInvitations } from './invitations.js';
import { changedTables } from './rebuild.js';
import { unverifiedRecords } from './records.js';
import { misratedPlayers, missettledGames } from './results.js';

const numbered = (events): any[] =>
  events.map(([type, actor, data = {}], at) => ({
    type,
    actor,
    data,
    version: at + 1,
    hash: `h${at + 1}`,
  }));

describe('the checks of calls', () => {
  const tiles = [
    { square: 'H8', letter: 'A' },
    { square: 'I8', letter: 'T' },
  ];
  const EVENTS = [
    ['GameCreated', 'a'],
    ['PlayerJoined', 'a', { entropy: null }],
    ['PlayerJoined', 'a', { entropy: 'e' }],
    ['TilesPlaced', 'a', { tiles }],
    ['TurnPassed', BOT_PLAYER_ID],
    ['TimeCredited', 'a'],
    ['TurnPassed', 'a'],
    ['PlayerLeft', 'a', { reason: 'resigned' }],
  ];
  const logOf = (events) => new Map([['g', numbered(events)]]);
  const answered = (version) => ({
    is: 'answered',
    receipt: { stream: 'g', version, hash: `h${version}` },
  });
  const unknown = { is: 'unknown', status: null };
  const refused = { is: 'refused', code: 'version-conflict' };
  const move = (expectedVersion, move) => ({ type: 'move', gameId: 'g', expectedVersion, move });
  const place = move(3, { type: 'place', tiles: tiles.toReversed() });
  const pass = move(5, { type: 'pass' });
  const resign = move(7, { type: 'resign' });
  const CALLS: any[] = [
    ['create', { type: 'create' }, answered(2)],
    ['join', { type: 'join', gameId: 'g' }, answered(3)],
    ['place', place, { is: 'unknown', status: 503 }],
    ['place', place, answered(4)],
    ['race', move(3, { type: 'pass' }), refused],
    ['pass', pass, answered(7)],
    ['place', place, answered(4)],
    ['resign', resign, unknown],
  ];
  const historyOf = (calls) =>
    calls.map(([key, request, outcome], at) => ({
      key,
      actor: 'a',
      request,
      outcome,
      sentAt: at,
      endedAt: at + 0.5,
    }));
  const failing = (calls, log = logOf(EVENTS)) =>
    Object.entries({ lostCalls, doubledCalls, reorderedCalls, failedCalls })
      .filter(([, check]) => check(historyOf(calls), log).length > 0)
      .map(([name]) => name);

  test('pass retries, a lost race, a credit of time, the bot, and doubt that went either way', () => {
    expect(failing(CALLS)).toEqual([]);
    expect(failing(CALLS, logOf(EVENTS.slice(0, -1)))).toEqual([]);
  });

  test.each([
    ['an answered move that is gone', CALLS, EVENTS.slice(0, 6), ['lostCalls']],
    ['a move stored twice', CALLS, [...EVENTS, EVENTS[7]], ['doubledCalls']],
    [
      'other tiles than were sent',
      CALLS,
      EVENTS.with(3, ['TilesPlaced', 'a', { tiles: tiles.slice(1) }]),
      ['lostCalls', 'doubledCalls'],
    ],
    [
      "a move in another's name",
      CALLS,
      EVENTS.with(6, ['TurnPassed', 'b']),
      ['lostCalls', 'doubledCalls'],
    ],
    [
      'a refused move that was stored',
      [...CALLS, ['resign', resign, refused]],
      EVENTS,
      ['doubledCalls'],
    ],
    [
      'a retry that is refused after an answer',
      [...CALLS, ['pass', pass, refused]],
      EVENTS,
      ['doubledCalls'],
    ],
    [
      'a retry with another receipt',
      [...CALLS, ['pass', pass, answered(8)]],
      EVENTS,
      ['doubledCalls'],
    ],
    [
      'two winners of one version',
      [...CALLS, ['other', pass, answered(7)]],
      EVENTS,
      ['doubledCalls', 'reorderedCalls'],
    ],
    [
      'a later call that is logged first',
      [CALLS[0], CALLS[5], ...CALLS.slice(1)],
      EVENTS,
      ['reorderedCalls'],
    ],
    [
      'a 500',
      [...CALLS, ['resign', resign, { is: 'unknown', status: 500 }]],
      EVENTS,
      ['failedCalls'],
    ],
  ])('find %s', (_, calls, events, checks) => {
    expect(failing(calls, logOf(events))).toEqual(checks);
  });

  test('find a history that was written again under another hash, and a game created twice', () => {
    const rewritten = logOf(EVENTS);
    rewritten.get('g')![3].hash = 'other';
    expect(failing(CALLS, rewritten)).toEqual(['lostCalls']);
    expect(failing(CALLS, logOf(EVENTS).set('twin', numbered([EVENTS[0]])))).toEqual([
      'doubledCalls',
    ]);
  });
});

describe('the checks of results', () => {
  const game = (players, recordingNumber, rated = true) =>
    numbered([
      ['GameCreated', null, { players, rated }],
      ['GameEnded', null, { playedOn: '2026-01-01', recordingNumber }],
      ['GameSettled', null, { seats: players.map((_, seat) => ({ place: seat + 1 })) }],
    ]);
  const log = new Map([
    ['second', game(['a', 'c'], 2)],
    ['first', game(['a', 'b'], 1)],
    ['friendly', game(['b', 'a'], 3, false)],
  ]);
  const secondWin = 40 / (1 + 10 ** (20 / 400)); // 18.85
  const leaderboard = [
    { playerId: 'a', rating: 1520 + secondWin, games: 2 },
    { playerId: 'b', rating: 1480, games: 1 },
    { playerId: 'c', rating: 1500 - secondWin, games: 1 },
  ];

  test('pass the example in the manual', () => {
    expect([missettledGames(log), misratedPlayers(log, leaderboard)]).toEqual([[], []]);
  });

  test('find a game that is settled twice, or never', () => {
    const events = log.get('first')!;
    const doctored = new Map([
      ['twice', [...events, events[2]]],
      ['never', events.slice(0, 2)],
    ]);
    expect(missettledGames(doctored)).toEqual([
      'twice has GameSettled 2 times',
      'never has GameSettled 0 times',
    ]);
  });

  test.each([
    [
      'a rating that is a little off',
      leaderboard.with(1, { playerId: 'b', rating: 1480.001, games: 1 }),
    ],
    ['a game counted twice', leaderboard.with(1, { playerId: 'b', rating: 1480, games: 2 })],
    ['a player who was never rated', leaderboard.slice(1)],
    ['a rating without a game', [...leaderboard, { playerId: 'd', rating: 1500, games: 1 }]],
  ])('find %s', (_, shown) => {
    expect(misratedPlayers(log, shown)).toHaveLength(1);
  });
});

test('the check of records finds a dropped event, another key, another receipt and no record', () => {
  const record = JSON.parse(
    readFileSync(join(__dirname, '../../../../docs/record-example.json'), 'utf8'),
  );
  const check = (record, receipt, keys) => {
    const call: any = { outcome: { is: 'answered', receipt } };
    return unverifiedRecords(new Map([[receipt.stream, record]]), [call], keys).length;
  };
  const { head, publicKeys, events } = record;
  expect(check(record, head, publicKeys)).toBe(0);
  expect([
    check({ ...record, events: events.toSpliced(5, 1) }, head, publicKeys),
    check(record, head, ['0'.repeat(64)]),
    check(record, { ...head, hash: '0'.repeat(64) }, publicKeys),
    check({ code: 'game-not-ended' }, head, publicKeys),
  ]).not.toContain(0);
});

test('the check of a rebuild finds a table that changed, went or came', () => {
  const before = { games: '2 rows, aa', results: '1 rows, bb' };
  expect(changedTables(before, { ...before })).toEqual([]);
  expect(changedTables(before, { games: '2 rows, ab', ratings: '0 rows, ' })).toHaveLength(3);
});

test('an invitation that is lost, or stored twice, is found', () => {
  expect(misstoredInvitations(['a', 'b'], ['b', 'a'])).toEqual([]);
  expect(misstoredInvitations(['a', 'b'], ['b', 'c'])).toEqual([
    expect.stringContaining('a was answered'),
    expect.stringContaining('c is a second copy'),
  ]);
});
