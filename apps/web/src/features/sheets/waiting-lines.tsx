import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import type { TypedLine } from './line-queue.js';
import styles from './sheets.module.css';
import type { QueuedLines } from './use-line-queue.js';

function textOf({ laid, text }: TypedLine): string {
  return [...laid.map(({ square, letter }) => `${square} ${letter}`), text].join(' ').trim();
}

export function listLines(lines: readonly TypedLine[]): string {
  return lines.map(textOf).join(' · ');
}

interface WaitingLinesProps {
  queue: QueuedLines;
  players: readonly string[];
}

/** The lines that are typed but not saved. Once one has failed, they can be changed. */
export function WaitingLines({ queue, players }: WaitingLinesProps): ReactNode {
  const t = useTranslations('sheets');
  const { lines, readings, sheet } = queue;
  if (lines.length === 0) return null;
  if (queue.isSaving) {
    return (
      <small className="muted">
        {t('waiting.saving')} {listLines(lines)}
      </small>
    );
  }
  const first =
    sheet.entries.length - readings.filter((read) => typeof read !== 'string').length + 1;
  return (
    <Form onSubmit={queue.resend}>
      <p>{t('waiting.stopped')}</p>
      {lines.map((line, at) => {
        const read = readings[at] ?? 'unreadable';
        const name = typeof read === 'string' ? '?' : (players[read.seat] ?? '?');
        const isFixed = queue.inDoubt && at === 0;
        return (
          <div key={at} className={styles.waiting}>
            <TextField
              label={t('waiting.line', { number: first + at, name })}
              hint={textOf({ ...line, text: '' })}
              error={typeof read === 'string' && t(`line.faults.${read}`)}
              value={line.text}
              readOnly={isFixed}
              onChange={({ target }) => queue.change(at, target.value)}
              maxLength={60}
              autoComplete="off"
              spellCheck={false}
            />
            <IconButton
              label={t('waiting.remove', { text: textOf(line) })}
              variant="quiet"
              disabled={isFixed}
              onClick={() => queue.change(at, null)}
            >
              <X />
            </IconButton>
          </div>
        );
      })}
      <Button type="submit" variant="primary">
        {t('waiting.resend')}
      </Button>
    </Form>
  );
}
