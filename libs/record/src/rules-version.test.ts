import { Operator } from './testing/signing.js';
import { LEXICON, quick, simulate } from './testing/simulation.js';
import { verifyRecord } from './verify.js';

const { events, seed } = simulate({
  seed: quick.sha256('a short game'),
  players: 2,
  timid: true,
  rules: {},
});
const verify = (record: unknown) =>
  verifyRecord(record, { cryptography: quick, findLexicon: () => LEXICON });

function signedWith(more: object) {
  const [created, ...rest] = events;
  const changed = { ...created, data: { ...created.data, ...more } };
  return new Operator('federation').record([changed, ...rest], seed);
}

test.each([{}, { rulesVersion: 1 }])('a game with %j is verified under version 1', (more) => {
  expect(verify(signedWith(more))).toMatchObject({ valid: true, problems: [] });
});

test.each([
  [{ rulesVersion: 2 }, 'version 2 of the rules'],
  [{ rulesVersion: 2, handicap: 50, tileSet: 'azeri' }, 'version 2 of the rules'],
  [{ board: 'super' }, 'the board "super"'],
])('a game with %j cannot be checked, and is not called tampered with', (more, cause) => {
  expect(verify(signedWith(more))).toMatchObject({
    valid: false,
    problems: [{ code: 'unknown-rules', version: null, message: expect.stringContaining(cause) }],
    signer: { publicKey: expect.any(String) },
    game: null,
  });
});

test.each([
  { rulesVersion: 0 },
  { rulesVersion: 1.5 },
  { rulesVersion: '1' },
  { rulesVersion: null },
  { board: 15 },
  { board: undefined },
])('no Istaka writes %p, so it is malformed', (more) => {
  expect(verify(signedWith(more)).problems).toMatchObject([
    { code: 'malformed-event', version: 1 },
  ]);
});

test('a version that was changed after signing is tampering', () => {
  const record = signedWith({ rulesVersion: 1 });
  record.events[0].data.rulesVersion = 2;
  expect(verify(record).problems).toMatchObject([{ code: 'wrong-hash', version: 1 }]);
});
