'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card, Facts } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { Faults } from './faults.js';
import { Projections } from './projections.js';
import { systemState } from './queries.js';
import { Failures, Queues } from './queues.js';

const POLL_MS = 3_000;

export function System(): ReactNode {
  const t = useTranslations('system');
  const query = useResource(systemState, { refetchInterval: POLL_MS });
  return (
    <>
      <Faults refetchInterval={POLL_MS} />
      <Loaded query={query} warnsWhenStale>
        {({ engine, queueBackend, queues, outbox, projections, provenBackup, ...rebuilds }) => (
          <>
            {queues && (
              <>
                <Queues queues={queues} />
                <Failures queues={queues} />
              </>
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
            <Projections projections={projections} {...rebuilds} />
            <Card title={t('proof.title')}>
              <p className="muted">
                {t.rich('proof.about', { code: (text) => <code>{text}</code> })}
              </p>
              {provenBackup ? (
                <Facts
                  items={[
                    {
                      label: t('proof.provenAt'),
                      value: <Time value={provenBackup.provenAt} to="second" />,
                    },
                    {
                      label: t('proof.writtenAt'),
                      value: <Time value={provenBackup.writtenAt} to="second" />,
                    },
                  ]}
                />
              ) : (
                <Notice tone="warning">{t('proof.never')}</Notice>
              )}
            </Card>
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
    </>
  );
}
