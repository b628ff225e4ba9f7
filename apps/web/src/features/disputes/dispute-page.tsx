'use client';

import type { Dispute, Replay } from '@istaka/contracts';
import { Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Page, Row, Stack } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { EraseDisputeTexts } from '../erasure/index.js';
import { gamePath, replayOf } from '../games/index.js';
import { nameOf } from '../players/index.js';
import { ClockControl, RulingCard, RulingForm } from '../rulings/index.js';
import { Complaint } from './complaint.js';
import { DisputedPosition } from './disputed-position.js';
import styles from './disputes.module.css';
import { EngineLinks } from './engine-links.js';
import { Notes } from './notes.js';
import { disputeById, POLL_MS } from './queries.js';

/** Characters beyond which a ruling fits one page only in smaller type. */
const SMALL_PRINT_FROM = 3_500;

export function DisputePage({ id }: { id: string }): ReactNode {
  const dispute = useResource(disputeById(id), { refetchInterval: POLL_MS });
  return (
    <Loaded query={dispute} warnsWhenStale>
      {(value) => <Case dispute={value} />}
    </Loaded>
  );
}

function Case({ dispute }: { dispute: Dispute }): ReactNode {
  const t = useTranslations('disputes');
  const { gameId, kind, word, players, names, rulings, may } = dispute;
  const mayRule = may.rule || may.ruleOnAppeal;
  const replay = useResource(replayOf(gameId), { refetchInterval: mayRule && POLL_MS });
  const textLength = [dispute, ...rulings].map(({ reason }) => reason).join('').length;
  const actions = (
    <div className="screen-only">
      <Row>
        <ButtonLink size="small" href={gamePath(gameId)}>
          {t('toGame')}
        </ButtonLink>
        <ButtonLink size="small" href={`${gamePath(gameId)}/audit`}>
          {t('audit')}
        </ButtonLink>
        {rulings.length > 0 && (
          <Button size="small" onClick={() => print()}>
            <Printer />
            {t('print')}
          </Button>
        )}
      </Row>
    </div>
  );
  return (
    <Page
      title={t(`titles.${kind}`) + (word ? `: ${word}` : '')}
      lead={players.map((player) => nameOf(names, player)).join(' – ')}
      actions={actions}
    >
      <div className={styles.page} data-long={textLength > SMALL_PRINT_FROM || undefined}>
        <Complaint dispute={dispute} />
        <div className={styles.position}>
          <Loaded query={replay}>
            {(value) => <DisputedPosition turn={dispute.turn} replay={value} />}
          </Loaded>
        </div>
        <div className={styles.rest}>
          <Stack>
            {rulings.map((ruling, at) => (
              <RulingCard
                key={ruling.version}
                dispute={dispute}
                ruling={ruling}
                onAppeal={at > 0}
              />
            ))}
            <div className="screen-only">
              <Stack>
                <Notes dispute={dispute} />
                {replay.data && <EngineLinks dispute={dispute} game={replay.data.game} />}
                {mayRule && replay.data && <Bench dispute={dispute} replay={replay.data} />}
                <EraseDisputeTexts dispute={dispute} />
              </Stack>
            </div>
            <small className="print-only">{t('reference', { id: dispute.id, gameId })}</small>
          </Stack>
        </div>
      </div>
    </Page>
  );
}

function Bench({ dispute, replay }: { dispute: Dispute; replay: Replay }): ReactNode {
  return (
    <>
      <ClockControl game={replay.game} />
      <RulingForm key={dispute.rulings.length} dispute={dispute} replay={replay} />
    </>
  );
}
