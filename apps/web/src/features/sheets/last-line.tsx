import type { Audit } from '@istaka/contracts';
import { EMPTY_BOARD } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Stack } from '../../ui/layout.js';
import { signed } from '../../ui/signed.js';
import { EntrySummary } from './entry-summary.js';
import { FindingText } from './finding-text.js';
import { seatNames } from './seats.js';

/** What was just entered and what is wrong with it, where the scorekeeper is looking. */
export function LastLine({ audit }: { audit: Audit }): ReactNode {
  const t = useTranslations('sheets.line');
  const { entries, rows, findings } = audit.sheet;
  const [entry, row] = [entries.at(-1), rows.at(-1)];
  return (
    <div role="status">
      {entry && row && (
        <Stack gap="small">
          <p>
            <span className="muted">{t('last', { name: seatNames(audit)[entry.seat] ?? '' })}</span>{' '}
            <EntrySummary
              entry={entry}
              before={rows.at(-2)?.board ?? EMPTY_BOARD}
              play={row.play}
            />{' '}
            {signed(entry.score ?? row.computed)}
          </p>
          {findings
            .filter((finding) => finding.entry === entries.length - 1)
            .map((finding, at) => (
              <FindingText key={at} finding={finding} />
            ))}
        </Stack>
      )}
    </div>
  );
}
