'use client';

import type { Player, StartRecording } from '@istaka/contracts';
import { OUT_BONUS_RULES, PRESETS } from '@istaka/rules';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button, IconButton } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox } from '../../ui/field.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { useAccount } from '../accounts/index.js';
import {
  Candidates,
  choiceOf,
  PlayerPicker,
  seatOf,
  settled,
  TypedPlayer,
  type Seated,
} from '../players/index.js';

const MAX_PLAYERS = 4;

export function StartSheet(): ReactNode {
  const t = useTranslations('sheets.start');
  const router = useRouter();
  const me = useAccount()?.playerId;
  const [seated, setSeated] = useState<readonly Seated[]>([]);
  const [rated, setRated] = useState(true);
  const [outBonus, setOutBonus] = useState(PRESETS.tournament.outBonus);
  const start = useAction((api, body: StartRecording) => api.post('/recorded-games', { body }), {
    refreshes: ['/games'],
    onSuccess: ({ id }) => router.push(`/games/${id}/sheet`),
  });
  const isFull = seated.length === MAX_PLAYERS;
  const canSit = ({ playerId }: Player): boolean =>
    playerId !== me && !seated.some((each) => each.playerId === playerId);
  const change = (next: readonly Seated[]): void => {
    setSeated(next);
    start.reset();
  };
  const add = (seat: Seated): void => change([...seated, seat]);
  const submit = (): void =>
    start.mutate({
      players: seated.map(choiceOf),
      rated,
      // The clock is on the table, not here.
      rules: { preset: 'tournament', clock: null, outBonus },
    });

  return (
    <Card title={t('title')}>
      <PlayerPicker
        label={t('pick')}
        disabled={isFull}
        accepts={canSit}
        onPick={(player) => add(seatOf(player))}
      />
      <TypedPlayer disabled={isFull} accepts={canSit} onAdd={add} />
      {seated.map(({ name }, seat) => (
        <Row key={seat} justify="between">
          <strong>
            {seat + 1}. {name}
          </strong>
          <IconButton
            label={t('remove', { name })}
            size="small"
            variant="quiet"
            onClick={() => change(seated.toSpliced(seat, 1))}
          >
            <X />
          </IconButton>
        </Row>
      ))}
      {seated.length < 2 && <p className="muted">{t('order')}</p>}
      <Choice
        label={t('outBonus')}
        value={outBonus}
        options={OUT_BONUS_RULES.map((value) => ({ value, label: t(value) }))}
        onChange={setOutBonus}
      />
      <Checkbox label={t('rated')} checked={rated} onChange={() => setRated(!rated)} />
      <ErrorNotice error={start.error} />
      <Candidates
        error={start.error}
        onPick={(player) => change(settled(seated, start.error, player))}
      />
      <Button
        variant="primary"
        disabled={seated.length < 2}
        busy={start.isPending || start.isSuccess}
        onClick={submit}
      >
        {t('submit')}
      </Button>
    </Card>
  );
}
