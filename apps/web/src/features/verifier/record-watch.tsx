import type { ProblemCode } from '@istaka/record';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { useAccount } from '../accounts/index.js';
import { useGame } from '../game/index.js';
import { checkGame } from './check-game.js';
import { SaveReceipt } from './save-receipt.js';

/** The page is too old for the record, which says nothing against the record. */
const UNCHECKABLE: readonly ProblemCode[] = ['unknown-rules', 'unknown-schema'];
const OF_THE_DEAL: readonly ProblemCode[] = [
  'entropy-replaced',
  'seed-replaced',
  'opening-rewritten',
  'wrong-seed',
  'false-draw',
];

export function DealAlarm({ code }: { code: ProblemCode }): ReactNode {
  const t = useTranslations('verifier');
  return (
    <Notice tone="danger">
      <Stack gap="small">
        <strong>{t(OF_THE_DEAL.includes(code) ? 'alarm.deal' : 'refused')}</strong>
        <p>
          {t(`problems.${code}`)} {t('alarm.advice')}
        </p>
        {code === 'entropy-replaced' && <small>{t('alarm.twoDevices')}</small>}
        <SaveReceipt />
      </Stack>
    </Notice>
  );
}

/** A live game is only the server's word, so a player's browser checks the record unasked. */
export function RecordWatch(): ReactNode {
  const t = useTranslations();
  const { game } = useGame();
  const me = useAccount()?.playerId;
  const { data, isError, refetch } = useQuery({
    queryKey: ['record-check', game.id, me],
    queryFn: () => checkGame(game, me, { skipsWords: true }),
    staleTime: Infinity,
  });
  const codes = data?.verdict.problems.map(({ code }) => code) ?? [];
  const fault = data?.otherGame
    ? 'receipt-other-game'
    : (codes.find((code) => OF_THE_DEAL.includes(code)) ??
      codes.find((code) => !UNCHECKABLE.includes(code)));
  if (fault) return <DealAlarm code={fault} />;
  // A server that keeps the record back must not pass for an honest one.
  if (!isError && codes.length === 0) {
    const isProved = data?.verdict.entropy === 'matches';
    return isProved && <small className="muted">{t('verifier.deal.verified')}</small>;
  }
  const retry = (
    <Button size="small" onClick={() => void refetch()}>
      {t('ui.retry')}
    </Button>
  );
  return (
    <Notice tone="warning" action={retry}>
      {t('verifier.alarm.unchecked')}
    </Notice>
  );
}
