import type { Player, Reassignment } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Chosen, PlayerPicker } from '../players/index.js';

const ROUTES = {
  game: '/games/{id}/reassignment',
  import: '/results/imports/{id}/reassignment',
  tournament: '/tournaments/{id}/reassignment',
} as const;

export interface ReassignProps {
  scope: keyof typeof ROUTES;
  /** Of the game, the import or the tournament. */
  id: string;
  /** Those who may be the wrong person. */
  people: readonly { playerId: string; name: string }[];
}

export function ReassignDialog({
  scope,
  id,
  people,
  onClose,
}: ReassignProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('reassignments');
  const [from, setFrom] = useState(people[0]?.playerId ?? '');
  const [who, setWho] = useState<'known' | 'new'>('known');
  const [picked, setPicked] = useState<Player>();
  const move = useAction(
    (api, body: Reassignment) => api.post(ROUTES[scope], { path: { id }, body }),
    { refreshes: ['/games', '/players', '/leaderboard', '/tournaments', '/results/imports'] },
  );

  if (move.data) {
    const { playerId, moved, remaining, unmovable } = move.data;
    const moveRest = (): void => move.mutate({ ...move.variables, to: { playerId } });
    return (
      <Dialog title={t(`ask.${scope}`)} onClose={onClose}>
        <Notice tone="success" action={<Link href={`/players/${playerId}`}>{t('profile')}</Link>}>
          {t('moved', { count: moved })}
        </Notice>
        {unmovable > 0 && <Notice tone="warning">{t('unmovable', { count: unmovable })}</Notice>}
        {remaining > 0 && (
          <Button variant="primary" onClick={moveRest}>
            {t('moveRest', { count: remaining })}
          </Button>
        )}
      </Dialog>
    );
  }

  const submit = (text: (name: string) => string): void => {
    const to = who === 'new' ? { newName: text('name') } : picked && { playerId: picked.playerId };
    if (to) move.mutate({ from, to, reason: text('reason') });
  };
  const name = people.find(({ playerId }) => playerId === from)?.name ?? '';
  return (
    <Dialog title={t(`ask.${scope}`)} onClose={onClose}>
      {people.length > 1 && (
        <Choice
          label={t('wrong')}
          value={from}
          options={people.map((person) => ({ value: person.playerId, label: person.name }))}
          onChange={setFrom}
        />
      )}
      <p>{t(`about.${scope}`, { name })}</p>
      <Choice
        label={t('right')}
        value={who}
        options={[
          { value: 'known', label: t('known') },
          { value: 'new', label: t('new') },
        ]}
        onChange={setWho}
      />
      {who === 'known' && (
        <>
          <PlayerPicker
            label={t('pick')}
            accepts={({ playerId }) => !people.some((person) => person.playerId === playerId)}
            onPick={setPicked}
          />
          <Chosen player={picked} />
        </>
      )}
      <Form onSubmit={submit}>
        {who === 'new' && (
          <TextField
            key={from}
            label={t('name')}
            name="name"
            required
            maxLength={80}
            defaultValue={name}
          />
        )}
        <TextField
          label={t('reason')}
          hint={t('reasonIsPublic')}
          name="reason"
          required
          maxLength={2000}
        />
        <ErrorNotice error={move.error} />
        <Row justify="end">
          <Button
            type="submit"
            variant="primary"
            disabled={who === 'known' && !picked}
            busy={move.isPending}
          >
            {t('move')}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
