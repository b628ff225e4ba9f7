import type { AnalysisState } from '@istaka/contracts';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useResource } from '../../api/hooks.js';
import type { Resource } from '../../api/resource.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Row, Stack } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { logInPath, useAccount } from '../accounts/index.js';

const POLL_MS = 1_500;
const REASONS = [
  'english-tiles',
  'many-players',
  'no-lexicon',
  'no-moves',
  'unknown-racks',
  'no-endgame',
  'position-in-play',
] as const;

/** Read again and again for as long as it waits in the queue. */
export function useAnalysis<Value extends { state: AnalysisState }>(
  resource: Resource<Value>,
): UseQueryResult<Value> {
  const isWaiting = useResource(resource).data?.state === 'waiting';
  return useResource(resource, { refetchInterval: isWaiting && POLL_MS });
}

function AnalysisError({ error }: { error: unknown }): ReactNode {
  const t = useTranslations('review.reasons');
  const reason = REASONS.find((each) => each === failureOf(error).reason);
  return reason ? <Notice>{t(reason)}</Notice> : <ErrorNotice error={error} />;
}

interface AskedProps {
  state: AnalysisState;
  action: Pick<UseMutationResult<unknown, Error, void>, 'isPending' | 'error'> & {
    mutate: () => void;
  };
  label: string;
  waiting?: string;
}

/** The way to ask for an analysis, and the wait for it. Needs the `review` messages. */
export function Asked({ state, action, label, waiting }: AskedProps): ReactNode {
  const t = useTranslations('review');
  const account = useAccount();
  const here = `${usePathname()}?${useSearchParams().toString()}`;
  if (state === 'done') return null;
  if (state === 'waiting') return <Loading label={waiting ?? t('waiting')} />;
  return (
    <Stack gap="small">
      {state === 'failed' && <Notice tone="warning">{t('failed')}</Notice>}
      <AnalysisError error={action.error} />
      <Row>
        {account && !account.guest ? (
          <Button busy={action.isPending} onClick={() => action.mutate()}>
            {label}
          </Button>
        ) : (
          <ButtonLink href={logInPath(here, account ? '/signup' : '/login')}>
            {t(account ? 'signUp' : 'logIn')}
          </ButtonLink>
        )}
      </Row>
    </Stack>
  );
}
