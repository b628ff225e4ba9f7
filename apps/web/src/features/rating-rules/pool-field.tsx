import type { PoolChoice } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, useResource, type ActionApi } from '../../api/hooks.js';
import type { Subtree } from '../../api/query-options.js';
import { Card } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Select } from '../../ui/field.js';
import { Loaded } from '../../ui/states.js';
import { POOLS } from '../rankings/index.js';
import { ABOUT_RATINGS, poolOfTournament } from './queries.js';

interface FieldProps {
  stored: PoolChoice['pool'];
  source: Subtree;
  send: (api: ActionApi, body: PoolChoice) => Promise<unknown>;
}

/** It saves at once, since the page's main button is about something else. */
function PoolField({ stored, source, send }: FieldProps): ReactNode {
  const t = useTranslations();
  const save = useAction(send, { refreshes: [source, ...ABOUT_RATINGS] });
  const chosen = save.isPending ? save.variables.pool : stored;
  return (
    <>
      <Select
        label={t('ratingRules.pool.label')}
        hint={t('ratingRules.pool.hint')}
        value={chosen ?? 'asPlayed'}
        options={[
          { value: 'asPlayed' as const, label: t('ratingRules.pool.asPlayed') },
          ...POOLS.map((value) => ({ value, label: t(`rankings.pools.${value}`) })),
        ]}
        onChange={(pool) => save.mutate({ pool: pool === 'asPlayed' ? null : pool })}
      />
      <ErrorNotice error={save.error} />
      {save.isSuccess && <Notice tone="success">{t('ratingRules.pool.saved')}</Notice>}
    </>
  );
}

export function TournamentPool({ id }: { id: string }): ReactNode {
  const source = poolOfTournament(id);
  return (
    <Card>
      <Loaded query={useResource(source)}>
        {({ pool }) => (
          <PoolField
            stored={pool}
            source={source}
            send={(api, body) => api.put('/tournaments/{id}/pool', { path: { id }, body })}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function ImportPool({ id, pool }: { id: string } & PoolChoice): ReactNode {
  return (
    <PoolField
      stored={pool}
      source="/results/imports"
      send={(api, body) => api.put('/results/imports/{id}/pool', { path: { id }, body })}
    />
  );
}
