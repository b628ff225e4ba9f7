import type { SystemState } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { Badge, ErrorNotice, Notice } from '../../ui/notice.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { systemState } from './queries.js';

interface Props {
  queues: NonNullable<SystemState['queues']>;
}

export function Queues({ queues }: Props): ReactNode {
  const t = useTranslations('system.queues');
  return (
    <Card flush title={t('title')}>
      <Table
        label={t('title')}
        items={queues}
        keyOf={({ name }) => name}
        columns={[
          { header: t('name'), cell: ({ name }) => <code>{name}</code> },
          { header: t('waiting'), numeric: true, cell: ({ waiting }) => waiting },
          {
            header: t('oldest'),
            wideOnly: true,
            cell: ({ oldest }) => (oldest ? <Time value={oldest} to="second" /> : '—'),
          },
          { header: t('active'), numeric: true, cell: ({ active }) => active },
          { header: t('delayed'), numeric: true, wideOnly: true, cell: ({ delayed }) => delayed },
          {
            header: t('failed'),
            numeric: true,
            cell: ({ failed }) => (failed > 0 ? <Badge tone="danger">{failed}</Badge> : failed),
          },
        ]}
      />
    </Card>
  );
}

export function Failures({ queues }: Props): ReactNode {
  const t = useTranslations('system.failures');
  const retry = useAction((api) => api.post('/system/retry'), {
    refreshes: [systemState],
  });
  const failures = queues.flatMap((queue) => queue.failures);
  if (failures.length === 0) return <Notice tone="success">{t('none')}</Notice>;
  return (
    <Card title={t('title')}>
      <Row justify="between">
        <p className="muted">{t('about')}</p>
        <Button variant="primary" busy={retry.isPending} onClick={() => retry.mutate()}>
          {t('retry')}
        </Button>
      </Row>
      <ErrorNotice error={retry.error} />
      {failures.map(({ job, reason, time }, at) => (
        <Notice key={at} tone="warning">
          <strong>{job}</strong> · <Time value={time} to="second" />
          <br />
          <code>{reason}</code>
        </Notice>
      ))}
    </Card>
  );
}
