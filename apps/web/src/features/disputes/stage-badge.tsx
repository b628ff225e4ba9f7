import type { Dispute } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';

export function StageBadge({ dispute: { stage, decision } }: { dispute: Dispute }): ReactNode {
  const t = useTranslations('disputes');
  if (stage === 'appealed' || !decision) {
    return <Badge tone="warning">{t(stage === 'appealed' ? 'appealed' : 'open')}</Badge>;
  }
  return (
    <Badge tone={decision === 'upheld' ? 'success' : 'danger'}>{t(`decisions.${decision}`)}</Badge>
  );
}
