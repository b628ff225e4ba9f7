import { BOT_PLAYER_ID, type FileProblem } from '@istaka/contracts';
import { Not, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { inThread, rowsOf } from '../../platform/index.js';
import { PlayerEntity } from '../players/player.entity.js';
import type { Profile } from '../players/profiles.js';
import { FormerNameEntity } from './former-name.entity.js';
import { pairsAlike, peopleAlike, type AlikePair, type NamedPerson } from './likeness.js';

/** This many names are compared sooner than a thread starts. */
const FEW_NAMES = 1000;

const LIKENESS = 'people/names/likeness.js';
const peopleAlikeInThread = inThread(LIKENESS, peopleAlike);
const pairsAlikeInThread = inThread(LIKENESS, pairsAlike);

/** Each name that anyone has or had, in the order in which they were stored. */
function everyName(manager: EntityManager): Promise<NamedPerson[]> {
  const names = manager
    .createQueryBuilder(PlayerEntity, 'player')
    .leftJoin(FormerNameEntity, 'former', 'former.playerId = player.id')
    .select('coalesce(player.mergedInto, player.id)', 'playerId')
    .addSelect('unnest(array_remove(ARRAY[display_name, former.name], NULL))', 'name')
    .where({ erased: false, removed: false, guest: false, id: Not(BOT_PLAYER_ID) })
    .orderBy('player.number');
  return rowsOf(names, z.object({ playerId: z.string(), name: z.string() }));
}

/** For each name, the people whom it may mean: Ayse for Ayşe, or one slip of the finger. */
export async function peopleNamedAlike(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, string[]>> {
  if (names.length === 0) return new Map();
  const people = await everyName(manager);
  const find = people.length + names.length > FEW_NAMES ? peopleAlikeInThread : peopleAlike;
  return find({ people, names });
}

export async function pairsNamedAlike(manager: EntityManager): Promise<AlikePair[]> {
  const people = await everyName(manager);
  return (people.length > FEW_NAMES ? pairsAlikeInThread : pairsAlike)({ people });
}

/** The warning for a name that is stored as a new person's although it may be this one's. */
export function similarNameWarning(line: number, name: string, known: Profile): FileProblem {
  const { wholeName: other, number } = known;
  const message = `${name} may be ${other} #${String(number)}; they stay two people unless you join them`;
  return { line, code: 'similar-name', message, facts: { player: name, other, number } };
}
