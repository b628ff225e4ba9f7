import { settingsOf, type ConfigureTournament } from '@istaka/contracts';
import type { TournamentRules } from '@istaka/tournament';

const JOIN_MINUTES = 10;

/** What of a request goes into the log. `current` fills in the rules that the request leaves out. */
export function rulesOf(
  {
    name,
    venue,
    unlisted,
    divisions,
    game,
    playoff,
    firstTables,
    seedingList,
    ...format
  }: ConfigureTournament,
  lexicon: string,
  current?: TournamentRules,
): TournamentRules {
  const chosen = settingsOf({
    preset: 'tournament',
    joinMinutes: JOIN_MINUTES,
    ...game,
    starter: 'draw',
  });
  const kept = playoff === undefined ? current?.playoff : playoff;
  const list = seedingList === undefined ? current?.seedingList : seedingList;
  const lostGameSpread = format.lostGameSpread ?? (current ? current.lostGameSpread : 'no-gain');
  return {
    ...format,
    ...(lostGameSpread && { lostGameSpread }),
    ...(firstTables && { firstTables: firstTables.slice(0, divisions.length) }),
    ...(kept && { playoff: kept }),
    ...(list && { seedingList: list }),
    lexicon,
    game: game ? chosen : (current?.game ?? chosen),
  };
}
