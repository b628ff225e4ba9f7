// Who sees a masked name whole. Whatever does not ask here gives the masked one.
import type { Player } from '@istaka/contracts';
import { nameKey } from '@istaka/lexicon';
import { raw, type Sql } from 'sql-template-tag';
import type { Caller } from '../../platform/index.js';
import { isStaff, type TournamentStaff } from '../staff/duties.js';
import type { Profile } from './profiles.js';

export type Audience = 'public' | 'officials';

/** A tournament's staff are officials in what that tournament shows. */
export function audienceOf(caller: Caller | null, staff?: TournamentStaff): Audience {
  return isStaff(caller, 'officiate', staff) ? 'officials' : 'public';
}

export function nameFor(person: Profile, audience: Audience): string {
  return audience === 'officials' ? person.wholeName : person.displayName;
}

/** The same, as a column of `shared_players`. */
export function nameColumnFor(audience: Audience): Sql {
  return raw(audience === 'officials' ? 'whole_name' : 'display_name');
}

/** An allow-list: a licence number is not in it. */
export function personView(person: Profile, audience: Audience): Omit<Player, 'rating' | 'games'> {
  const { playerId, number, masked, erased, club, hasAccount } = person;
  const city = masked && audience === 'public' ? null : person.city;
  const displayName = nameFor(person, audience);
  const guest = person.guest || undefined;
  return { playerId, number, displayName, masked, erased, club, city, hasAccount, guest };
}

/** For where a name stands alone. Namesakes among these people get their numbers after it. */
export function distinctNames<Key>(
  people: ReadonlyMap<Key, Profile>,
  audience: Audience,
): Map<Key, string> {
  const named = [...people].map(([key, person]) => {
    const name = nameFor(person, audience);
    return { key, person, name, spelling: nameKey(name) };
  });
  const lastBearer = new Map(named.map(({ spelling, person }) => [spelling, person.playerId]));
  const shared = new Set(
    named
      .filter(({ spelling, person }) => lastBearer.get(spelling) !== person.playerId)
      .map(({ spelling }) => spelling),
  );
  return new Map(
    named.map(({ key, person, name, spelling }) => [
      key,
      shared.has(spelling) ? `${name} #${String(person.number)}` : name,
    ]),
  );
}
