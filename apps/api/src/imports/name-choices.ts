import type { ResultsImport, StartImport } from '@istaka/contracts';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { importedNameRow, playerRow, profilesBy } from '../people/index.js';
import { refuse, takeLock, write, type Refusable } from '../platform/index.js';

type Review = NonNullable<ResultsImport['review']>;

export interface SettledNames {
  readonly playerIds: ReadonlyMap<string, string>;
  /** The name of each player who is to be made, by id. */
  readonly newcomers: ReadonlyMap<string, string>;
  /** How many more new players there are than the preview counted. */
  readonly extraPlayers: number;
}

/** Checks an admin's choices against what the preview offered. */
export function settleNames(
  { ambiguous, similar }: Review,
  choices: StartImport['choices'],
): Refusable<SettledNames> {
  const playerIds = new Map<string, string>();
  const newcomers = new Map<string, string>();
  const playerOf = (name: string): string => {
    const id = playerIds.get(name) ?? randomUUID();
    if (!playerIds.has(name)) newcomers.set(id, name);
    playerIds.set(name, id);
    return id;
  };
  let extraPlayers = 0;
  const asked = [
    ...ambiguous.map((item) => ({ ...item, otherName: null, playerId: undefined })),
    ...similar,
  ];
  for (const { name, candidates, otherName, playerId: usual } of asked) {
    const choice = choices.find((each) => each.name === name);
    if (!choice && usual !== undefined) continue;
    if (!choice || (choice.playerId && !candidates.includes(choice.playerId)))
      return refuse('ambiguous-name', { name, candidates: [...candidates] });
    const joined =
      choice.playerId ?? (choice.isOtherName && otherName ? playerOf(otherName) : null);
    const wasNew = usual === null;
    // Left new, it needs no choice kept: later files find the new player by name.
    if (!joined && wasNew) continue;
    playerIds.set(name, joined ?? playerOf(name));
    extraPlayers += Number(!joined) - Number(wasNew);
  }
  for (const { name, opponents } of asked) {
    const id = playerIds.get(name);
    if (id && opponents.some((other) => playerIds.get(other) === id))
      return refuse('duplicate-player', { name, detail: `${name} would play against themselves` });
  }
  return { playerIds, newcomers, extraPlayers };
}

/** In a transaction. A choice holds for later files too, unless it would bring an erased name back. */
export async function storeChoices(
  manager: EntityManager,
  { playerIds, newcomers }: SettledNames,
  wantsMask: boolean,
): Promise<void> {
  await takeLock(manager, 'imported-names');
  const people = await profilesBy(manager, 'id', [...playerIds.values()]);
  await write(
    manager,
    ...[...newcomers].map(([id, name]) => playerRow(id, name, { wantsMask })),
    ...[...playerIds].flatMap(([name, id]) =>
      people.get(id)?.erased ? [] : importedNameRow(name, id, true),
    ),
  );
}
