'use client';

import type { NewInitialRating } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { MAX_RATING } from './limits.js';
import { ABOUT_RATINGS } from './queries.js';
import { ReasonField } from './reason-field.js';

interface Props {
  playerId: string;
  /** The one that they have now. */
  given: number | undefined;
}

export function InitialRatingButton(props: Props): ReactNode {
  const t = useTranslations('ratingRules.initial');
  const [isOpen, setOpen] = useState(false);
  const router = useRouter();
  const close = (): void => {
    setOpen(false);
    router.refresh();
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('title')}</Button>
      {isOpen && (
        <Dialog title={t('title')} onClose={close}>
          <InitialRatingForm {...props} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

function InitialRatingForm({
  playerId: id,
  given,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const t = useTranslations('ratingRules.initial');
  const ui = useTranslations('ui');
  const [takesBack, setTakesBack] = useState(false);
  const save = useAction(
    (api, body: NewInitialRating) =>
      api.put('/players/{id}/initial-rating', { path: { id }, body }),
    { refreshes: ABOUT_RATINGS },
  );
  if (save.isSuccess) return <Notice tone="success">{t('saved')}</Notice>;
  return (
    <Form
      onSubmit={(text) =>
        save.mutate({ rating: takesBack ? null : Number(text('rating')), reason: text('reason') })
      }
    >
      <p className="muted">{t('about')}</p>
      <TextField
        name="rating"
        label={t('rating')}
        type="number"
        required
        disabled={takesBack}
        defaultValue={given}
        min={1}
        max={MAX_RATING}
        step="any"
      />
      {given !== undefined && (
        <Checkbox
          label={t('takeBack')}
          checked={takesBack}
          onChange={({ target }) => setTakesBack(target.checked)}
        />
      )}
      <ReasonField />
      <ErrorNotice error={save.error} />
      <Row justify="end">
        <Button onClick={onClose}>{ui('cancel')}</Button>
        <Button type="submit" variant="primary" busy={save.isPending}>
          {ui('save')}
        </Button>
      </Row>
    </Form>
  );
}
