import type { Player, UploadedGame } from '@istaka/contracts';
import { nameKey } from '@istaka/lexicon';
import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/field.js';
import { Columns, Disclosure, Row, Stack } from '../../ui/layout.js';
import {
  Candidate,
  Candidates,
  labelOf,
  PlayerPicker,
  playersNamedLike,
} from '../players/index.js';
import type { Slip, Settled, Upload } from './use-uploads.js';

interface WhoIsWhoProps {
  upload: Upload;
  preview: UseQueryResult<UploadedGame>;
  slip?: Slip;
  onSettle: (seat: number, player: Settled | null) => void;
}

/** Offers those whom a search finds, before a name becomes a new player. */
function SearchHits({
  name,
  onPick,
}: {
  name: string;
  onPick: (player: Player) => void;
}): ReactNode {
  const t = useTranslations('ui.typed');
  const hits = useList(playersNamedLike(name)).data?.filter(({ erased }) => !erased) ?? [];
  if (hits.length === 0) return null;
  return (
    <Stack gap="small">
      <strong>{t('ask', { name })}</strong>
      {hits.map((hit) => (
        <Candidate key={hit.playerId} player={hit} onPick={onPick} />
      ))}
    </Stack>
  );
}

/** Says which player a name in a file is. */
export function WhoIsWho({ upload, preview, slip, onSettle }: WhoIsWhoProps): ReactNode {
  const t = useTranslations('sheets.upload');
  const { names, settled } = upload;
  if (slip) {
    const options = slip.players.map((each) => ({ value: each.playerId, label: each.displayName }));
    return (
      <Columns of="fields">
        {names.map((name, seat) => (
          <Select
            key={seat}
            label={t('who', { name })}
            value={settled[seat]?.playerId ?? ''}
            options={[{ value: '', label: t('byName') }, ...options]}
            onChange={(id) =>
              onSettle(seat, slip.players.find(({ playerId }) => playerId === id) ?? null)
            }
          />
        ))}
      </Columns>
    );
  }
  const refused = failureOf(preview.error).name ?? '';
  const asked = names.findIndex(
    (name, seat) => !settled[seat] && nameKey(name) === nameKey(refused),
  );
  const pickFor = (seat: number) => (player: Player) =>
    onSettle(seat, { playerId: player.playerId, displayName: labelOf(player) });
  return (
    <>
      {refused && asked >= 0 && (
        <Stack gap="small">
          <strong>{t('who', { name: refused })}</strong>
          <Candidates error={preview.error} onPick={pickFor(asked)} />
        </Stack>
      )}
      {preview.data?.players.map(
        ({ name, isNew }, seat) =>
          isNew && <SearchHits key={seat} name={name} onPick={pickFor(seat)} />,
      )}
      <Disclosure summary={t('match')}>
        {names.map((name, seat) => {
          const player = settled[seat];
          return player ? (
            <Row key={seat} justify="between">
              {name} → {player.displayName}
              <Button size="small" onClick={() => onSettle(seat, null)}>
                {t('unmatch')}
              </Button>
            </Row>
          ) : (
            <PlayerPicker key={seat} label={t('who', { name })} onPick={pickFor(seat)} />
          );
        })}
      </Disclosure>
    </>
  );
}
