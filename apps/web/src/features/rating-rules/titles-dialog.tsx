import type { Title } from '@istaka/contracts';
import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Select, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { NumberField } from '../../ui/number-field.js';
import { POOLS_AND_ALL } from '../rankings/index.js';
import { MAX_GAMES_NEEDED, MAX_RATING, MAX_TITLES } from './limits.js';
import { ABOUT_RATINGS, titles } from './queries.js';

const NEW_TITLE: Title = { name: '', rating: 1800, minimumGames: 30, pool: null };

export function TitlesDialog({
  stored,
  onClose,
}: {
  stored: Title[];
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const [edited, setEdited] = useState(stored);
  const save = useAction((api) => api.put('/titles', { body: { titles: edited } }), {
    refreshes: [titles, ...ABOUT_RATINGS],
    onSuccess: onClose,
  });
  return (
    <Dialog title={t('ratingRules.titles.edit')} onClose={onClose}>
      <Form onSubmit={() => save.mutate()}>
        {edited.map((title, at) => (
          <TitleFields
            key={at}
            title={title}
            onChange={(change) => setEdited(edited.with(at, { ...title, ...change }))}
            onRemove={() => setEdited(edited.toSpliced(at, 1))}
          />
        ))}
        <Row>
          <Button
            disabled={edited.length >= MAX_TITLES}
            onClick={() => setEdited([...edited, NEW_TITLE])}
          >
            <Plus /> {t('ratingRules.titles.add')}
          </Button>
        </Row>
        <ErrorNotice error={save.error} />
        <Row justify="end">
          <Button onClick={onClose}>{t('ui.cancel')}</Button>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {t('ui.save')}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

interface FieldsProps {
  title: Title;
  onChange: (change: Partial<Title>) => void;
  onRemove: () => void;
}

function TitleFields({ title, onChange, onRemove }: FieldsProps): ReactNode {
  const t = useTranslations('ratingRules.titles');
  const words = useTranslations('rankings');
  return (
    <Card>
      <Columns of="fields">
        <TextField
          label={t('name')}
          required
          maxLength={30}
          value={title.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
        <Select
          label={words('pool')}
          value={title.pool ?? 'all'}
          options={POOLS_AND_ALL.map((value) => ({ value, label: words(`pools.${value}`) }))}
          onChange={(pool) => onChange({ pool: pool === 'all' ? null : pool })}
        />
        <NumberField
          label={t('rating')}
          min={1}
          max={MAX_RATING}
          value={title.rating}
          onChange={(rating) => onChange({ rating })}
        />
        <NumberField
          label={t('minimumGames')}
          min={0}
          max={MAX_GAMES_NEEDED}
          value={title.minimumGames}
          onChange={(minimumGames) => onChange({ minimumGames })}
        />
      </Columns>
      <Row justify="end">
        <Button size="small" aria-label={`${t('remove')}: ${title.name}`} onClick={onRemove}>
          {t('remove')}
        </Button>
      </Row>
    </Card>
  );
}
