'use client';

import type { Claim, DecideClaim } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Card, Row, Rows, Stack } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { claimNames } from './claim-names.js';
import { claims } from './queries.js';

type Decision = DecideClaim & { claim: Claim };

export function ClaimQueue(): ReactNode {
  const t = useTranslations('claims.queue');
  const [decision, decide] = useState<Decision>();
  return (
    <Card flush>
      <Paged list={useList(claims)} empty={t('none')}>
        {(items) => (
          <Rows>
            {items.map((claim) => (
              <li key={claim.id}>
                <Stack gap="small">
                  <p>
                    {t.rich('asks', {
                      account: () => (
                        <Link href={`/players/${claim.accountId}`}>
                          {claimNames(claim).account}
                        </Link>
                      ),
                      record: () => (
                        <Link href={`/players/${claim.playerId}`}>{claimNames(claim).record}</Link>
                      ),
                    })}
                  </p>
                  {claim.note && <q>{claim.note}</q>}
                  <small className="muted">
                    <Time value={claim.time} />
                  </small>
                </Stack>
                <Row>
                  <Button size="small" onClick={() => decide({ claim, approved: false })}>
                    {t('refuse')}
                  </Button>
                  <Button
                    size="small"
                    variant="primary"
                    onClick={() => decide({ claim, approved: true })}
                  >
                    {t('approve')}
                  </Button>
                </Row>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
      {decision && <DecisionDialog {...decision} onClose={() => decide(undefined)} />}
    </Card>
  );
}

function DecisionDialog({
  claim,
  approved,
  onClose,
}: Decision & { onClose: () => void }): ReactNode {
  const t = useTranslations('claims.queue');
  const send = useAction(
    (api) => api.post('/claims/{id}/decision', { path: { id: claim.id }, body: { approved } }),
    {
      refreshes: [claims, '/merges', '/players', '/leaderboard'],
      onSuccess: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={t(approved ? 'approveTitle' : 'refuseTitle')}
      confirmLabel={t(approved ? 'approve' : 'refuse')}
      busy={send.isPending}
      onConfirm={() => send.mutate()}
      onClose={onClose}
    >
      <p>{t(approved ? 'approving' : 'refusing', claimNames(claim))}</p>
      <ErrorNotice error={send.error} />
    </ConfirmDialog>
  );
}
