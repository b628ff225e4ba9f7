import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';

/** Tells an official that the public does not see the name beside it. */
export function MaskedBadge(): ReactNode {
  return <Badge tone="warning">{useTranslations('ui')('masked')}</Badge>;
}
