import type { GameLeaf } from '@istaka/record';
import { GAME_STATUSES, VOID_REASONS } from '@istaka/rules';
import { z } from 'zod';
import type { Comparison } from './comparing.js';
import { id } from './leaf-schemas.js';
import type { Ledger } from './ledger.js';
import { differences, problem, type Problem } from './problems.js';
import type { OnProgress } from './progress.js';
import { readJson, readList, type Site } from './site.js';

type Shown = Pick<
  GameLeaf,
  'status' | 'players' | 'rated' | 'voidReason' | 'copyOf' | 'seedHash'
> & {
  readonly result: Omit<NonNullable<GameLeaf['result']>, 'recordingNumber'> | null;
};

/** What a reader relies on. A start adds no leaf, so waiting and playing are one here. */
export function factsOf(game: Shown): object {
  const { status, players, rated, voidReason, copyOf, seedHash, result } = game;
  const counted = status === 'settled' ? result : null;
  return {
    status: status === 'waiting' ? 'playing' : status,
    players,
    rated,
    voidReason,
    copyOf,
    seedHash,
    playedOn: counted?.playedOn ?? null,
    scores: counted?.scores ?? null,
    places: counted?.places ?? null,
  };
}

const shownGameSchema = z
  .object({
    id,
    status: z.enum(GAME_STATUSES),
    rated: z.boolean(),
    seedHash: z.string().nullable(),
    voidReason: z.enum(VOID_REASONS).nullable(),
    copyOf: id.optional(),
    ending: z.object({ playedOn: z.string() }).nullable(),
    seats: z.array(z.object({ playerId: id, score: z.number(), place: z.number().optional() })),
  })
  .transform(({ id, status, rated, seedHash, voidReason, copyOf = null, ending, seats }) => {
    const players = seats.map(({ playerId }) => playerId);
    const result = ending && {
      playedOn: ending.playedOn,
      scores: seats.map(({ score }) => score),
      places: seats.map(({ place = 0 }) => place),
    };
    return { id, facts: factsOf({ status, players, rated, voidReason, copyOf, seedHash, result }) };
  });

export function dropped(gameId: string, where: string): Problem {
  return problem('game-dropped', gameId, `Game ${gameId} is in the log, but not ${where}`);
}

export function judgeGame(ledger: Ledger, gameId: string, facts: object): Problem[] {
  const leaf = ledger.game(gameId);
  if (!leaf) {
    return [
      problem('game-not-logged', gameId, `The site shows game ${gameId}, which the log lacks`),
    ];
  }
  const changed = differences(facts, factsOf(leaf));
  return changed ? [problem('result-changed', gameId, `Game ${gameId} has ${changed}`)] : [];
}

/** The site's list leaves these out. */
function isUnlisted({ voidReason, copyOf }: GameLeaf): boolean {
  return voidReason === 'withdrawn' || copyOf !== null;
}

export function listOfGames(site: Site, ledger: Ledger, onProgress: OnProgress): Comparison {
  return async () => {
    const total = ledger.gameIds.length;
    const shown = await readList(site, 'games', shownGameSchema, {
      expected: total,
      onPage: (done) => onProgress({ step: 'games', done: Math.min(done, total), total }),
    });
    const listed = new Set(shown.map((game) => game.id));
    return () => [
      ...shown.flatMap((game) => judgeGame(ledger, game.id, game.facts)),
      ...ledger.gameIds.flatMap((gameId) => {
        const leaf = listed.has(gameId) ? null : ledger.game(gameId);
        return leaf && !isUnlisted(leaf) ? dropped(gameId, "in the site's list of games") : [];
      }),
    ];
  };
}

export function pageOfGame(site: Site, ledger: Ledger, gameId: string): Comparison {
  return async () => {
    const shown = await readJson(site, `games/${gameId}`, shownGameSchema);
    return () =>
      shown ? judgeGame(ledger, gameId, shown.facts) : [dropped(gameId, 'on the site')];
  };
}
