import type { DescribeSite, LoggedChange, Site } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { createHash } from 'node:crypto';
import { changesOf, officialsLogRows } from '../people/index.js';
import { Database, takeLock, write, type Caller } from '../platform/index.js';
import { LOGO, readSite, SITE } from './stored-site.js';

function changesBetween(before: Site, after: Site): LoggedChange[] {
  const logged = ({ name, text, ...rest }: Site): Parameters<typeof changesOf>[0] => ({
    siteName: name,
    siteText: text,
    ...rest,
  });
  return changesOf(logged(before), logged(after));
}

/** Sets the site's words, or its logo: a PNG that `readPng` gave, or null for none. */
export class ChangeSite extends Command<Site> {
  constructor(
    readonly caller: Caller,
    readonly change: DescribeSite | { readonly png: Buffer | null },
  ) {
    super();
  }
}

@CommandHandler(ChangeSite)
export class ChangeSiteHandler implements ICommandHandler<ChangeSite> {
  constructor(private readonly database: Database) {}

  execute({ caller, change }: ChangeSite): Promise<Site> {
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'site');
      const before = await readSite(manager);
      let after: Site;
      if ('png' in change) {
        const logo = change.png && {
          hash: createHash('sha256').update(change.png).digest('hex'),
          base64: change.png.toString('base64'),
        };
        await LOGO.write(manager, logo);
        after = { ...before, logo: logo?.hash ?? null };
      } else after = { ...before, ...change };

      const changes = changesBetween(before, after);
      if (changes.length === 0) return before;
      await SITE.write(manager, after);
      await write(manager, ...officialsLogRows(caller, 'changed-site', '', changes));
      return after;
    });
  }
}
