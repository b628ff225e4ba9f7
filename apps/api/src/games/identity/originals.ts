import type { KnownGame } from './known-game.js';
import { ReportIndex, onSameOccasion, resultKeys, type PersonOf } from './same-game.js';

/** Which of two reports of one game counts. A correction is the latest word on what happened. */
function byPrecedence(one: KnownGame, other: KnownGame): number {
  return (
    Number(other.standing === 'voided') - Number(one.standing === 'voided') ||
    Number(other.rated) - Number(one.rated) ||
    Number(other.playedOnline) - Number(one.playedOnline) ||
    other.correctedAt.localeCompare(one.correctedAt) ||
    one.recordingNumber - other.recordingNumber
  );
}

function mayBeOne(one: KnownGame, other: KnownGame): boolean {
  return (
    !one.sources.some((source) => other.sources.includes(source)) &&
    !one.apartFrom.includes(other.id) &&
    !other.apartFrom.includes(one.id) &&
    onSameOccasion(one, other)
  );
}

/** The reports of one game, the original first. */
type Group = [KnownGame, ...KnownGame[]];

function mayJoin(game: KnownGame, group: Group): boolean {
  // A ruling that voids a game voids what was known to be that game. It gains no more copies, since
  // it may have been voided for being one itself.
  const [original] = group;
  if (original.standing === 'voided' && game.copyOf !== original.id) return false;
  return group.every((member) => mayBeOne(game, member));
}

/** For each game that is not void, the id of the game whose copy it is, or null. */
export function originalsOf(
  games: readonly KnownGame[],
  personOf: PersonOf,
): Map<KnownGame, string | null> {
  const placed = new ReportIndex<KnownGame>((game) => resultKeys(game, personOf));
  const groups = new Map<KnownGame, Group>();
  const originals = new Map<KnownGame, string | null>();
  for (const game of games.toSorted(byPrecedence)) {
    if (game.standing === 'withdrawn') continue;
    const counts = game.standing === 'counts';
    const joined = (counts ? placed.sameOccasionAs(game) : [])
      .map((twin) => groups.get(twin))
      .find((group) => group && mayJoin(game, group));
    joined?.push(game);
    groups.set(game, joined ?? [game]);
    placed.add(game);
    if (counts) originals.set(game, joined?.[0].id ?? null);
  }
  return originals;
}
