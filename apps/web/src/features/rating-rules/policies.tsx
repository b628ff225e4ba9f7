'use client';

import type { DatedPolicyView } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card, Rows } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { policies } from './queries.js';

export function PolicyText({
  policy: { from, ...figures },
}: {
  policy: DatedPolicyView;
}): ReactNode {
  const t = useTranslations('ratingRules.policy');
  const { initial, provisionalK, establishedK, provisionalGames } = figures;
  return (
    <p>
      <strong>{from ? t.rich('since', { day: () => <Time value={from} /> }) : t('always')}</strong>
      <br />
      {t('figures', { initial: String(initial), provisionalK, establishedK, provisionalGames })}
    </p>
  );
}

export function Policies(): ReactNode {
  const t = useTranslations('ratingRules.policy');
  return (
    <Card flush title={t('title')}>
      <Loaded query={useResource(policies)}>
        {({ items }) => (
          <Rows>
            {items.map((policy) => (
              <li key={policy.from}>
                <PolicyText policy={policy} />
                {policy.inForce && <Badge tone="success">{t('inForce')}</Badge>}
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
