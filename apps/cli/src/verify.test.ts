import { scratchFolder } from '@istaka/embedded-db/testing';
import { createLexicon } from '@istaka/lexicon';
import { GameSecrets, hashedText, portableCryptography, signedText } from '@istaka/record';
import { Operator, Script } from '@istaka/record/testing';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from './testing/run-command.js';
import { registerVerify } from './verify.js';

const EXAMPLE = 'docs/record-example.json';
const record = JSON.parse(readFileSync(EXAMPLE, 'utf8'));
const verify = (...args: string[]) => runCommand(registerVerify, 'verify', ...args);

function saved(content: string | Buffer) {
  const file = join(scratchFolder(), 'file.json');
  writeFileSync(file, content);
  return file;
}

test("the manual's example verifies, with its key and a move's answer as the receipt", async () => {
  const answer = saved(JSON.stringify({ id: record.head.stream, receipt: record.head }));
  const { status, out } = await verify(EXAMPLE, '--key', record.publicKeys[0], '--receipt', answer);
  expect(status).toBe(0);
  expect(out).toMatch(/^Valid as of version 29\nConsistent: yes\n.*\(trusted\)\nReceipt: +matches/);
});

describe('a saved receipt', () => {
  const { seedHash } = record.events[0].data;
  const { seat, entropy } = record.events[2].data;
  const verifyWith = (fields: object) =>
    verify(EXAMPLE, '--receipt', saved(JSON.stringify({ ...record.head, ...fields })));

  test.each([
    [{ seat, entropy, before: { seedHash } }, 0, /Entropy: +the deal used the player's, with/],
    [{}, 0, /Entropy: +NOT checked/],
    [{ seat, entropy: seedHash }, 1, /^Refused\n +Event 3: .*may have been chosen/],
    [{ keyId: 'ab'.repeat(8) }, 1, /Receipt: +is signed with a key that this record does NOT/],
  ])('is judged (%#)', async (fields, status, out) => {
    expect(await verifyWith(fields)).toMatchObject({ status, out: expect.stringMatching(out) });
  });

  test('with damaged entropy cannot be read', async () => {
    await expect(verifyWith({ seat, entropy: 'abc' })).rejects.toThrow(/malformed: entropy$/);
  });
});

test('the summary tells of an award and a voiding, and an id cannot add a line to it', async () => {
  const game = new Script({ players: ['a\nValid', 'b'] }).join('a'.repeat(64), 'b'.repeat(64));
  const summary = async () => {
    const signed = new Operator('federation').record(game.events, game.seed);
    return (await verify(saved(JSON.stringify(signed)))).out;
  };
  game.finish().rule({ type: 'award-game', seat: 0 });
  expect(await summary()).toContain(
    'Result:     settled, awarded to seat 0 by a ruling, rated\n' +
      'Seat 0:     a\ufffdValid, score 0, place 1, left the game\n' +
      'Seat 1:     b, score 0, place 2\n',
  );
  game.rule({ type: 'void-game' });
  expect(await summary()).toMatch(/void by a ruling, so it counts for nothing\n.*score 0, left/);
});

test("the manual's test vectors are those of its example", () => {
  const { events, head } = record;
  const seed = events.find(({ type }: any) => type === 'SeedRevealed').data.seed;
  const entropy = [events[1].data.entropy, events[2].data.entropy];
  const drawKey = new GameSecrets(portableCryptography, head.stream, seed).drawKey(entropy);
  const derived = ['draw:0:0', 'salt:4'].map((label) =>
    portableCryptography.hmacSha256(drawKey, label),
  );
  const manual = readFileSync('docs/record-format.md', 'utf8');
  for (const vector of [seed, drawKey, ...derived, hashedText(events[3]), signedText(head)]) {
    expect(manual).toContain(vector);
  }
  expect(manual).toContain(createLexicon(['İP', 'ÇAY', 'ATA', 'IŞIK', 'AT']).hash);
});

test('a record saved by Windows is the same record', async () => {
  const text = `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`;
  expect((await verify(saved(Buffer.from(text, 'utf16le')))).status).toBe(0);
});

test('a changed event is a negative finding that names it, and so is another signer', async () => {
  const events = record.events.with(9, { ...record.events[9], actor: 'somebody' });
  const { status, out } = await verify(saved(JSON.stringify({ ...record, events })), '--json');
  expect([status, JSON.parse(out!)]).toMatchObject([
    1,
    { valid: false, problems: [{ version: 10 }] },
  ]);
  expect(await verify(EXAMPLE, '--key', 'ab'.repeat(32))).toMatchObject({
    status: 1,
    out: expect.stringContaining('Consistent: yes'),
  });
});

test.each([
  ['{\n"events": [,]}', 'not JSON'],
  ['{"events": []}', 'not an Istaka record'],
  [
    JSON.stringify({ ...record, events: [], head: { ...record.head, version: '29' } }),
    'head.version',
  ],
])('%j cannot be read', async (text, cause) => {
  await expect(verify(saved(text))).rejects.toThrow(cause);
});

describe('a game under rules that this program does not know', () => {
  const data = { ...record.events[0].data, rulesVersion: 2 };
  const created = { type: 'GameCreated', data, time: record.events[0].time, actor: null };
  const newer = () => saved(JSON.stringify(new Operator('federation').record([created], null)));

  test('cannot be read, which is no finding against it', async () => {
    await expect(verify(newer())).rejects.toThrow(/takes a newer Istaka.*version 2 of the rules/);
  });

  test('is still refused for a signer who is not trusted', async () => {
    expect(await verify(newer(), '--key', 'ab'.repeat(32))).toMatchObject({
      status: 1,
      out: expect.stringMatching(/Consistent: not checked\n.*NOT a trusted key/),
    });
  });
});
