import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction } from '../../api/hooks.js';
import type { Subtree } from '../../api/query-options.js';
import { useRenewable } from '../../api/use-renewable.js';
import { Button } from '../../ui/button.js';
import { DialogFooter } from '../../ui/dialog-footer.js';
import { Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Columns, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { NumberField } from '../../ui/number-field.js';
import { Consequences } from '../rulings/index.js';

interface AmendDialogProps {
  gameId: string;
  /** In the order of the game's seats, as `initial` is. */
  names: readonly string[];
  initial: readonly number[];
  refreshes: readonly Subtree[];
  onClose: () => void;
}

/** Mends a result, once its effect on ranks and ratings has been seen. Needs `rulings`. */
export function AmendDialog({
  gameId,
  names,
  initial,
  refreshes,
  onClose,
}: AmendDialogProps): ReactNode {
  const t = useTranslations('desk.amend');
  const [scores, setScores] = useState(initial);
  const path = { id: gameId };
  const preview = useAction((api) =>
    api.post('/games/{id}/amendment/preview', { path, body: { scores } }),
  );
  const [shown, renew] = useRenewable(preview.data);
  const amend = useAction(
    (api, given: { reason: string; confirmed: boolean; expectedVersion: number }) =>
      api.post('/games/{id}/amendment', { path, body: { scores, ...given } }),
    { refreshes: [...refreshes, '/games', '/players', '/leaderboard'] },
  );
  const change = (next: readonly number[]): void => {
    setScores(next);
    preview.reset();
    amend.reset();
  };
  const confirmed = failureOf(amend.error).code === 'unlikely-score';
  if (amend.data)
    return (
      <Dialog title={t('title')} onClose={onClose}>
        <Notice tone="success">{t('done')}</Notice>
        <Consequences preview={amend.data} />
      </Dialog>
    );
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Form
        onSubmit={(text) =>
          shown
            ? amend.mutate(
                { reason: text('reason'), confirmed, expectedVersion: shown.version },
                { onError: renew },
              )
            : preview.mutate()
        }
      >
        <Columns of="fields">
          {names.map((name, seat) => (
            <NumberField
              key={seat}
              label={name}
              value={scores[seat] ?? NaN}
              min={-9999}
              max={9999}
              onChange={(score) => change(scores.with(seat, score))}
            />
          ))}
        </Columns>
        {names.length === 2 && (
          <Row>
            <Button size="small" onClick={() => change(scores.toReversed())}>
              {t('swap')}
            </Button>
          </Row>
        )}
        <TextField
          label={t('reason')}
          name="reason"
          required={preview.isSuccess}
          maxLength={2000}
        />
        {shown && <Consequences preview={shown} />}
        <DialogFooter>
          <ErrorNotice error={preview.error ?? amend.error} />
          <Row justify="end">
            <Button type="submit" variant="primary" busy={preview.isPending || amend.isPending}>
              {preview.data ? t(confirmed ? 'confirm' : 'amend') : t('preview')}
            </Button>
          </Row>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
