import type { RoundSeating, TournamentRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog, Dialog } from '../../ui/dialog.js';
import { Checkbox } from '../../ui/field.js';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { useDeskAction, useEntrantName, useTournament, type RoundParams } from './context.js';
import { DeskError } from './desk-error.js';
import { deskPath } from './paths.js';
import { SeatingDialog } from './seating-dialog.js';

const NOBODY: RoundSeating = { tables: [], byes: [], resting: [] };

/** What a hall does to a published round: a late player, wrong tables, or a false start. */
export function RoundChanges({
  path,
  round,
  isLast,
}: {
  path: RoundParams;
  round: TournamentRound;
  isLast: boolean;
}): ReactNode {
  const t = useTranslations('desk.changes');
  const name = useEntrantName();
  const { id, entrants } = useTournament();
  const [dialog, setDialog] = useState<'late' | 'reseat' | 'takeBack'>();
  const [discardResults, setDiscardResults] = useState(false);
  const close = (): void => setDialog(undefined);
  const seat = useDeskAction(
    (api, entrant: number) =>
      api.post('/tournaments/{id}/divisions/{division}/rounds/{round}/late-seat', {
        path,
        body: { entrant },
      }),
    close,
  );
  const reseat = useDeskAction(
    (api, seating: RoundSeating) =>
      api.post('/tournaments/{id}/divisions/{division}/rounds/{round}/reseating', {
        path,
        body: { ...seating, discardResults },
      }),
    close,
  );
  const takeBack = useDeskAction(
    (api) =>
      api.delete('/tournaments/{id}/divisions/{division}/rounds/{round}/publication', { path }),
    close,
  );

  const show = (next: typeof dialog): void => {
    for (const action of [seat, reseat, takeBack]) action.reset();
    setDiscardResults(false);
    setDialog(next);
  };

  const placed = new Set(
    [...round.tables.flatMap(({ seats }) => seats), ...round.byes].map(({ entrant }) => entrant),
  );
  const unseated = entrants.filter(
    ({ number, division }) => division === round.division && !placed.has(number),
  );
  const [bye] = round.byes;
  return (
    <Row>
      {isLast && (
        <Button size="small" onClick={() => show('late')}>
          {t('late')}
        </Button>
      )}
      <Button size="small" onClick={() => show('reseat')}>
        {t('reseat')}
      </Button>
      {isLast && (
        <Button size="small" variant="quiet" onClick={() => show('takeBack')}>
          {t('takeBack')}
        </Button>
      )}
      {dialog === 'late' && (
        <Dialog title={t('late')} onClose={close}>
          <p>{bye ? t('lateHint', { name: name(bye.entrant) }) : t('noBye')}</p>
          {bye &&
            unseated.map(({ number }) => (
              <Button key={number} busy={seat.isPending} onClick={() => seat.mutate(number)}>
                {name(number)}
              </Button>
            ))}
          <DeskError error={seat.error} />
          <Link href={deskPath(id, 'entrants')}>{t('notListed')}</Link>
        </Dialog>
      )}
      {dialog === 'reseat' && (
        <SeatingDialog
          title={t('reseat')}
          hint={t('reseatHint')}
          initial={NOBODY}
          busy={reseat.isPending}
          onSave={reseat.mutate}
          onClose={close}
        >
          <DeskError error={reseat.error} />
          {(discardResults || failureOf(reseat.error).code === 'result-exists') && (
            <Checkbox
              label={t('discardResults')}
              checked={discardResults}
              onChange={({ target }) => setDiscardResults(target.checked)}
            />
          )}
        </SeatingDialog>
      )}
      {dialog === 'takeBack' && (
        <ConfirmDialog
          title={t('takeBack')}
          confirmLabel={t('takeBack')}
          danger
          busy={takeBack.isPending}
          onConfirm={() => takeBack.mutate()}
          onClose={close}
        >
          <p>{t('takeBackHint')}</p>
          <DeskError error={takeBack.error} />
        </ConfirmDialog>
      )}
    </Row>
  );
}
