import type { Title } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { isDeepStrictEqual } from 'node:util';
import { officialsLogRows } from '../../people/index.js';
import { Database, insertsInto, takeLock, write, type Caller } from '../../platform/index.js';
import { readTitles } from './list-titles.js';
import { TitleEntity } from './title.entity.js';

const TITLES = insertsInto(TitleEntity);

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
      if (isDeepStrictEqual(await readTitles(manager), titles)) return;
      await manager.deleteAll(TitleEntity);
      const rows = titles.map((title, position) => TITLES.row({ position, ...title }));
      await write(manager, ...rows, ...officialsLogRows(caller, 'set-titles', 'titles'));
    });
  }
}
