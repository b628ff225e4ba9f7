import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { GuestNotice, logInPath, useAccount } from '../accounts/index.js';
import { tournamentPath, useDivisionTitle } from '../tournaments/index.js';
import { useShown } from './context.js';

export function Registration(): ReactNode {
  const t = useTranslations('hall.registration');
  const divisionTitle = useDivisionTitle();
  const { tournament, division, entrants } = useShown();
  const { id, may, me, settings, status, divisions } = tournament;
  const account = useAccount();
  const register = useAction(
    (api) =>
      api.post('/tournaments/{id}/registration', {
        path: { id },
        body: { division: division.number },
      }),
    { refreshes: ['/tournaments'] },
  );
  if (may.register) {
    const button = (
      <Button
        size="small"
        variant="primary"
        busy={register.isPending}
        onClick={() => register.mutate()}
      >
        {divisions.length > 1
          ? t('registerIn', { name: divisionTitle(division.name) })
          : t('register')}
      </Button>
    );
    return (
      <>
        <Notice action={button}>{t('open')}</Notice>
        <ErrorNotice error={register.error} />
      </>
    );
  }
  if (status !== 'planned') return null;
  const mine = entrants.get(me ?? 0);
  if (mine && mine.status !== 'withdrawn')
    return (
      <Notice tone="success" action={<LeaveButton />}>
        {t(mine.status)}
      </Notice>
    );
  if (account?.guest && settings.selfRegistration) return <GuestNotice about="limit" />;
  if (account || !settings.selfRegistration) return null;
  const logIn = (
    <ButtonLink size="small" href={logInPath(tournamentPath(id))}>
      {t('logIn')}
    </ButtonLink>
  );
  return <Notice action={logIn}>{t('open')}</Notice>;
}

export function LeaveButton(): ReactNode {
  const t = useTranslations('hall.registration');
  const { id } = useShown().tournament;
  const [asking, setAsking] = useState(false);
  const leave = useAction((api) => api.delete('/tournaments/{id}/registration', { path: { id } }), {
    refreshes: ['/tournaments'],
    onSuccess: () => setAsking(false),
  });
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t('leave')}
      </Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t('leave')}
          confirmLabel={t('confirmLeaving')}
          busy={leave.isPending}
          onConfirm={() => leave.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('leaving')}</p>
          <ErrorNotice error={leave.error} />
        </ConfirmDialog>
      )}
    </>
  );
}
