import type { Audit, GameEventView } from '@istaka/contracts';
import type { GameEvent } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/layout.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';

export function EventTable({ audit: { events, names } }: { audit: Audit }): ReactNode {
  const t = useTranslations('audit');
  const titleOf = ({ type }: GameEventView): string => {
    // The API's type is open, so that a newer event is shown by its own name.
    const key = `events.${type as GameEvent['type']}` as const;
    return t.has(key) ? t(key) : type;
  };
  return (
    <Table
      label={t('tabs.events')}
      items={events}
      keyOf={({ version }) => version}
      columns={[
        { header: '#', numeric: true, cell: ({ version }) => version },
        {
          header: t('event'),
          cell: (event) => (
            <Disclosure summary={titleOf(event)}>
              <code>{JSON.stringify({ ...event.data, ...event.sealed }, null, 1)}</code>
              <code className="muted">{event.hash}</code>
            </Disclosure>
          ),
        },
        { header: t('who'), cell: ({ actor }) => (actor ? nameOf(names, actor) : t('service')) },
        {
          header: t('when'),
          cell: ({ time }) => (
            <small>
              <Time value={time} to="second" />
            </small>
          ),
        },
      ]}
    />
  );
}
