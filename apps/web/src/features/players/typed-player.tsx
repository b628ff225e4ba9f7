'use client';

import type { Player } from '@istaka/contracts';
import { nameKey } from '@istaka/lexicon';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Candidate } from './candidates.js';
import styles from './player-picker.module.css';
import { seatOf, type Seated } from './seats.js';

interface TypedPlayerProps {
  disabled: boolean;
  /** Which of the known players to offer. */
  accepts: (player: Player) => boolean;
  onAdd: (seat: Seated) => void;
}

/** Seats someone by a typed name. Whoever a search for it finds is offered before anyone new. */
export function TypedPlayer({ disabled, accepts, onAdd }: TypedPlayerProps): ReactNode {
  const t = useTranslations('ui.typed');
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const add = (seat: Seated): void => {
    onAdd(seat);
    setTyped('');
  };
  const find = useAction(
    async (api, search: string) => {
      const { items } = await api.get('/players', { query: { search, similar: true, limit: 20 } });
      return items.filter(({ erased }) => !erased);
    },
    {
      onSuccess: ([hit, another]) => {
        if (!hit) add({ name });
        else if (!another && accepts(hit) && nameKey(hit.displayName) === nameKey(name))
          add(seatOf(hit));
      },
    },
  );
  // Sent as a name, a namesake would be taken for the player who has it.
  const create = useAction(
    async (api, displayName: string) => {
      const { playerId } = await api.post('/players', { body: { displayName, namesake: true } });
      return api.get('/players/{id}', { path: { id: playerId } });
    },
    { refreshes: ['/players'], onSuccess: (player) => add(seatOf(player)) },
  );
  const hits = !disabled && find.variables === name ? find.data : undefined;
  return (
    <Form onSubmit={() => find.mutate(name)}>
      <div className={styles.typed}>
        <TextField
          label={t('label')}
          required
          pattern=".*\S.*"
          maxLength={80}
          autoComplete="off"
          disabled={disabled}
          readOnly={find.isPending}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            find.reset();
            create.reset();
          }}
        />
        <Button type="submit" disabled={disabled} busy={find.isPending}>
          {t('add')}
        </Button>
      </div>
      {hits && (
        <>
          <Notice tone="warning">{t('ask', { name })}</Notice>
          {hits.map((hit) => (
            <Candidate
              key={hit.playerId}
              player={hit}
              onPick={accepts(hit) ? () => add(seatOf(hit)) : undefined}
            />
          ))}
          <Row>
            <Button busy={create.isPending} onClick={() => create.mutate(name)}>
              {t('someoneNew')}
            </Button>
          </Row>
        </>
      )}
      <ErrorNotice error={find.error ?? create.error} />
    </Form>
  );
}
