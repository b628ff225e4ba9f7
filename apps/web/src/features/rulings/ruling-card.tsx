import type { Dispute, MadeRuling } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import { DisputeText } from './dispute-text.js';
import { RemedyList } from './remedy-list.js';
import { RulingEffect } from './ruling-effect.js';

interface RulingCardProps {
  dispute: Dispute;
  ruling: MadeRuling;
  onAppeal: boolean;
}

export function RulingCard({ dispute, ruling, onAppeal }: RulingCardProps): ReactNode {
  const t = useTranslations('rulings');
  const { names, hidden, rulings } = dispute;
  const replaced = !onAppeal && rulings.length > 1;
  return (
    <Card
      title={`${t(onAppeal ? 'onAppeal' : 'ruling')}: ${t(`decisions.${ruling.decision}`)}`}
      actions={replaced && <Badge>{t('replaced')}</Badge>}
    >
      <DisputeText text={ruling.reason} hidden={hidden} />
      {ruling.remedies && <RemedyList remedies={ruling.remedies} names={names} />}
      {ruling.effect && <RulingEffect dispute={dispute} effect={ruling.effect} />}
      <small className="muted">
        {nameOf(names, ruling.by ?? undefined)} · <Time value={ruling.time} /> ·{' '}
        {t('version', { version: ruling.version })}
      </small>
    </Card>
  );
}
