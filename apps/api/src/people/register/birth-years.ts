import { Any, IsNull, Not, type EntityManager } from 'typeorm';
import { PlayerEntity } from '../players/player.entity.js';

/** Of those of these people who have one. It is for working out categories, and must reach no public answer. */
export async function birthYearsOf(
  manager: EntityManager,
  ids: readonly string[],
): Promise<Map<string, number>> {
  const birthYear = Not(IsNull());
  const rows = await manager.find(PlayerEntity, {
    where: [
      { mergedInto: Any(ids), birthYear },
      { id: Any(ids), birthYear },
    ],
    // The last one stands: their own, or else the latest of those merged into them.
    order: { birthYear: 'ASC' },
  });
  const ordered = rows.toSorted((a, b) => Number(!a.mergedInto) - Number(!b.mergedInto));
  return new Map(ordered.map((row) => [row.mergedInto ?? row.id, row.birthYear ?? 0]));
}
