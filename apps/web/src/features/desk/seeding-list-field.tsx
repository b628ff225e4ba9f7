import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Select } from '../../ui/field.js';
import { Failed } from '../../ui/states.js';
import { useTimeText } from '../../ui/time.js';
import { dotted } from '../players/index.js';
import { ratingLists } from '../rating-lists/index.js';

/** Left out where no list has been published. */
export function SeedingListField({
  value,
  disabled,
  onChange,
}: {
  value: string | null | undefined;
  disabled: boolean;
  onChange: (id: string | null) => void;
}): ReactNode {
  const t = useTranslations('desk.seeding');
  const dayText = useTimeText();
  const { data: lists = [], error, refetch } = useList(ratingLists);
  if (error) return <Failed error={error} retry={refetch} />;
  const offered = lists.map(({ id, name, asOf }) => ({
    value: id,
    label: dotted(name, dayText(asOf)),
  }));
  if (value && !lists.some(({ id }) => id === value)) offered.push({ value, label: t('chosen') });
  return (
    offered.length > 0 && (
      <Select
        label={t('label')}
        hint={t('hint')}
        value={value ?? ''}
        disabled={disabled}
        options={[{ value: '', label: t('today') }, ...offered]}
        onChange={(id) => onChange(id || null)}
      />
    )
  );
}
