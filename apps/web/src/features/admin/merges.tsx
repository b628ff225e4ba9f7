'use client';

import type { Merge, Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Card, Columns, Row, Rows, Stack } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import {
  ABOUT_PEOPLE,
  Chosen,
  mergeNames,
  merges,
  PlayerLink,
  PlayerPicker,
  useMerging,
} from '../players/index.js';

export function MergeForm(): ReactNode {
  const t = useTranslations('admin.merges');
  const [{ leaving, remaining }, choose] = useState<{ leaving?: Player; remaining?: Player }>({});
  const merging = useMerging(() => choose({}));
  const pick = (change: { leaving: Player } | { remaining: Player }): void => {
    merging.reset();
    choose({ leaving, remaining, ...change });
  };
  const look = (): void => {
    if (leaving && remaining) merging.ask(leaving.playerId, remaining.playerId);
  };
  return (
    <Card>
      <Columns of="fields">
        <Stack gap="small">
          <PlayerPicker
            label={t('leaving')}
            accepts={({ hasAccount, playerId }) => !hasAccount && playerId !== remaining?.playerId}
            onPick={(player) => pick({ leaving: player })}
          />
          <Chosen player={leaving} />
        </Stack>
        <Stack gap="small">
          <PlayerPicker
            label={t('remaining')}
            accepts={({ playerId }) => playerId !== leaving?.playerId}
            onPick={(player) => pick({ remaining: player })}
          />
          <Chosen player={remaining} />
        </Stack>
      </Columns>
      <p className="muted">{t('effect')}</p>
      <ErrorNotice error={merging.error} />
      <Row>
        <Button
          variant="primary"
          disabled={!leaving || !remaining}
          busy={merging.busy}
          onClick={look}
        >
          {t(remaining?.hasAccount ? 'link' : 'merge')}
        </Button>
      </Row>
      {merging.dialog}
    </Card>
  );
}

export function MergeList(): ReactNode {
  const t = useTranslations('admin.merges');
  const [asked, ask] = useState<Merge>();
  const close = (): void => ask(undefined);
  const undo = useAction((api, id: string) => api.delete('/players/{id}/merge', { path: { id } }), {
    refreshes: ABOUT_PEOPLE,
    onSuccess: close,
  });
  return (
    <Card flush title={t('list')}>
      <Paged list={useList(merges)} empty={t('none')}>
        {(items) => (
          <Rows>
            {items.map((each) => (
              <li key={each.playerId}>
                <p>
                  {mergeNames(each).one} →{' '}
                  <PlayerLink id={each.into} name={mergeNames(each).other} />
                  <br />
                  <small className="muted">
                    <Time value={each.time} />
                  </small>
                </p>
                <Button
                  size="small"
                  onClick={() => {
                    undo.reset();
                    ask(each);
                  }}
                >
                  {t('undo')}
                </Button>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
      {asked && (
        <ConfirmDialog
          title={t('undoTitle')}
          confirmLabel={t('undo')}
          busy={undo.isPending}
          onConfirm={() => undo.mutate(asked.playerId)}
          onClose={close}
        >
          <p>{t('undoing', mergeNames(asked))}</p>
          <ErrorNotice error={undo.error} />
        </ConfirmDialog>
      )}
    </Card>
  );
}
