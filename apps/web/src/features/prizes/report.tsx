'use client';

import type { PrizeReport, Tournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Select } from '../../ui/field.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { HallCheckpoint, Paper, StandingsTable, useShown, useStandings } from '../hall/index.js';
import { dotted } from '../players/index.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { Letterhead } from '../site/index.js';
import { ParticipantsCertificates, WinnersCertificates } from './certificates.js';
import styles from './prizes.module.css';
import { prizesOf } from './queries.js';
import { useSections } from './tables.js';

const PRINTOUTS = ['title', 'certificates', 'participation'] as const;

function DivisionStandings({ number, name }: Tournament['divisions'][number]): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const several = useShown().tournament.divisions.length > 1;
  return (
    <Loaded query={useStandings(number)}>
      {(standings) => {
        const { players, rounds } = standings;
        return (
          <section className={styles.section}>
            <h2>{dotted(t('hall.pages.standings'), several && divisionTitle(name))}</h2>
            <p className="muted">{t('prizes.report.facts', { players: players.length, rounds })}</p>
            <StandingsTable standings={standings} />
          </section>
        );
      }}
    </Loaded>
  );
}

function ClosingReport({ report, origin }: { report: PrizeReport; origin: string }): ReactNode {
  const t = useTranslations('prizes');
  const { name, venue, settings, divisions, names, director } = useShown().tournament;
  return (
    <>
      <h1>
        {name} · {t('report.title')}
      </h1>
      <p>
        <Time value={settings.startsOn} /> ·{' '}
        {dotted(venue, `${t('report.director')}: ${names[director] ?? ''}`)}
      </p>
      {useSections(report).map(({ title, note, table }) => (
        <section key={title} className={styles.section}>
          <h2>{title}</h2>
          {note && <p className="muted">{note}</p>}
          {table}
        </section>
      ))}
      {divisions.map(
        (division) =>
          division.rounds.length > 0 && <DivisionStandings key={division.number} {...division} />,
      )}
      <HallCheckpoint origin={origin} />
    </>
  );
}

export function ReportView({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('prizes');
  const { id, status } = useShown().tournament;
  const [asked, ask] = useUrlParams();
  const what = PRINTOUTS.find((each) => each === asked.what) ?? 'title';
  const query = useResource(prizesOf(id));
  const tools = (
    <Select
      hideLabel
      label={t('report.what')}
      value={what}
      options={PRINTOUTS.map((value) => ({ value, label: t(`report.${value}`) }))}
      onChange={(chosen) => ask({ what: chosen === 'title' ? undefined : chosen })}
    />
  );
  return (
    <Paper tools={tools}>
      {what === 'title' ? <Letterhead /> : <h1 className="screen-only">{t(`report.${what}`)}</h1>}
      {status === 'running' && (
        <div className={what === 'title' ? undefined : 'screen-only'}>
          <Notice tone="warning">{t('soFar')}</Notice>
        </div>
      )}
      {what === 'participation' ? (
        <ParticipantsCertificates />
      ) : (
        <Loaded query={query}>
          {(report) =>
            what === 'title' ? (
              <ClosingReport {...{ report, origin }} />
            ) : (
              <WinnersCertificates prizes={report.prizes} />
            )
          }
        </Loaded>
      )}
    </Paper>
  );
}
