'use client';

import type { ClubResult, Player } from '@istaka/contracts';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction } from '../../api/hooks.js';
import { Button, IconButton } from '../../ui/button.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { NumberField } from '../../ui/number-field.js';
import { gamePath } from '../games/index.js';
import {
  Candidates,
  choiceOf,
  PlayerPicker,
  seatOf,
  settled,
  TypedPlayer,
  type Seated,
} from '../players/index.js';
import styles from './desk.module.css';

interface Seat extends Seated {
  readonly score: number;
}

const MOST_SEATS = 4;

export function ClubResultForm({ today }: { today: string }): ReactNode {
  const t = useTranslations('desk.club');
  const [seats, setSeats] = useState<readonly Seat[]>([]);
  const record = useAction((api, body: ClubResult) => api.post('/results', { body }), {
    refreshes: ['/games', '/leaderboard'],
    onSuccess: () => setSeats([]),
  });
  const change = (next: readonly Seat[]): void => {
    setSeats(next);
    record.reset();
  };
  const add = (seat: Seated): void => change([...seats, { ...seat, score: NaN }]);
  const canSit = ({ playerId }: Player): boolean =>
    !seats.some((seat) => seat.playerId === playerId);
  const isFull = seats.length >= MOST_SEATS;
  const { code, gameId: twin } = failureOf(record.error);
  const isRepeat = code === 'already-recorded';
  // Scores are queried first, so a repeat's have been accepted.
  const confirmed = code === 'unlikely-score' || isRepeat;
  const submit = (text: (name: string) => string): void =>
    record.mutate({
      players: seats.map(choiceOf),
      scores: seats.map(({ score }) => score),
      rated: text('rated') !== '',
      playedOn: text('playedOn'),
      confirmed,
      ifRepeated: isRepeat ? 'count' : 'refuse',
    });
  return (
    <Card title={t('new')}>
      <Columns>
        <PlayerPicker
          label={t('pick')}
          disabled={isFull}
          accepts={canSit}
          onPick={(player) => add(seatOf(player))}
        />
        <TypedPlayer disabled={isFull} accepts={canSit} onAdd={add} />
      </Columns>
      <Form onSubmit={submit}>
        {seats.map((seat, at) => (
          <div key={at} className={styles.entry}>
            <NumberField
              label={t('score', { name: seat.name })}
              value={seat.score}
              min={-9999}
              max={9999}
              onChange={(score) => change(seats.with(at, { ...seat, score }))}
            />
            <IconButton
              label={t('remove', { name: seat.name })}
              onClick={() => change(seats.toSpliced(at, 1))}
            >
              <X />
            </IconButton>
          </div>
        ))}
        <TextField
          label={t('playedOn')}
          name="playedOn"
          type="date"
          required
          max={today}
          defaultValue={today}
          onChange={record.reset}
        />
        <Checkbox label={t('rated')} name="rated" defaultChecked />
        {isRepeat && twin ? (
          <Notice tone="warning">
            {t('repeat')}{' '}
            <a href={gamePath(twin)} target="_blank" rel="noreferrer">
              {t('openTwin')}
            </a>
          </Notice>
        ) : (
          <ErrorNotice error={record.error} />
        )}
        <Candidates
          error={record.error}
          onPick={(player) => change(settled(seats, record.error, player))}
        />
        {record.isSuccess && <Notice tone="success">{t('recorded')}</Notice>}
        <Row>
          <Button
            type="submit"
            variant="primary"
            disabled={seats.length < 2}
            busy={record.isPending}
          >
            {t(isRepeat ? 'recordAnother' : confirmed ? 'confirm' : 'record')}
          </Button>
          {seats.length < 2 && <small className="muted">{t('playersFirst')}</small>}
        </Row>
      </Form>
    </Card>
  );
}
