import type { EntrantRow, NewEntrant } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { nameKey } from '@istaka/lexicon';
import { isSameName } from '../../people/index.js';
import { refuse, type Refusable } from '../../platform/index.js';
import type { RatedProfile } from '../../ratings/index.js';

export interface Match {
  readonly match: EntrantRow['match'];
  readonly candidates: readonly RatedProfile[];
}

/** The players whom the rows of a list could mean. */
export interface KnownPlayers {
  readonly byId: ReadonlyMap<string, RatedProfile>;
  readonly byLicence: ReadonlyMap<string, RatedProfile>;
  readonly byName: ReadonlyMap<string, readonly RatedProfile[]>;
  readonly birthYears: ReadonlyMap<string, number>;
  /** Those in the tournament already, in order of entry. */
  readonly entered: readonly string[];
  /** Someone may have filled in a form twice. */
  readonly mayRepeat: boolean;
}

/**
 * The rows that only spell an earlier one in another way: "ayşe yılmaz" below "Ayşe Yılmaz". The very
 * same spelling twice is how a director lists two namesakes.
 */
function respellingsAmong(rows: readonly NewEntrant[]): Set<NewEntrant> {
  const earlier = new Map<string, NewEntrant>();
  return new Set(
    rows.filter((row) => {
      const first = earlier.get(nameKey(row.name)) ?? row;
      earlier.set(nameKey(row.name), first);
      const agrees = (field: 'club' | 'licence' | 'birthYear'): boolean =>
        row[field] === undefined || isSameName(String(row[field]), String(first[field]));
      const fields = ['club', 'licence', 'birthYear'] as const;
      return first.name !== row.name && !row.player && fields.every(agrees);
    }),
  );
}

/** Says who each row is. A choice or a licence settles it; a name that fits two is never guessed. */
export function matchRows(rows: readonly NewEntrant[], known: KnownPlayers): Refusable<Match[]> {
  const repeats = respellingsAmong(known.mayRepeat ? rows : []);
  const matches = matchDistinctRows(
    rows.filter((row) => !repeats.has(row)),
    known,
  );
  if (isRefusal(matches)) return matches;
  const repeat: Match = { match: 'entered', candidates: [] };
  return rows.map((row) => (repeats.has(row) ? repeat : (matches.shift() ?? repeat)));
}

function matchDistinctRows(rows: readonly NewEntrant[], known: KnownPlayers): Refusable<Match[]> {
  const { byId, byLicence, byName, entered } = known;
  const identified = rows.map(
    ({ player = '', licence = '' }) => byId.get(player) ?? byLicence.get(licence),
  );
  const claimed = new Set(identified.map((person) => person?.playerId));
  const seen = new Map<string, string>();
  const lastOpenRow = new Map(
    rows.flatMap(({ name, player }, at) => (identified[at] || player ? [] : [[nameKey(name), at]])),
  );
  const matches: Match[] = [];

  for (const [at, { name, player, licence, club, birthYear }] of rows.entries()) {
    const person = identified[at];
    const holder = byLicence.get(licence ?? '');
    if (player && player !== 'new' && !byId.has(player)) return refuse('unknown-player', { name });
    const identity = person?.playerId ?? licence;
    const earlierName = seen.get(identity ?? '');
    if (holder && holder.playerId !== person?.playerId) return licenceClash(name);
    if (earlierName !== undefined && !person && !isSameName(earlierName, name))
      return licenceClash(name);
    if (identity) seen.set(identity, name);

    if (earlierName !== undefined)
      matches.push({ match: 'entered', candidates: person ? [person] : [] });
    else if (person) {
      matches.push({
        match: entered.includes(person.playerId) ? 'entered' : 'known',
        candidates: [person],
      });
    } else {
      const fits = (player === 'new' ? [] : (byName.get(name) ?? [])).filter(
        (other) => !claimed.has(other.playerId) && !(licence && other.licence),
      );
      const isShared = (lastOpenRow.get(nameKey(name)) ?? at) > at;
      const isOtherAge = ({ playerId }: RatedProfile): boolean =>
        birthYear !== undefined && (known.birthYears.get(playerId) ?? birthYear) !== birthYear;
      const match = byNameAlone(fits, entered, club, isShared, isOtherAge);
      if (match.match !== 'ambiguous') claimed.add(match.candidates[0]?.playerId);
      matches.push(match);
    }
  }
  return matches;
}

/** A row that repeats an entrant is that entrant, so that a list can be sent twice. */
function byNameAlone(
  fits: readonly RatedProfile[],
  entered: readonly string[],
  club: string | undefined,
  isShared: boolean,
  isOtherAge: (person: RatedProfile) => boolean,
): Match {
  const ofAge = fits.filter((person) => !isOtherAge(person));
  const inAlready = entered.flatMap((id) => ofAge.filter(({ playerId }) => playerId === id));
  const repeated = inAlready.find((person) => person.club === club) ?? inAlready[0];
  const isOtherClub = Boolean(club && repeated?.club && repeated.club !== club);
  if (repeated && !isOtherClub) return { match: 'entered', candidates: [repeated] };
  if (fits.length === 0) return { match: 'new', candidates: [] };
  return {
    match: fits.length > 1 || ofAge.length === 0 || isShared || repeated ? 'ambiguous' : 'known',
    candidates: fits,
  };
}

function licenceClash(name: string): Refusable<never> {
  return refuse('duplicate-player', {
    name,
    detail: `The licence number of ${name} is another's too`,
  });
}

/** Applies `3:ID,7:new` to the rows of a file. */
export function withChoices<Row extends NewEntrant>(rows: readonly Row[], choose = ''): Row[] {
  const choices = new Map(
    choose.split(',').map((choice) => [parseInt(choice), choice.split(':')[1]]),
  );
  return rows.map((row, at) => ({ ...row, player: choices.get(at + 1) ?? row.player }));
}
