import { Any, IsNull, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { PlayerEntity } from './player.entity.js';

async function aliasesWhere(
  manager: EntityManager,
  where: FindOptionsWhere<PlayerEntity>,
): Promise<Map<string, string>> {
  const merged = await manager.findBy(PlayerEntity, where);
  return new Map(merged.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
}

/** For those of `ids` who were merged, the player who remained. */
export function aliasesAmong(
  manager: EntityManager,
  ids: readonly string[],
): Promise<Map<string, string>> {
  return aliasesWhere(manager, { id: Any([...new Set(ids)]), mergedInto: Not(IsNull()) });
}

/** The same, for everyone who was merged into one of `ids`. */
export function aliasesInto(
  manager: EntityManager,
  ids: readonly string[],
): Promise<Map<string, string>> {
  return aliasesWhere(manager, { mergedInto: Any(ids) });
}

/** Every id by which events may name the person who has this one. Today's id is the first. */
export async function idsOfPerson(
  manager: EntityManager,
  id: string,
): Promise<[string, ...string[]]> {
  const person = (await aliasesAmong(manager, [id])).get(id) ?? id;
  return [person, ...(await aliasesInto(manager, [person])).keys()];
}

/** For everyone on either side of a merge, who they are today; null for everyone who was erased. */
export async function renamedPlayers(manager: EntityManager): Promise<Map<string, string | null>> {
  const players = await manager.findBy(PlayerEntity, [
    { erased: true },
    { mergedInto: Not(IsNull()) },
  ]);
  return new Map([
    ...players.flatMap(({ mergedInto }) => (mergedInto ? [[mergedInto, mergedInto] as const] : [])),
    ...players.map(({ id, erased, mergedInto }) => [id, erased ? null : mergedInto] as const),
  ]);
}
