'use client';

import type { TileSetId } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Select, TextField } from '../../ui/field.js';
import { Card, Columns } from '../../ui/layout.js';
import { useSettled } from '../../ui/use-settled.js';
import { FileError } from '../files/index.js';
import { UploadCard } from './upload-card.js';
import { useUploads, type Slip } from './use-uploads.js';

export function UploadGames({ slip }: { slip?: Slip }): ReactNode {
  const t = useTranslations('sheets.upload');
  const [day, setDay] = useState('');
  const [tiles, setTiles] = useState<TileSetId | ''>('');
  const playedOn = useSettled(day, 500);
  const uploads = useUploads({ playedOn, tiles: tiles || undefined, game: slip?.id });
  return (
    <>
      <Card>
        <TextField
          label={t('files')}
          type="file"
          multiple={!slip}
          onChange={({ target }) => uploads.choose([...(target.files ?? [])])}
        />
        {!slip && (
          <Columns of="fields">
            <TextField
              label={t('playedOn')}
              hint={t('today')}
              type="date"
              value={day}
              onChange={({ target }) => setDay(target.value)}
            />
            <Select
              label={t('tiles')}
              value={tiles}
              options={(['', 'turkish', 'english'] as const).map((value) => ({
                value,
                label: t(`tileSets.${value || 'detect'}`),
              }))}
              onChange={setTiles}
            />
          </Columns>
        )}
      </Card>
      {uploads.items.map(({ upload, preview }) => (
        <UploadCard
          key={upload.id}
          {...{ upload, preview, slip }}
          onSettle={(seat, player) => uploads.settle(upload, seat, player)}
          onFinished={(finished) => uploads.setFinished(upload, finished)}
        />
      ))}
      <FileError error={uploads.error} />
      {uploads.readyCount > 0 && (
        <Button variant="primary" busy={uploads.busy || day !== playedOn} onClick={uploads.store}>
          {t('store', { count: uploads.readyCount })}
        </Button>
      )}
    </>
  );
}
