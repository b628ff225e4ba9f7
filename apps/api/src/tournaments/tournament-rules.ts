import { settingsOf, type ConfigureTournament } from '@istaka/contracts';
import type { TournamentRules } from '@istaka/tournament';

const JOIN_MINUTES = 10;

/** What of a request goes into the log. `current` fills in a game or a playoff that the request leaves out. */
export function rulesOf(
  { name, venue, divisions, game, playoff, ...format }: ConfigureTournament,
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
  return {
    ...format,
    ...(kept && { playoff: kept }),
    lexicon,
    game: game ? chosen : (current?.game ?? chosen),
  };
}
