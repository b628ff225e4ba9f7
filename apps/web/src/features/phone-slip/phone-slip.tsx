'use client';

import type { PhoneSlip, SendResult } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction, useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card, Facts, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { phoneSlipOf } from '../tournaments/index.js';
import { ScoresForm } from './scores-form.js';

const POLL_MS = 3000;

interface Address {
  id: string;
  code: string;
}

export function PhoneSlipPage(path: Address): ReactNode {
  const t = useTranslations();
  const query = useResource(phoneSlipOf(path.id, path.code), { refetchInterval: POLL_MS });
  if (query.error && failureOf(query.error).code === 'slip-code-closed')
    return <ErrorNotice error={query.error} />;
  const titleOf = ({ divisionName, round, hallTable }: PhoneSlip): string =>
    [
      divisionName,
      t('tournaments.roundNumber', { round }),
      t('tournaments.tableNumber', { table: hallTable }),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Loaded query={query} warnsWhenStale>
      {(slip) => (
        <Card title={titleOf(slip)}>
          {slip.result && (
            <>
              <Notice tone="success">{t('liveTables.phone.played')}</Notice>
              <Scores slip={slip} scores={slip.result} />
            </>
          )}
          {slip.status === 'void' && <Notice tone="warning">{t('liveTables.phone.void')}</Notice>}
          {(slip.status === 'awaited' || slip.status === 'disagreed') && (
            <Sending path={path} slip={slip} />
          )}
        </Card>
      )}
    </Loaded>
  );
}

function Scores({ slip, scores }: { slip: PhoneSlip; scores: readonly number[] }): ReactNode {
  return (
    <Facts large items={slip.seats.map(({ name }, at) => ({ label: name, value: scores[at] }))} />
  );
}

function Sending({ path, slip }: { path: Address; slip: PhoneSlip }): ReactNode {
  const t = useTranslations('liveTables.phone');
  const format = useFormatter();
  // While the player types, a result that the opponent sends does not take the form away.
  const [isTyping, setTyping] = useState(false);
  const send = useAction(
    (api, body: SendResult) => api.post('/tournaments/{id}/phone-slips/{code}', { path, body }),
    { refreshes: [phoneSlipOf(path.id, path.code)], onSuccess: () => setTyping(false) },
  );
  const { seats, status } = slip;
  const me = seats.find(({ entrant }) => entrant === slip.entrant);
  const versions = [...new Set(seats.flatMap(({ sent }) => sent?.join() ?? []))].map((text) => ({
    scores: text.split(',').map(Number),
    senders: seats.filter(({ sent }) => sent?.join() === text),
  }));
  const namesOf = (some: PhoneSlip['seats']): string => format.list(some.map(({ name }) => name));
  const whose = <p>{t('whose', { name: me?.name ?? '' })}</p>;

  if (isTyping || versions.length === 0)
    return (
      <>
        {whose}
        <ScoresForm
          seats={seats}
          initial={me?.sent ?? []}
          send={send}
          onType={() => setTyping(true)}
          onCancel={versions.length > 0 ? () => setTyping(false) : undefined}
        />
      </>
    );
  return (
    <>
      {whose}
      {status === 'disagreed' && <Notice tone="warning">{t('disagreed')}</Notice>}
      {status === 'awaited' && me?.sent && (
        <Notice>{t('waiting', { names: namesOf(seats.filter(({ sent }) => !sent)) })}</Notice>
      )}
      {versions.map(({ scores, senders }) => (
        <Card key={scores.join()}>
          <p className="muted">{t('sentBy', { name: namesOf(senders) })}</p>
          <Scores slip={slip} scores={scores} />
          {!senders.some((sender) => sender === me) && (
            <Button
              variant="primary"
              busy={send.isPending}
              onClick={() => send.mutate({ scores, confirmed: true })}
            >
              {t('confirm')}
            </Button>
          )}
        </Card>
      ))}
      <ErrorNotice error={send.error} />
      <Row>
        <Button onClick={() => setTyping(true)}>{t(me?.sent ? 'change' : 'object')}</Button>
      </Row>
    </>
  );
}
