'use client';

import type { Audit } from '@istaka/contracts';
import { gapsOf, TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Tabs } from '../../ui/tabs.js';
import { auditOfGame } from '../games/index.js';
import {
  IncompleteSheet,
  seatNames,
  writtenTotals,
  SheetTable,
  TotalsTable,
} from '../sheets/index.js';
import { EventTable } from './event-table.js';
import { RackTable } from './rack-table.js';

export function GameAudit({ id, live }: { id: string; live: boolean }): ReactNode {
  const t = useTranslations('audit');
  const [agreed, setAgreed] = useState(false);
  // Never enabled while live, so that each look in the log is one that was asked for.
  const audit = useResource(auditOfGame(id), { enabled: !live });
  const look = (): void => {
    setAgreed(true);
    void audit.refetch();
  };
  return (
    <>
      {live && (
        <Notice
          tone="warning"
          action={
            <Button size="small" busy={audit.isFetching} onClick={look}>
              {t(agreed ? 'lookAgain' : 'look')}
            </Button>
          }
        >
          {t('liveWarning')}
        </Notice>
      )}
      {(agreed || !live) && <Loaded query={audit}>{(value) => <Report audit={value} />}</Loaded>}
    </>
  );
}

function Report({ audit }: { audit: Audit }): ReactNode {
  const t = useTranslations('audit');
  const { sheet, correctedSheet, game } = audit;
  const hasMoves = sheet.entries.length > 0;
  const discrepancies = sheet.findings.filter(({ severity }) => severity === 'discrepancy').length;
  const warnings = sheet.findings.length - discrepancies;
  const declared = audit.declared ?? writtenTotals(audit);
  const totalsDiffer = declared.some((total, seat) => total !== sheet.computedTotals[seat]);
  const tabs = [
    {
      id: 'sheet',
      content: <SheetTable label={t('tabs.sheet')} audit={audit} sheet={sheet} worked />,
    },
    {
      id: 'corrected',
      content: correctedSheet && (
        <SheetTable label={t('tabs.corrected')} audit={audit} sheet={correctedSheet} worked />
      ),
    },
    { id: 'racks', content: game.kind === 'online' && hasMoves && <RackTable audit={audit} /> },
    { id: 'events', content: <EventTable audit={audit} /> },
  ] as const;
  return (
    <>
      {hasMoves && (
        <>
          {sheet.findings.length > 0 ? (
            <Notice tone="warning">{t('found', { discrepancies, warnings })}</Notice>
          ) : (
            <Notice tone={totalsDiffer ? 'warning' : 'success'}>
              {t(totalsDiffer ? 'totalsDiffer' : 'clean')}
            </Notice>
          )}
          {game.ending && game.kind !== 'online' && (
            <IncompleteSheet
              gaps={gapsOf(correctedSheet ?? sheet, game.seats.length, TILE_SETS[game.tileSet])}
            />
          )}
          <Card flush>
            <TotalsTable
              players={seatNames(audit)}
              declared={declared}
              computed={sheet.computedTotals}
            />
          </Card>
          {game.ending && (
            <p>{t('official', { scores: game.seats.map(({ score }) => score).join(' – ') })}</p>
          )}
        </>
      )}
      <Card flush>
        <Tabs
          label={t('title')}
          tabs={tabs
            .filter(({ content }) => content)
            .map((tab) => ({ ...tab, label: t(`tabs.${tab.id}`) }))}
        />
      </Card>
    </>
  );
}
