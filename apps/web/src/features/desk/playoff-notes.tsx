import type { RoundDraft } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Notice } from '../../ui/notice.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament } from './context.js';
import { DeskError } from './desk-error.js';

/** What the desk should know before it publishes a round of the playoff. */
export function PlayoffDraftNotes({ draft }: { draft: RoundDraft }): ReactNode {
  const t = useTranslations('playoff.pairing');
  const name = useEntrantName();
  const { playoff, tiedAtCut, resting } = draft;
  if (!playoff) return null;
  return (
    <>
      {tiedAtCut.length > 0 && (
        <Notice tone="warning">{t('tied', { names: tiedAtCut.map(name).join(', ') })}</Notice>
      )}
      <p>{t('drafted', { names: playoff.seeds.map(name).join(', ') })}</p>
      {resting.length > 0 && <p className="muted">{t('resting', { count: resting.length })}</p>}
    </>
  );
}

/** Why the tournament cannot be finished yet, and the director's way to finish it all the same. */
export function UndecidedPlayoffs(): ReactNode {
  const t = useTranslations('playoff.finish');
  const divisionTitle = useDivisionTitle();
  const { settings, divisions, entrants, status, may } = useTournament();
  const [isAsking, setAsking] = useState(false);
  const finish = useDeskAction(
    (api, _: undefined, path) =>
      api.post('/tournaments/{id}/finish', { path, query: { withoutPlayoff: true } }),
    () => setAsking(false),
  );
  const presentIn = (number: number): number =>
    entrants.filter((each) => each.division === number && each.status === 'checked-in').length;
  const open = divisions.filter(({ number, playoff }) =>
    playoff ? !playoff.complete : presentIn(number) > 1,
  );
  if (!settings.playoff || status !== 'running' || open.length === 0) return null;
  const anyway = may.direct && (
    <Button size="small" onClick={() => setAsking(true)}>
      {t('anyway')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={anyway}>
        {t('undecided', { divisions: open.map(({ name }) => divisionTitle(name)).join(', ') })}
      </Notice>
      {isAsking && (
        <ConfirmDialog
          title={t('anyway')}
          confirmLabel={t('anyway')}
          busy={finish.isPending}
          onConfirm={() => finish.mutate(undefined)}
          onClose={() => setAsking(false)}
        >
          <p>{t('confirm')}</p>
          <DeskError error={finish.error} />
        </ConfirmDialog>
      )}
    </>
  );
}
