import type { Account } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { CopyLink } from '../../ui/copy-link.js';
import { Dialog } from '../../ui/dialog.js';
import { Row, Stack } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';

interface Props {
  account: Account;
  onClose: () => void;
}

/** Lets somebody back into their account, or keeps them out of it. */
export function AccessDialog({ account, onClose }: Props): ReactNode {
  const t = useTranslations('admin.access');
  return (
    <Dialog title={t('of', { name: account.displayName })} onClose={onClose}>
      <PasswordReset account={account} />
      <Suspension account={account} onClose={onClose} />
    </Dialog>
  );
}

function PasswordReset({ account }: Pick<Props, 'account'>): ReactNode {
  const t = useTranslations('admin.access');
  const issue = useAction((api) =>
    api.post('/accounts/{id}/reset-link', { path: { id: account.playerId } }),
  );
  const link = issue.data;
  return (
    <Stack gap="small">
      <h3>{t('reset')}</h3>
      <p className="muted">{t('resetting')}</p>
      {failureOf(issue.error).code === 'forbidden' ? (
        <Notice tone="danger">{t('opponent')}</Notice>
      ) : (
        <ErrorNotice error={issue.error} />
      )}
      {link ? (
        <>
          <CopyLink label={t('link', { username: account.username })} path={link.path} />
          <small className="muted">
            {t.rich('lapses', { time: () => <Time value={link.expiresAt} /> })}
          </small>
        </>
      ) : (
        <Row>
          <Button busy={issue.isPending} onClick={() => issue.mutate()}>
            {t('issue')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}

function Suspension({ account, onClose }: Props): ReactNode {
  const t = useTranslations('admin.access');
  // As it was when the dialog opened, so that a retry after a lost answer does not undo it.
  const [{ playerId, suspended }] = useState(account);
  const change = useAction(
    (api) =>
      api.put('/accounts/{id}/suspension', {
        path: { id: playerId },
        body: { suspended: !suspended },
      }),
    { refreshes: ['/accounts'], onSuccess: onClose },
  );
  return (
    <Stack gap="small">
      <h3>{t('suspension')}</h3>
      <p className="muted">{t('suspending')}</p>
      <ErrorNotice error={change.error} />
      <Row>
        <Button
          variant={suspended ? 'secondary' : 'danger'}
          busy={change.isPending}
          onClick={() => change.mutate()}
        >
          {t(suspended ? 'restore' : 'suspend')}
        </Button>
      </Row>
    </Stack>
  );
}
