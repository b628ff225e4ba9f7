'use client';

import type { PrizeReport } from '@istaka/contracts';
import { Award, Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useShown } from '../hall/index.js';
import { tournamentPath } from '../tournaments/index.js';
import { prizesOf } from './queries.js';
import { useSections } from './tables.js';

const POLL_MS = 15_000;

export function PrintLinks({ id }: { id: string }): ReactNode {
  const t = useTranslations('prizes.report');
  const path = `${tournamentPath(id)}/report`;
  return (
    <Row>
      <ButtonLink size="small" href={path}>
        <Printer /> {t('title')}
      </ButtonLink>
      <ButtonLink size="small" href={`${path}?what=certificates&names=whole`}>
        <Award /> {t('certificates')}
      </ButtonLink>
    </Row>
  );
}

function Sections({ report }: { report: PrizeReport }): ReactNode {
  const t = useTranslations('prizes');
  const { status } = useShown().tournament;
  const sections = useSections(report);
  if (sections.length === 0) return <Empty>{t('none')}</Empty>;
  return (
    <>
      {status === 'running' && <Notice>{t('soFar')}</Notice>}
      {sections.map(({ title, note, table }) => (
        <Card
          key={title}
          flush
          title={title}
          actions={note && <small className="muted">{note}</small>}
        >
          {table}
        </Card>
      ))}
    </>
  );
}

export function PrizesTab(): ReactNode {
  const { id } = useShown().tournament;
  const query = useResource(prizesOf(id), { refetchInterval: POLL_MS });
  return (
    <>
      <Loaded query={query}>{(report) => <Sections report={report} />}</Loaded>
      <PrintLinks id={id} />
    </>
  );
}
