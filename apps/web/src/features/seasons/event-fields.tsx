import type { ConfigureSeason, Season } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Row, Stack } from '../../ui/layout.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { tournaments } from '../tournaments/index.js';

type Events = ConfigureSeason['events'];

interface EventFieldsProps {
  /** Those that the season has, which the lists may not show. */
  known: Season['events'];
  events: Events;
  onChange: (events: Events) => void;
}

/** Ticks the tournaments of a season: its own, the visitor's, and all that are listed. */
export function EventFields({ known, events, onChange }: EventFieldsProps): ReactNode {
  const t = useTranslations('seasons');
  const listed = useList(tournaments({ limit: 20 }));
  const own = useList(tournaments({ mine: true, limit: 20 })).data ?? [];
  const all = [
    ...known.map((event) => ({ ...event, id: event.tournamentId ?? '' })),
    ...own,
    ...(listed.data ?? []),
  ];
  const offered = new Map(
    all.map(({ id, name, startsOn }) => [id, { name: name ?? '', startsOn }]),
  );
  const rows = [...offered].map(([tournamentId, { name, startsOn }]) => {
    const at = events.findIndex((event) => event.tournamentId === tournamentId);
    const weight = events[at]?.weight;
    return (
      <Row key={tournamentId} justify="between">
        <Checkbox
          label={name}
          hint={<Time value={startsOn} />}
          checked={at >= 0}
          onChange={() =>
            onChange(at >= 0 ? events.toSpliced(at, 1) : [...events, { tournamentId, weight: 1 }])
          }
        />
        {weight !== undefined && (
          <TextField
            label={t('form.weight', { name })}
            type="number"
            required
            min={0.1}
            max={100}
            step="any"
            defaultValue={weight}
            onChange={({ target }) =>
              onChange(events.with(at, { tournamentId, weight: target.valueAsNumber }))
            }
          />
        )}
      </Row>
    );
  });
  return (
    <Stack gap="small">
      <h3>{t('events')}</h3>
      {rows}
      {(listed.hasNextPage || listed.error) && (
        <Paged list={listed} empty={null}>
          {() => null}
        </Paged>
      )}
    </Stack>
  );
}
