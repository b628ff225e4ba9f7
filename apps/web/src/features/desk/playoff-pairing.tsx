import type { DraftRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/button.js';
import { Checkbox, Select, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Bracket, usePlayoffWords } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament, type Division } from './context.js';
import { DeskError } from './desk-error.js';
import { Draft } from './draft.js';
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
  const { id, settings } = useTournament();
  const [othersPlayOn, setOthersPlayOn] = useState(settings.playoff?.othersPlayOn ?? false);
  const [system, setSystem] = useState<(typeof OTHERS_SYSTEMS)[number]>('swiss');
  const [fromLatest, setFromLatest] = useState(false);
  const round = division.rounds.length + 1;
  const path = { id, division: division.number, round };
  const pair = useDeskAction((api, body: DraftRound) =>
    api.post('/tournaments/{id}/divisions/{division}/rounds/{round}/draft', { path, body }),
  );
  const isAwaiting = division.rounds.some(({ missingTables }) => missingTables.length > 0);
  const submit = (text: (name: string) => string): void => {
    const seeds = division.playoff ? [] : (numbersIn(text('seeds')) ?? []);
    pair.mutate({
      ...{ othersPlayOn, system },
      seeds: seeds.length > 0 ? seeds : undefined,
      standingsAfter: fromLatest ? 'latest' : undefined,
    });
  };
  return (
    <>
      <Card title={t('playoff.pairing.title', { round })}>
        <p className="muted">{words.rules(settings.playoff)}</p>
        <Form onSubmit={submit}>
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
          <DeskError error={pair.error} />
          <Row>
            <Button
              type="submit"
              variant={division.hasDraft ? 'secondary' : 'primary'}
              busy={pair.isPending}
            >
              {t(division.hasDraft ? 'desk.pairing.pairAgain' : 'desk.pairing.pair')}
            </Button>
          </Row>
        </Form>
      </Card>
      {division.hasDraft && <Draft path={path} />}
    </>
  );
}
