import type { Title } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { isDeepStrictEqual } from 'node:util';
import { changesOf, officialsLogRows } from '../../people/index.js';
import { Database, insertsInto, takeLock, write, type Caller } from '../../platform/index.js';
import { readTitles } from './list-titles.js';
import { TitleEntity } from './title.entity.js';

const TITLES = insertsInto(TitleEntity);

interface Thresholds {
  readonly titleRatings: number[];
  readonly titleGames: number[];
  readonly titlePools: string[];
}

function thresholdsOf(titles: readonly Title[]): Thresholds {
  return {
    titleRatings: titles.map(({ rating }) => rating),
    titleGames: titles.map(({ minimumGames }) => minimumGames),
    titlePools: titles.map(({ pool }) => pool ?? 'all'),
  };
}

export class SetTitles extends Command<void> {
  constructor(
    readonly caller: Caller,
    readonly titles: readonly Title[],
  ) {
    super();
  }
}

@CommandHandler(SetTitles)
export class SetTitlesHandler implements ICommandHandler<SetTitles> {
  constructor(private readonly database: Database) {}

  execute({ caller, titles: given }: SetTitles): Promise<void> {
    const titles = given.toSorted(
      (one, other) => other.rating - one.rating || other.minimumGames - one.minimumGames,
    );
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'titles');
      const before = await readTitles(manager);
      if (isDeepStrictEqual(before, titles)) return;
      await manager.deleteAll(TitleEntity);
      const rows = titles.map((title, position) => TITLES.row({ position, ...title }));
      const changes = changesOf(thresholdsOf(before), thresholdsOf(titles));
      await write(manager, ...rows, ...officialsLogRows(caller, 'set-titles', 'titles', changes));
    });
  }
}
