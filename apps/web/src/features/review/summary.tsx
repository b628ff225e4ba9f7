import type { Review } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { signed } from '../../ui/signed.js';
import { Table } from '../../ui/table.js';
import { useGame } from '../game/index.js';
import { StepSummary } from '../replay/index.js';
import { useTenths } from './use-tenths.js';

type Result = NonNullable<Review['result']>;

export function PlayersSummary({ seats, turns }: Result): ReactNode {
  const t = useTranslations('review.summary');
  const tenths = useTenths();
  const { nameAt } = useGame();
  const figures: Record<
    'top' | 'lost' | 'luck' | 'draws',
    (seat: Result['seats'][number]) => string
  > = {
    top: ({ topMoves, turns: count }) => `${topMoves} / ${count}`,
    lost: ({ meanLost }) => (meanLost === null ? '—' : tenths(meanLost)),
    luck: ({ luck }) => (luck.draws > 0 ? `${signed(luck.points)} (±${luck.deviation})` : '—'),
    draws: ({ luck }) => String(luck.draws),
  };
  const gaps = turns.filter(({ gap }) => gap).length;
  return (
    <Card title={t('title')}>
      <Table
        label={t('title')}
        items={['top', 'lost', 'luck', 'draws'] as const}
        keyOf={(name) => name}
        columns={[
          { header: t('measure'), cell: (name) => t(name) },
          ...seats.map((seat, at) => ({
            header: nameAt(at),
            cell: (name: keyof typeof figures) => figures[name](seat),
          })),
        ]}
      />
      {gaps > 0 && <p>{t('gaps', { gaps, turns: turns.length })}</p>}
      <small className="muted">{t('equityHint')}</small>
      <small className="muted">{t('luckHint')}</small>
    </Card>
  );
}

export function TurnTable({
  turns,
  current,
  goTo,
}: Pick<Result, 'turns'> & { current: number; goTo: (turn: number) => void }): ReactNode {
  const t = useTranslations('review');
  const tenths = useTenths();
  const { steps, nameAt } = useGame();
  return (
    <Card title={t('everyMove')} flush>
      <Table
        label={t('everyMove')}
        items={turns}
        keyOf={({ turn }) => turn}
        highlights={({ turn }) => turn === current}
        columns={[
          {
            header: t('move'),
            cell: ({ turn }) => {
              const step = steps.find((each) => each.turn === turn);
              return (
                <Button size="small" variant="quiet" onClick={() => goTo(turn)}>
                  {turn}. {step && <StepSummary step={step} />}
                </Button>
              );
            },
          },
          { header: t('player'), cell: ({ seat }) => nameAt(seat) },
          {
            header: t('rank'),
            numeric: true,
            cell: ({ judgement }) => (judgement ? (judgement.rank ?? '…') : '—'),
          },
          {
            header: t('lost'),
            numeric: true,
            cell: ({ judgement }) => (judgement ? tenths(judgement.lost) : '—'),
          },
        ]}
      />
    </Card>
  );
}
