export abstract class PeopleSettings {
  abstract readonly adminPassword: string | null;
  /** Who may create a rated online game. */
  abstract readonly ratedGames: 'anyone' | 'officials';
}
