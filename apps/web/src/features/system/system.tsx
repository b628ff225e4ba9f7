'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card, Facts } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { Projections } from './projections.js';
import { systemState } from './queries.js';
import { Failures, Queues } from './queues.js';

const POLL_MS = 3_000;

export function System(): ReactNode {
  const t = useTranslations('system');
  const query = useResource(systemState, { refetchInterval: POLL_MS });
  return (
    <Loaded query={query} warnsWhenStale>
      {({ engine, queueBackend, queues, outbox, projections, rebuild }) => (
        <>
          {queues ? (
            <>
              <Queues queues={queues} />
              <Failures queues={queues} />
            </>
          ) : (
            <Notice tone="danger">{t('queues.away')}</Notice>
          )}
          <Card title={t('outbox.title')}>
            <p className="muted">{t('outbox.about')}</p>
            <Facts
              items={[
                { label: t('outbox.waiting'), value: outbox.waiting },
                {
                  label: t('outbox.oldest'),
                  value: outbox.oldest ? <Time value={outbox.oldest} to="second" /> : '—',
                },
              ]}
            />
          </Card>
          <Projections projections={projections} rebuild={rebuild} />
          <Card title={t('storage.title')}>
            <Facts
              items={[
                { label: t('storage.database'), value: t(`storage.${engine}`) },
                { label: t('queues.title'), value: t(`storage.backends.${queueBackend}`) },
              ]}
            />
          </Card>
        </>
      )}
    </Loaded>
  );
}
