import type { ChangeEntrants, TournamentEntrant } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Select, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { NumberField } from '../../ui/number-field.js';
import { ReassignButton } from '../reassignments/index.js';
import { useDeskAction, useEntrantName, useTournament } from './context.js';
import { DeskError } from './desk-error.js';
import { DisqualifyDialog } from './disqualify-dialog.js';

export function EntrantDialog({
  entrant,
  onClose,
}: {
  entrant: TournamentEntrant;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('desk.entrants');
  const sanction = useTranslations('desk.disqualification');
  const words = useTranslations('tournaments');
  const name = useEntrantName();
  const { id, divisions, settings, may } = useTournament();
  const [division, setDivision] = useState(entrant.division);
  const [isSanctioning, setSanctioning] = useState(false);
  const shown = Math.round(entrant.rating);
  const [rating, setRating] = useState(shown);
  const [club, setClub] = useState(entrant.club ?? '');
  const save = useDeskAction(
    (api, body: ChangeEntrants, path) =>
      api.post('/tournaments/{id}/entrants/changes', { path, body }),
    onClose,
  );
  const remove = useDeskAction(
    (api, number: number, path) =>
      api.delete('/tournaments/{id}/entrants/{number}', { path: { ...path, number } }),
    onClose,
  );
  if (isSanctioning) return <DisqualifyDialog entrant={entrant} onClose={onClose} />;
  return (
    <Dialog title={name(entrant.number)} onClose={onClose}>
      <Form
        onSubmit={() =>
          save.mutate({
            entrants: [entrant.number],
            division: division === entrant.division ? undefined : division,
            club: club === (entrant.club ?? '') ? undefined : club.trim() || null,
            rating: rating === shown ? undefined : rating,
          })
        }
      >
        <TextField
          label={words('club')}
          hint={t('clubHint')}
          maxLength={80}
          value={club}
          onChange={({ target }) => setClub(target.value)}
        />
        <Select
          label={words('division')}
          value={String(division)}
          options={divisions.map(({ number, name }) => ({ value: String(number), label: name }))}
          onChange={(number) => setDivision(Number(number))}
        />
        <NumberField
          label={t('seeding')}
          hint={t('fixedOncePaired')}
          value={rating}
          min={0}
          max={5000}
          onChange={setRating}
        />
        <DeskError error={save.error ?? remove.error} />
        <Row justify="between">
          <Button
            variant="danger"
            busy={remove.isPending}
            onClick={() => remove.mutate(entrant.number)}
          >
            {t('remove')}
          </Button>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {t('save')}
          </Button>
        </Row>
      </Form>
      <Row>
        {settings.mode === 'board' && (
          <ReassignButton scope="tournament" id={id} people={[entrant]} />
        )}
        {may.direct && (
          <Button size="small" onClick={() => setSanctioning(true)}>
            {sanction(entrant.disqualification ? 'undo' : 'ask')}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
