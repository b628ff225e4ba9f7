'use client';

import type { Audit } from '@istaka/contracts';
import { isEndingEntry } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { auditOfGame } from '../games/index.js';
import { Closing } from './closing.js';
import { LineEntry } from './line-entry.js';
import { seatNames, writtenTotals } from './seats.js';
import { SheetTable } from './sheet-table.js';
import { TotalsTable } from './totals-table.js';
import { useLineQueue } from './use-line-queue.js';
import { listLines } from './waiting-lines.js';

export function ScoreSheet({ id }: { id: string }): ReactNode {
  return <Loaded query={useResource(auditOfGame(id))}>{(audit) => <Sheet audit={audit} />}</Loaded>;
}

function Sheet({ audit }: { audit: Audit }): ReactNode {
  const t = useTranslations('sheets');
  const { game, sheet } = audit;
  // Kept here, so that its lines outlive the form if somebody else closes the sheet.
  const queue = useLineQueue(audit);
  const hasWaiting = queue.lines.length > 0;
  const totals = (
    <Card flush>
      <TotalsTable
        players={seatNames(audit)}
        declared={audit.declared ?? writtenTotals(audit)}
        computed={sheet.computedTotals}
      />
    </Card>
  );
  const upload = (
    <ButtonLink size="small" href={`/sheets/upload?game=${game.id}`}>
      {t('upload.title')}
    </ButtonLink>
  );
  return (
    <>
      {audit.sheetOpen && game.kind === 'score-only' && (
        <Notice action={!sheet.entries.some(isEndingEntry) && upload}>
          {t(game.ending ? 'slip' : 'underway')}
        </Notice>
      )}
      {audit.sheetOpen ? (
        <LineEntry audit={audit} queue={queue}>
          {totals}
          <Closing audit={audit} held={hasWaiting} />
        </LineEntry>
      ) : (
        <>
          <Notice>{t(game.status === 'void' ? 'void' : 'closed')}</Notice>
          {hasWaiting && (
            <Notice tone="danger">
              {t('waiting.unsaved')} {listLines(queue.lines)}
            </Notice>
          )}
          {totals}
        </>
      )}
      <Card title={t('title')} flush>
        <SheetTable label={t('title')} audit={audit} sheet={sheet} />
      </Card>
    </>
  );
}
