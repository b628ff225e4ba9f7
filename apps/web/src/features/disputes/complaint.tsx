import type { Dispute } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { Card, Facts } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { TdkLinks } from '../../ui/tdk-links.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import { DisputeText } from '../rulings/index.js';
import { StageBadge } from './stage-badge.js';

export function Complaint({ dispute }: { dispute: Dispute }): ReactNode {
  const t = useTranslations('disputes');
  const { names, openedBy, openedAt, word, lexicon, kind, decision, withheld } = dispute;
  const facts = [
    { label: t('openedBy'), value: !withheld && nameOf(names, openedBy ?? undefined) },
    { label: t('openedAt'), value: <Time value={openedAt} /> },
    {
      label: t('lexicon'),
      value: kind === 'word' && lexicon && <code>{lexicon.slice(0, 12)}</code>,
    },
  ];
  return (
    <Card title={t('complaint')} actions={<StageBadge dispute={dispute} />}>
      {withheld ? (
        <p className="muted">{t('withheld')}</p>
      ) : (
        <DisputeText text={dispute.reason} hidden={dispute.hidden} />
      )}
      {kind === 'conduct' && decision !== 'upheld' && !withheld && (
        <small className="muted">{t(decision ? 'withheld' : 'confidential')}</small>
      )}
      <Facts items={facts.filter(({ value }) => value)} />
      {word && <TdkLinks words={[word]} />}
      {word && (
        <Link href={withParams('/disputes', { word })} className="screen-only">
          {t('sameWord')}
        </Link>
      )}
    </Card>
  );
}
