import type { ConfigureSeason, Season } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Select, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { NumberField, OptionalNumberField } from '../../ui/number-field.js';
import { EventFields } from './event-fields.js';
import { seasons } from './queries.js';

/** Numbers with spaces between. A comma in one is its decimal mark. */
const POINTS = String.raw`\s*\d+([.,]\d+)?(\s+\d+([.,]\d+)?)*\s*`;

function DeleteSeason({ id }: { id: string }): ReactNode {
  const t = useTranslations('seasons.form');
  const router = useRouter();
  const [isAsking, setAsking] = useState(false);
  const remove = useAction((api) => api.delete('/seasons/{id}', { path: { id } }), {
    onSuccess: () => router.push('/seasons'),
  });
  return (
    <>
      <Button variant="quiet" onClick={() => setAsking(true)}>
        {t('remove')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('remove')}
          confirmLabel={t('remove')}
          busy={remove.isPending || remove.isSuccess}
          onConfirm={() => remove.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('removeAbout')}</p>
          <ErrorNotice error={remove.error} />
        </ConfirmDialog>
      )}
    </>
  );
}

export function SeasonForm({ season }: { season: Season }): ReactNode {
  const t = useTranslations('seasons.form');
  const { id, players, mayChange, events, ...rules } = season;
  const chosen = events.flatMap(({ tournamentId, weight }) =>
    tournamentId ? { tournamentId, weight } : [],
  );
  const [value, setValue] = useState<ConfigureSeason>({ ...rules, events: chosen });
  const save = useAction(
    (api, body: ConfigureSeason) => api.put('/seasons/{id}', { path: { id }, body }),
    { refreshes: [seasons] },
  );
  const set = (changes: Partial<ConfigureSeason>): void => {
    save.reset();
    setValue({ ...value, ...changes });
  };
  const submit = (text: (name: string) => string): void => {
    const points = text('points').trim().replaceAll(',', '.').split(/\s+/).map(Number);
    save.mutate({ ...value, name: text('name'), points });
  };
  return (
    <Card title={t('change')}>
      <Form onSubmit={submit}>
        <TextField
          label={t('name')}
          name="name"
          required
          maxLength={80}
          defaultValue={rules.name}
        />
        <EventFields
          known={events}
          events={value.events}
          onChange={(changed) => set({ events: changed })}
        />
        <TextField
          label={t('points')}
          hint={t('pointsHint')}
          name="points"
          required
          pattern={POINTS}
          defaultValue={rules.points.join(' ')}
        />
        <Columns of="fields">
          <NumberField
            label={t('otherPoints')}
            min={0}
            max={100_000}
            value={value.otherPoints}
            onChange={(otherPoints) => set({ otherPoints })}
          />
          <OptionalNumberField
            label={t('bestOf')}
            hint={t('bestOfHint')}
            min={1}
            max={100}
            value={value.bestOf}
            onChange={(bestOf) => set({ bestOf })}
          />
          <NumberField
            label={t('qualifiers')}
            min={0}
            max={5000}
            value={value.qualifiers}
            onChange={(qualifiers) => set({ qualifiers })}
          />
          <NumberField
            label={t('minEvents')}
            min={0}
            max={100}
            value={value.minEvents}
            onChange={(minEvents) => set({ minEvents })}
          />
          <Select
            label={t('divisions')}
            value={value.divisions}
            options={[
              { value: 'in-order', label: t('inOrder') },
              { value: 'each', label: t('each') },
            ]}
            onChange={(divisions) => set({ divisions })}
          />
        </Columns>
        <ErrorNotice error={save.error} />
        {save.isSuccess && <Notice tone="success">{t('saved')}</Notice>}
        <Row justify="between">
          <Button type="submit" variant="primary" busy={save.isPending}>
            {t('save')}
          </Button>
          <DeleteSeason id={id} />
        </Row>
      </Form>
    </Card>
  );
}
