import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Failure } from '../../api/failure.js';
import { useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/field.js';
import { Columns, Disclosure, Row, Stack } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { PlayerPicker, playerById } from '../players/index.js';
import type { Slip, Settled, Upload } from './use-uploads.js';

interface WhoIsWhoProps {
  upload: Upload;
  failure: Failure;
  slip?: Slip;
  onSettle: (seat: number, player: Settled | null) => void;
}

function Candidate({ id, onPick }: { id: string; onPick: (player: Settled) => void }): ReactNode {
  const t = useTranslations('ui.picker');
  const upload = useTranslations('sheets.upload');
  return (
    <Loaded query={useResource(playerById(id))}>
      {(player) => (
        <Row>
          <Button size="small" onClick={() => onPick(player)}>
            {player.displayName} ·{' '}
            {t('standing', { rating: player.rating.toFixed(0), games: player.games })}
          </Button>
          <a href={`/players/${id}`} target="_blank" rel="noreferrer">
            {upload('playerPage')}
          </a>
        </Row>
      )}
    </Loaded>
  );
}

/** Says which player a name in a file is. */
export function WhoIsWho({ upload, failure, slip, onSettle }: WhoIsWhoProps): ReactNode {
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
  const asked = names.findIndex((name, seat) => !settled[seat] && name === failure.name);
  return (
    <>
      {asked >= 0 && (
        <Stack gap="small">
          <strong>{t('who', { name: failure.name ?? '' })}</strong>
          {failure.candidates?.map((id) => (
            <Candidate key={id} id={id} onPick={(player) => onSettle(asked, player)} />
          ))}
        </Stack>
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
            <PlayerPicker
              key={seat}
              label={t('who', { name })}
              onPick={(pick) => onSettle(seat, pick)}
            />
          );
        })}
      </Disclosure>
    </>
  );
}
