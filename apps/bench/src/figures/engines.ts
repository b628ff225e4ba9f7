import { nodeCryptography } from '@istaka/api';
import { portableCryptography, verifyRecord, type Cryptography } from '@istaka/record';
import { PRESETS, initialState } from '@istaka/rules';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { LEXICON, playOut } from '../rig/self-play.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const GAMES = 200;
const GENERATOR_TARGET = 40;

const CREATED = initialState(
  {
    kind: 'online',
    players: ['one', 'other'],
    bots: [],
    rated: false,
    rules: PRESETS.classic,
    tileSet: 'turkish',
    board: 'standard',
    lexicon: LEXICON.hash,
    seedHash: null,
    origin: null,
  },
  new Date(0).toISOString(),
);

async function gamesASecond<Game>(
  games: readonly Game[],
  work: (game: Game) => unknown,
): Promise<number> {
  return (1000 * games.length) / (await millisecondsOf(() => games.forEach(work)));
}

/** The move generator and the verifier, on one core. */
export async function engines(rig: Rig): Promise<Row[]> {
  const hall = await rig.play();
  const scripts = await hall.deal(GAMES);
  await hall.finish(scripts);
  const records = await Promise.all(
    scripts.map(({ gameId }) => hall.installation.client.json(`/games/${gameId}/record`)),
  );
  const verifying = (cryptography: Cryptography) => (): Promise<number> =>
    gamesASecond(records, (record) => {
      const { valid, game } = verifyRecord(record, { cryptography, findLexicon: () => LEXICON });
      if (!valid || game?.words !== 'checked') throw new Error('A record does not verify');
    });
  const seeds = records.map((_, at) => nodeCryptography.sha256(String(at)));

  const { generator, portable, native } = await inTurn(rig.scale.rounds, {
    generator: () =>
      gamesASecond(seeds, (seed) => playOut(CREATED, { id: '', seed, entropy: seed })),
    portable: verifying(portableCryptography),
    native: verifying(nodeCryptography),
  });
  return [
    {
      work: 'The move generator, playing itself',
      figure: amount(generator, 'games/s'),
      target: `≥ ${String(GENERATOR_TARGET)}`,
      reached: generator >= GENERATOR_TARGET,
    },
    { work: 'The verifier, with pure JavaScript hashes', figure: amount(portable, 'games/s') },
    { work: "…with Node's", figure: amount(native, 'games/s') },
  ];
}
