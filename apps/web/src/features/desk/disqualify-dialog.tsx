import type {
  DisqualificationPreview,
  DisqualificationTerms,
  ReinstatementRequest,
  TournamentEntrant,
} from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { DialogFooter } from '../../ui/dialog-footer.js';
import { Dialog } from '../../ui/dialog.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row, Stack } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { RatingMoves, StandingMoves } from '../rulings/index.js';
import { hallTable, sanctionsOf } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament } from './context.js';

const DISQUALIFY = '/tournaments/{id}/entrants/{number}/disqualification';
const REINSTATE = '/tournaments/{id}/entrants/{number}/reinstatement';

/** Disqualifies an entrant, or undoes it, once the effect has been seen. */
export function DisqualifyDialog({
  entrant,
  onClose,
}: {
  entrant: TournamentEntrant;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('desk.disqualification');
  const name = useEntrantName();
  const { number } = entrant;
  const path = { id: useTournament().id, number };
  const undoes = entrant.disqualification !== null;
  const [terms, setTerms] = useState<DisqualificationTerms>({ games: 'stand', rated: true });
  const preview = useAction((api) =>
    undoes
      ? api.post(`${REINSTATE}/preview`, { path })
      : api.post(`${DISQUALIFY}/preview`, { path, body: terms }),
  );
  const [shown, renew] = useRenewable(preview.data);
  const apply = useDeskAction(
    (api, body: ReinstatementRequest) =>
      undoes
        ? api.post(REINSTATE, { path, body })
        : api.post(DISQUALIFY, { path, body: { ...terms, ...body } }),
    onClose,
  );
  const change = (next: DisqualificationTerms): void => {
    setTerms(next);
    preview.reset();
    apply.reset();
  };
  return (
    <Dialog title={t('title', { name: name(number) })} onClose={onClose}>
      <Form
        onSubmit={(text) =>
          shown
            ? apply.mutate(
                { reason: text('reason'), expectedVersion: shown.version },
                { onError: renew },
              )
            : preview.mutate()
        }
      >
        {undoes ? <Undoing entrant={number} /> : <TermsFields terms={terms} onChange={change} />}
        <TextField
          label={t('reason')}
          hint={t('reasonHint')}
          name="reason"
          required={Boolean(shown)}
          maxLength={2000}
        />
        {shown && <Effects preview={shown} division={entrant.division} />}
        <DialogFooter>
          <ErrorNotice error={preview.error ?? apply.error} />
          <Row justify="end">
            <Button
              type="submit"
              variant={shown && !undoes ? 'danger' : 'primary'}
              busy={preview.isPending || apply.isPending}
            >
              {shown ? t(undoes ? 'undo' : 'ask') : t('preview')}
            </Button>
          </Row>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}

function TermsFields({
  terms,
  onChange,
}: {
  terms: DisqualificationTerms;
  onChange: (terms: DisqualificationTerms) => void;
}): ReactNode {
  const t = useTranslations('desk.disqualification');
  const words = useTranslations('tournaments.disqualified');
  const { settings } = useTournament();
  return (
    <>
      <p>{words('effect')}</p>
      <Choice
        label={t('games')}
        value={terms.games}
        options={(['stand', 'forfeit'] as const).map((value) => ({
          value,
          label: t(`choices.${value}`),
          hint: words(`games.${value}`),
        }))}
        onChange={(games) => onChange({ games, rated: games === 'stand' })}
      />
      {settings.rated && (
        <Checkbox
          label={t('rated')}
          checked={terms.rated}
          onChange={({ target }) => onChange({ ...terms, rated: target.checked })}
        />
      )}
    </>
  );
}

function Undoing({ entrant }: { entrant: number }): ReactNode {
  const t = useTranslations('desk.disqualification');
  const sanctions = useResource(sanctionsOf(useTournament().id)).data?.items;
  const reason = sanctions?.findLast((each) => each.entrant === entrant && each.terms)?.reason;
  return (
    <>
      {reason && <p>{t('earlierReason', { reason })}</p>}
      <p className="muted">{t('undoing')}</p>
    </>
  );
}

function Effects({
  preview,
  division,
}: {
  preview: DisqualificationPreview;
  division: number;
}): ReactNode {
  const t = useTranslations('desk.disqualification');
  const own = useTournament().divisions[division - 1];
  const element = useRef<HTMLDivElement>(null);
  // On a phone it begins below the fold, while the button that confirms it is in view.
  useEffect(() => void element.current?.scrollIntoView({ block: 'start' }), [preview.version]);
  return (
    <div ref={element}>
      <Stack>
        {preview.forfeits.map(({ round, table }) => (
          <Notice key={round} tone="warning">
            {t('forfeit', { round, table: hallTable(own, table) })}
          </Notice>
        ))}
        {preview.playoffQuestions.length > 0 && <Notice tone="warning">{t('playoff')}</Notice>}
        <StandingMoves preview={preview} />
        <RatingMoves preview={preview} />
      </Stack>
    </div>
  );
}
