'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Select } from '../../ui/field.js';
import { Card, Page, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge, Notice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { TdkLinks } from '../../ui/tdk-links.js';
import { Time } from '../../ui/time.js';
import { JudgeForm } from '../judge/index.js';
import { nameOf } from '../players/index.js';
import { hallTable, lookUpsOf, tournamentPath } from '../tournaments/index.js';
import { useRound, useShown } from './context.js';
import styles from './hall.module.css';
import { DivisionPicker } from './pickers.js';

export function LookUp({ showsLog }: { showsLog: boolean }): ReactNode {
  const t = useTranslations('hall');
  const { id, name, may } = useShown().tournament;
  return (
    <Page
      title={t('pages.judge')}
      lead={<Link href={tournamentPath(id)}>{name}</Link>}
      width="medium"
    >
      {may.lookUpWords ? <Asking /> : <Notice tone="warning">{t('judge.forbidden')}</Notice>}
      {showsLog && <Log />}
    </Page>
  );
}

function Asking(): ReactNode {
  const t = useTranslations();
  const shown = useShown();
  const { id } = shown.tournament;
  const [chosen, choose] = useState<number>();
  const numbers = useRound(shown).data?.tables.map(({ number }) => number) ?? [];
  const table = numbers.find((number) => number === chosen);
  const ask = useAction(
    (api, words: string[]) =>
      api.post('/tournaments/{id}/look-ups', {
        path: { id },
        body: { words, table, division: shown.division.number },
      }),
    { refreshes: [lookUpsOf(id)] },
  );
  return (
    <Card>
      <Row>
        <DivisionPicker />
        <Select
          hideLabel
          label={t('tournaments.table')}
          value={String(table ?? '')}
          options={[
            { value: '', label: t('hall.judge.noTable') },
            ...numbers.map((each) => ({
              value: String(each),
              label: t('tournaments.tableNumber', { table: hallTable(shown.division, each) }),
            })),
          ]}
          onChange={(value) => choose(Number(value))}
        />
        <small className="muted">{t('hall.judge.logged')}</small>
      </Row>
      <JudgeForm submit={(_, words) => ask.mutateAsync(words)} />
    </Card>
  );
}

function Log(): ReactNode {
  const t = useTranslations();
  const { id, divisions } = useShown().tournament;
  const list = useList(lookUpsOf(id));
  return (
    <Card flush title={t('hall.judge.log')}>
      <Paged list={list} empty={t('hall.judge.none')}>
        {(lookUps) => (
          <ol className={styles.timeline}>
            {lookUps.map(
              ({ time, by, names, words, valid, division, round, table, lexicon }, at) => (
                <li key={at}>
                  <small className="muted">
                    <Time value={time} />
                    <br />
                    {nameOf(names, by)}
                  </small>
                  <div>
                    <p>
                      <span className="word">{words.join(' · ')}</span>{' '}
                      <Badge tone={valid ? 'success' : 'danger'}>
                        {t(valid ? 'judge.valid' : 'judge.invalid')}
                      </Badge>
                    </p>
                    <TdkLinks words={words} />
                    <small className="muted">
                      {round > 0 && `${t('tournaments.roundNumber', { round })} · `}
                      {table &&
                        `${t('tournaments.tableNumber', { table: hallTable(divisions[division - 1], table) })} · `}
                      {t('judge.list', { hash: lexicon.slice(0, 12) })}
                    </small>
                  </div>
                </li>
              ),
            )}
          </ol>
        )}
      </Paged>
    </Card>
  );
}
