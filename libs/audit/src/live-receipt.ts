import type { KeptReceipt } from '@istaka/record';
import { z } from 'zod';
import type { Comparison } from './comparing.js';
import type { Ledger } from './ledger.js';
import { problem } from './problems.js';
import { readList, type Site } from './site.js';

const eventSchema = z.object({
  type: z.string(),
  hash: z.string(),
  data: z.object({ entropy: z.string().nullish() }),
});

/** A game that the log holds as unfinished has no record. An operator could leave it so for ever. */
export function receiptInPlay(site: Site, ledger: Ledger, receipt: KeptReceipt): Comparison {
  const { stream, version, hash, entropy, before } = receipt;
  return async () => {
    const events = await readList(site, `games/${stream}/events`, eventSchema, {
      expected: version,
    });
    const joins = events.filter(({ type }) => type === 'PlayerJoined');
    const isDealt = events.some(({ type }) => type === 'TilesDrawn');
    const faults = [
      events[version - 1]?.hash !== hash && `lacks the version ${String(version)} that it signed`,
      before && before.seedHash !== ledger.game(stream)?.seedHash && 'has another commitment',
      entropy &&
        isDealt &&
        !joins.some(({ data }) => data.entropy === entropy) &&
        'lacks your entropy',
    ];
    const fault = faults.find(Boolean);
    const message = `Beside your receipt, the site's game ${stream} ${String(fault)}`;
    return () => (fault ? [problem('receipt-differs', stream, message)] : []);
  };
}
