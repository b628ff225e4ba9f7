import type { FairPlay, FairPlayMeasure } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Facts } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';

export const MEASURES = ['topPlays', 'equityLost', 'rareWords', 'seconds', 'blanks'] as const;
type Name = (typeof MEASURES)[number];

const SHARE = { style: 'percent', maximumFractionDigits: 0 } as const;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const FORMATS = {
  topPlays: SHARE,
  equityLost: TENTHS,
  rareWords: SHARE,
  seconds: TENTHS,
  blanks: { minimumFractionDigits: 2, maximumFractionDigits: 2 },
};

export function Measure({ name, evidence }: { name: Name; evidence: FairPlay }): ReactNode {
  const t = useTranslations('fairPlay');
  const format = useFormatter();
  const { count, own, peers, standing } = evidence.measures[name];
  const worded = (interval: FairPlayMeasure['own'], key: 'interval' | 'range'): ReactNode => {
    if (!interval) return '—';
    const [value = '', low = '', high = ''] = [interval.value, interval.low, interval.high].map(
      (each) => format.number(each, FORMATS[name]),
    );
    return (
      <>
        <strong>{value}</strong> <span className="muted">{t(key, { low, high })}</span>
      </>
    );
  };
  const badge = standing && (
    <Badge tone={standing === 'within' ? undefined : 'info'}>{t(`standings.${standing}`)}</Badge>
  );
  const expected = format.number(evidence.expectedBlanks, TENTHS);
  return (
    <Card title={t(`measures.${name}.title`)} actions={badge}>
      <Facts
        items={[
          { label: t('player'), value: worded(own, 'interval') },
          { label: t('peers'), value: worded(peers, 'range') },
        ]}
      />
      <small className="muted">{t(`measures.${name}.hint`, { count, expected })}</small>
    </Card>
  );
}
