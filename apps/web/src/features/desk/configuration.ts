import type { ConfigureTournament, TournamentSettings } from '@istaka/contracts';

export type Configuration = Omit<ConfigureTournament, 'game'> & Pick<TournamentSettings, 'game'>;

/** What each part of the settings form gets. */
export interface SettingsPart {
  value: Configuration;
  set: (changes: Partial<Configuration>) => void;
  roundsPaired: number;
}
