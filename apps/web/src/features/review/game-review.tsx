'use client';

import type { Review } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { GameProvider, useGame } from '../game/index.js';
import { replayOf } from '../games/index.js';
import { LeadGraph, useReplay } from '../replay/index.js';
import { Asked, useAnalysis } from './asked.js';
import { reviewOf } from './queries.js';
import { PlayersSummary, TurnTable } from './summary.js';
import { TurnReview } from './turn-review.js';

export function GameReview({ id }: { id: string }): ReactNode {
  const t = useTranslations('review');
  const replay = useResource(replayOf(id));
  const ask = useAction((api) => api.put('/games/{id}/review', { path: { id } }), {
    refreshes: [reviewOf(id), replayOf(id)],
  });
  return (
    <Loaded query={useAnalysis(reviewOf(id))} warnsWhenStale>
      {({ obstacle, state, result }) => {
        if (obstacle) return <Notice>{t(`reasons.${obstacle}`)}</Notice>;
        if (!result) {
          return (
            <Card>
              <p>{t('about')}</p>
              <Asked state={state} action={ask} label={t('ask')} />
            </Card>
          );
        }
        return (
          <Loaded query={replay}>
            {(value) => (
              <GameProvider replay={value}>
                <Reviewed result={result} />
              </GameProvider>
            )}
          </Loaded>
        );
      }}
    </Loaded>
  );
}

function Reviewed({ result }: { result: NonNullable<Review['result']> }): ReactNode {
  const { steps } = useGame();
  const replay = useReplay();
  const { turns } = result;
  const stepOf = (turn: number): number => steps.findIndex((step) => step.turn === turn);
  const goTo = (turn: number): void => replay.goTo(stepOf(turn));
  const at = Math.max(
    0,
    turns.findLastIndex(({ turn }) => stepOf(turn) <= replay.index),
  );
  const reviewed = turns[at];
  if (!reviewed) return null;
  return (
    <TurnReview reviewed={reviewed} step={(by) => goTo((turns[at + by] ?? reviewed).turn)}>
      <Card flush>
        <LeadGraph replay={replay} />
      </Card>
      <PlayersSummary {...result} />
      <TurnTable
        turns={turns}
        current={reviewed.turn}
        goTo={(turn) => {
          goTo(turn);
          scrollTo(0, 0);
        }}
      />
    </TurnReview>
  );
}
