import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Select } from '../../ui/field.js';
import { Card, Columns } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Empty } from '../../ui/states.js';
import { hallTables } from '../tournaments/index.js';
import { useTournament, type Division } from './context.js';
import { PairingCard } from './pairing-card.js';
import { deskPath } from './paths.js';
import { PerDivision } from './per-division.js';
import { PlayoffPairing } from './playoff-pairing.js';
import { SYSTEMS } from './rounds-fields.js';

export function PairingTab(): ReactNode {
  const { playoff, rounds } = useTournament().settings;
  return (
    <PerDivision>
      {(division) => {
        const Next =
          playoff && division.rounds.length >= rounds.length ? PlayoffPairing : NextRound;
        return <Next key={division.rounds.length} division={division} />;
      }}
    </PerDivision>
  );
}

function NextRound({ division }: { division: Division }): ReactNode {
  const t = useTranslations('desk.pairing');
  const words = useTranslations('tournaments');
  const { id, settings, entrants, status } = useTournament();
  const round = division.rounds.length + 1;
  const plan = settings.rounds[round - 1];
  const [system, setSystem] = useState(plan?.system ?? 'swiss');
  const [basis, setBasis] = useState(String(round - 1));
  if (!plan || status === 'finished')
    return (
      <Card>
        <Empty action={<ButtonLink href={deskPath(id, 'finish')}>{t('toFinish')}</ButtonLink>}>
          {t('allPaired')}
        </Empty>
      </Card>
    );

  const own = entrants.filter((each) => each.division === division.number);
  const present = own.filter((each) => each.status === 'checked-in').length;
  const unfinished = division.rounds.filter(({ missingTables }) => missingTables.length > 0);
  const byStandings = round > 1 && ['swiss', 'king-of-the-hill', 'prize-race'].includes(system);
  const earlier = Array.from({ length: round }, (_, at) => round - 1 - at).map((after) => ({
    value: String(after),
    label: after === 0 ? t('seeding') : t('after', { round: after }),
  }));
  const intro = (
    <>
      <p>{t('present', { present, all: own.length })}</p>
      {unfinished.map(({ number, missingTables }) => (
        <Notice key={number} tone="warning">
          {t('blocked', { round: number, tables: hallTables(division, missingTables) })}
        </Notice>
      ))}
    </>
  );
  return (
    <PairingCard
      division={division}
      title={words('roundNumber', { round })}
      intro={intro}
      request={() => ({ system, standingsAfter: basis === 'latest' ? basis : Number(basis) })}
    >
      <Columns of="fields">
        <Select
          label={t('system')}
          value={system}
          options={SYSTEMS.map((value) => ({ value, label: words(`system.${value}`) }))}
          onChange={setSystem}
        />
        {byStandings && (
          <Select
            label={t('basis')}
            value={basis}
            options={[...earlier, { value: 'latest', label: t('latest') }]}
            onChange={setBasis}
          />
        )}
      </Columns>
    </PairingCard>
  );
}
