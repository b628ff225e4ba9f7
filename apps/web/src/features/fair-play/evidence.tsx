'use client';

import type { FairPlay, FairPlayQuery } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Choice } from '../../ui/choice.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Button } from '../../ui/button.js';
import { Card, Columns, Row, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { Asked, useAnalysis } from '../review/index.js';
import { MEASURES, Measure } from './measure.js';
import { fairPlayOf, scopeOf } from './queries.js';

export function FairPlayEvidence({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('fairPlay');
  const [address, setAddress] = useUrlParams();
  const { scope, scopes, query } = scopeOf(address);
  const seesAllGames = hasRole(useAccount(), 'referee');
  const offered = scopes.filter((each) => each !== 'period' || seesAllGames);
  const setPeriod = (text: (name: string) => string): void => {
    const days = [text('from'), text('to')];
    const [from, to] = days.every(Boolean) ? days.toSorted() : days;
    setAddress({ from: from || undefined, to: to || undefined });
  };
  return (
    <Stack>
      <Notice tone="warning">{t('noVerdict')}</Notice>
      {offered.length > 1 && (
        <Choice
          label={t('over')}
          value={scope}
          options={offered.map((value) => ({ value, label: t(`scopes.${value}`) }))}
          onChange={(by) => setAddress({ by })}
        />
      )}
      {scope === 'period' && (
        <Form onSubmit={setPeriod}>
          <Columns of="fields">
            {(['from', 'to'] as const).map((name) => (
              <TextField
                key={name}
                type="date"
                min="1900-01-01"
                max="9999-12-31"
                name={name}
                label={t(name)}
                defaultValue={address[name]}
              />
            ))}
          </Columns>
          <Row>
            <Button type="submit" size="small">
              {t('show')}
            </Button>
          </Row>
        </Form>
      )}
      <Inquiry key={JSON.stringify(query)} id={playerId} query={query} />
    </Stack>
  );
}

function Inquiry({ id, query }: { id: string; query: FairPlayQuery }): ReactNode {
  const t = useTranslations('fairPlay');
  const evidence = fairPlayOf(id, query);
  const ask = useAction((api) => api.put('/players/{id}/fair-play', { path: { id }, query }), {
    refreshes: [evidence],
  });
  return (
    <Loaded query={useAnalysis(evidence)} warnsWhenStale>
      {(value) => (
        <>
          {value.state !== 'done' && (
            <Card>
              <p>{t('unmeasured', { count: value.unmeasured })}</p>
              <Asked state={value.state} action={ask} label={t('ask')} />
            </Card>
          )}
          {(value.state === 'done' || (value.state === 'none' && value.games > 0)) && (
            <Figures evidence={value} />
          )}
        </>
      )}
    </Loaded>
  );
}

function Figures({ evidence }: { evidence: FairPlay }): ReactNode {
  const t = useTranslations('fairPlay');
  const { games, peers, leftOut, truncated, rating, ratedGames, limits } = evidence;
  const omitted = leftOut > 0 && <Notice>{t('leftOut', { count: leftOut })}</Notice>;
  if (games === 0) return omitted || <Empty>{t('noGames')}</Empty>;
  return (
    <>
      <p>
        {t('basis', { games, peers, rating: rating.toFixed(0), range: limits.ratingRange })}{' '}
        {truncated && t('truncated', { count: limits.mostGames })}{' '}
        {ratedGames === 0 && t('unrated')}
      </p>
      {omitted}
      {games < limits.fewestGames && (
        <Notice>{t('fewGames', { count: limits.fewestGames })}</Notice>
      )}
      {peers < limits.fewestPeers && (
        <Notice>{t('fewPeers', { count: limits.fewestPeers })}</Notice>
      )}
      {MEASURES.map((name) => (
        <Measure key={name} name={name} evidence={evidence} />
      ))}
      <small className="muted">{t('reading')}</small>
      <small className="muted">{t('tested')}</small>
    </>
  );
}
