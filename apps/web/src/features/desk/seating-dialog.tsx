import type { RoundSeating } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import styles from '../../ui/bullets.module.css';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { TextArea, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { useEntrantName } from './context.js';
import { numbersIn, tablesIn } from './typed-numbers.js';

interface SeatingDialogProps {
  title: string;
  hint: string;
  initial: RoundSeating;
  busy: boolean;
  onSave: (seating: RoundSeating) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A seating typed as entrant numbers, with the names shown as they are typed. */
export function SeatingDialog({
  title,
  hint,
  initial,
  busy,
  onSave,
  onClose,
  children,
}: SeatingDialogProps): ReactNode {
  const t = useTranslations('desk.seating');
  const words = useTranslations('tournaments');
  const name = useEntrantName();
  const [text, setText] = useState({
    tables: initial.tables.map((table) => table.join(' ')).join('\n'),
    byes: initial.byes.join(' '),
    resting: initial.resting.join(' '),
  });
  const [tables, byes, resting] = [
    tablesIn(text.tables),
    numbersIn(text.byes),
    numbersIn(text.resting),
  ];
  const seating = tables && byes && resting && { tables, byes, resting };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => seating && onSave(seating)}>
        <TextArea
          label={t('tables')}
          hint={hint}
          rows={5}
          value={text.tables}
          onChange={({ target }) => setText({ ...text, tables: target.value })}
        />
        {tables ? (
          <ul className={styles.list}>
            {tables.map((table, at) => (
              <li key={at}>{table.map(name).join(' – ')}</li>
            ))}
          </ul>
        ) : (
          <p className="muted">{t('unreadable')}</p>
        )}
        <TextField
          label={words('bye')}
          hint={byes?.map(name).join(', ')}
          error={!byes && t('numbersOnly')}
          value={text.byes}
          onChange={({ target }) => setText({ ...text, byes: target.value })}
        />
        <TextField
          label={words('resting')}
          hint={resting?.map(name).join(', ')}
          error={!resting && t('numbersOnly')}
          value={text.resting}
          onChange={({ target }) => setText({ ...text, resting: target.value })}
        />
        {children}
        <Row justify="end">
          <Button type="submit" variant="primary" disabled={!seating} busy={busy}>
            {t('save')}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
