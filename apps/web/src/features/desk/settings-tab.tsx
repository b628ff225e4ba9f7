import type { Staff } from '@istaka/contracts';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { Button } from '../../ui/button.js';
import { Card, Columns, Row, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { nameOf, PlayerPicker } from '../players/index.js';
import { TournamentPool } from '../rating-rules/index.js';
import type { Configuration } from './configuration.js';
import { useDeskAction, useTournament } from './context.js';
import { DeskError } from './desk-error.js';
import { SettingsForm } from './settings-form.js';

export function SettingsTab(): ReactNode {
  const t = useTranslations('desk.settings');
  const { id, name, venue, unlisted, settings, divisions, may } = useTournament();
  const save = useDeskAction((api, body: Configuration, path) =>
    api.put('/tournaments/{id}/settings', { path, body }),
  );
  if (!may.direct) return <Notice>{t('directorOnly')}</Notice>;
  const initial = {
    ...settings,
    name,
    venue,
    unlisted,
    divisions: divisions.map((each) => each.name),
  };
  const roundsPaired = Math.min(
    settings.rounds.length,
    Math.max(...divisions.map(({ rounds }) => rounds.length)),
  );
  return (
    <>
      <StaffCard />
      <TournamentPool id={id} />
      <SettingsForm initial={initial} roundsPaired={roundsPaired} onSubmit={save.mutate}>
        <DeskError
          error={save.error}
          action={failureOf(save.error).reason === 'divisions' && t('divisionInUse')}
        />
        {save.isSuccess && <Notice tone="success">{t('saved')}</Notice>}
        <Row>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {t('save')}
          </Button>
          {roundsPaired === 0 && <small className="muted">{t('freezes')}</small>}
        </Row>
      </SettingsForm>
    </>
  );
}

function StaffCard(): ReactNode {
  const t = useTranslations('desk.staff');
  const { staff, names } = useTournament();
  const save = useDeskAction((api, body: Staff, path) =>
    api.put('/tournaments/{id}/staff', { path, body }),
  );
  return (
    <Card title={t('title')}>
      <p className="muted">{t('hint')}</p>
      <Columns>
        {(['assistants', 'referees'] as const).map((post) => (
          <Stack gap="small" key={post}>
            <PlayerPicker
              label={t(post)}
              accepts={({ playerId, hasAccount }) => hasAccount && !staff[post].includes(playerId)}
              onPick={({ playerId }) =>
                save.mutate({ ...staff, [post]: [...staff[post], playerId] })
              }
            />
            <Row>
              {staff[post].map((id) => (
                <Button
                  key={id}
                  size="small"
                  aria-label={t('remove', { name: nameOf(names, id) })}
                  onClick={() =>
                    save.mutate({ ...staff, [post]: staff[post].filter((other) => other !== id) })
                  }
                >
                  {nameOf(names, id)}
                  <X />
                </Button>
              ))}
            </Row>
          </Stack>
        ))}
      </Columns>
      <DeskError error={save.error} />
    </Card>
  );
}
