'use client';

import type { Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { TextArea } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { labelOf } from '../players/index.js';
import { openClaims } from './queries.js';

/** Asks an admin to link a player who has no account to the visitor's. */
export function ClaimButton({
  player,
  accountId,
}: {
  player: Player;
  accountId: string;
}): ReactNode {
  const t = useTranslations('players.claim');
  const [isOpen, setOpen] = useState(false);
  const claims = useList(openClaims).data ?? [];
  const send = useAction(
    (api, note: string) =>
      api.post('/players/{id}/claims', {
        path: { id: player.playerId },
        body: { note: note || undefined },
      }),
    { refreshes: [openClaims], onSuccess: () => setOpen(false) },
  );
  if (claims.some((claim) => claim.playerId === player.playerId && claim.accountId === accountId))
    return <Notice>{t('pending')}</Notice>;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('ask')}</Button>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <Form onSubmit={(text) => send.mutate(text('note').trim())}>
            <p>{t('about', { name: labelOf(player) })}</p>
            <TextArea label={t('note')} hint={t('hint')} name="note" maxLength={500} />
            <ErrorNotice error={send.error} />
            <Row justify="end">
              <Button type="submit" variant="primary" busy={send.isPending}>
                {t('send')}
              </Button>
            </Row>
          </Form>
        </Dialog>
      )}
    </>
  );
}
