import type { EntrantRow, NewEntrant } from '@istaka/contracts';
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
  /** Those in the tournament already, in order of entry. */
  readonly entered: readonly string[];
}

/** Says who each row is. A choice or a licence settles it; a name that fits two is never guessed. */
export function matchRows(rows: readonly NewEntrant[], known: KnownPlayers): Refusable<Match[]> {
  const { byId, byLicence, byName, entered } = known;
  const identified = rows.map(
    ({ player = '', licence = '' }) => byId.get(player) ?? byLicence.get(licence),
  );
  const claimed = new Set(identified.map((person) => person?.playerId));
  const seen = new Map<string, string>();
  const matches: Match[] = [];

  for (const [at, { name, player, licence, club }] of rows.entries()) {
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
      const isShared = rows.some(
        (other, row) => row > at && !identified[row] && other.name === name && !other.player,
      );
      const match = byNameAlone(fits, entered, club, isShared);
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
): Match {
  const inAlready = entered.flatMap((id) => fits.filter(({ playerId }) => playerId === id));
  const repeated = inAlready.find((person) => person.club === club) ?? inAlready[0];
  const isOtherClub = Boolean(club && repeated?.club && repeated.club !== club);
  if (repeated && !isOtherClub) return { match: 'entered', candidates: [repeated] };
  if (fits.length === 0) return { match: 'new', candidates: [] };
  return {
    match: fits.length > 1 || isShared || repeated ? 'ambiguous' : 'known',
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
