'use client';

import type { PlayerDetails } from '@istaka/contracts';
import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction, useResource, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Checkbox } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row, Stack } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { ABOUT_PEOPLE } from '../players/index.js';
import { PersonFields, typedFacts, type PersonFacts } from './person-fields.js';
import { PublicName } from './public-name.js';
import { detailsOf } from './queries.js';

interface Edit {
  readonly typed: PersonFacts;
  readonly forgetNames: string[];
  /** An earlier try may have stored some of its fields, so all are sent. */
  readonly isRetry: boolean;
}

/** Sends only what was edited, so that it undoes nothing that another official has done meanwhile. */
async function save(api: ActionApi, before: PlayerDetails, edit: Edit): Promise<void> {
  const { typed, forgetNames, isRetry } = edit;
  const path = { id: before.playerId };
  const edited = <Field extends keyof PersonFacts>(field: Field): PersonFacts[Field] | undefined =>
    typed[field] === before[field] && !isRetry ? undefined : typed[field];
  const [displayName, wantsMask] = [edited('displayName'), edited('wantsMask')];
  const details = { club: edited('club'), city: edited('city'), birthYear: edited('birthYear') };

  // A mask goes on first and comes off last, so that no step in between shows the name.
  if (wantsMask === true) await api.put('/players/{id}/mask', { path, body: { wantsMask } });
  if (forgetNames.length > 0 || Object.values(details).some((value) => value !== undefined))
    await api.put('/players/{id}/details', { path, body: { ...details, forgetNames } });
  if (displayName) await api.put('/players/{id}/name', { path, body: { displayName } });
  if (wantsMask === false) await api.put('/players/{id}/mask', { path, body: { wantsMask } });
}

/** An official's way to change what the register holds of a player. */
export function EditPlayer({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('register');
  const [isOpen, setOpen] = useState(false);
  const details = useResource(detailsOf(playerId));
  const router = useRouter();
  const close = (): void => {
    setOpen(false);
    router.refresh();
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Pencil /> {t('edit')}
      </Button>
      {isOpen && (
        <Dialog title={t('edit')} onClose={close}>
          <Loaded query={details}>{(held) => <DetailsForm held={held} onDone={close} />}</Loaded>
        </Dialog>
      )}
    </>
  );
}

function DetailsForm({ held, onDone }: { held: PlayerDetails; onDone: () => void }): ReactNode {
  const t = useTranslations();
  const [before] = useState(held);
  const { formerNames } = before;
  const store = useAction((api, edit: Edit) => save(api, before, edit), {
    refreshes: ABOUT_PEOPLE,
    onSuccess: onDone,
  });
  return (
    <Form
      onSubmit={(text) =>
        store.mutate({
          typed: typedFacts(text),
          isRetry: store.isError,
          forgetNames: formerNames.filter((_, at) => text(`forget${at}`) !== ''),
        })
      }
    >
      <PersonFields initial={before} />
      <PublicName details={before} />
      {formerNames.length > 0 && (
        <Stack gap="small">
          <h3>{t('register.former.title')}</h3>
          <small className="muted">{t('register.former.about')}</small>
          {formerNames.map((name, at) => (
            <Checkbox key={at} label={t('register.former.forget', { name })} name={`forget${at}`} />
          ))}
        </Stack>
      )}
      <ErrorNotice error={store.error} />
      <Row justify="end">
        <Button onClick={onDone}>{t('ui.cancel')}</Button>
        <Button type="submit" variant="primary" busy={store.isPending}>
          {t('ui.save')}
        </Button>
      </Row>
    </Form>
  );
}
