import type { DraftRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Checkbox, Select, TextField } from '../../ui/field.js';
import { Card } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Bracket, usePlayoffWords } from '../tournaments/index.js';
import { useEntrantName, useTournament, type Division } from './context.js';
import { PairingCard } from './pairing-card.js';
import { deskPath } from './paths.js';
import { ChangeSeeds, SEEDS_PATTERN } from './playoff-review.js';
import { numbersIn } from './typed-numbers.js';

const OTHERS_SYSTEMS = ['swiss', 'king-of-the-hill'] as const;

/** The pairing tab, once a division has had its planned rounds. */
export function PlayoffPairing({ division }: { division: Division }): ReactNode {
  const t = useTranslations();
  const name = useEntrantName();
  const { id, status, may } = useTournament();
  const { playoff } = division;
  const isRunning = status !== 'finished';
  const toFinish = (
    <ButtonLink size="small" href={deskPath(id, 'finish')}>
      {t('desk.pairing.toFinish')}
    </ButtonLink>
  );
  return (
    <>
      {isRunning && !playoff?.complete ? (
        <NextGames division={division} />
      ) : (
        <Notice tone="success" action={toFinish}>
          {t(playoff?.complete ? 'playoff.pairing.over' : 'desk.finish.finished')}
        </Notice>
      )}
      {playoff && (
        <Card
          title={t('playoff.title')}
          actions={isRunning && may.direct && <ChangeSeeds division={division} />}
        >
          <Bracket bracket={playoff} nameOf={name} />
        </Card>
      )}
    </>
  );
}

function NextGames({ division }: { division: Division }): ReactNode {
  const t = useTranslations();
  const words = usePlayoffWords();
  const { settings } = useTournament();
  const [othersPlayOn, setOthersPlayOn] = useState(settings.playoff?.othersPlayOn ?? false);
  const [system, setSystem] = useState<(typeof OTHERS_SYSTEMS)[number]>('swiss');
  const [fromLatest, setFromLatest] = useState(false);
  const round = division.rounds.length + 1;
  const isAwaiting = division.rounds.some(({ missingTables }) => missingTables.length > 0);
  const request = (text: (name: string) => string): DraftRound => {
    const seeds = division.playoff ? [] : (numbersIn(text('seeds')) ?? []);
    return {
      ...{ othersPlayOn, system },
      seeds: seeds.length > 0 ? seeds : undefined,
      standingsAfter: fromLatest ? 'latest' : undefined,
    };
  };
  return (
    <PairingCard
      division={division}
      title={t('playoff.pairing.title', { round })}
      intro={<p className="muted">{words.rules(settings.playoff)}</p>}
      request={request}
    >
      {!division.playoff && (
        <TextField
          label={t('playoff.pairing.seeds')}
          hint={t('playoff.pairing.seedsHint')}
          title={t('playoff.pairing.notNumbers')}
          name="seeds"
          pattern={SEEDS_PATTERN}
        />
      )}
      <Checkbox
        label={t('playoff.settings.othersPlayOn')}
        checked={othersPlayOn}
        onChange={({ target }) => setOthersPlayOn(target.checked)}
      />
      {othersPlayOn && (
        <Select
          label={t('desk.pairing.system')}
          value={system}
          options={OTHERS_SYSTEMS.map((value) => ({
            value,
            label: t(`tournaments.system.${value}`),
          }))}
          onChange={setSystem}
        />
      )}
      {othersPlayOn && isAwaiting && division.playoff && (
        <Checkbox
          label={t('playoff.pairing.fromLatest')}
          checked={fromLatest}
          onChange={({ target }) => setFromLatest(target.checked)}
        />
      )}
    </PairingCard>
  );
}
