import type { Audit } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Columns } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { seatNames, writtenTotals } from './seats.js';
import { useDeclareResult } from './sheet-changes.js';

export function DeclareResult({
  audit,
  onClose,
}: {
  audit: Audit;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('sheets.result');
  const players = seatNames(audit);
  const totals = writtenTotals(audit);
  const declare = useDeclareResult(audit, onClose);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="muted">{t('lead')}</p>
      <Form
        onSubmit={(text) =>
          declare.mutate({
            declared: players.map((_, seat) => Number(text(`total${seat}`))),
            playedOn: text('playedOn') || undefined,
          })
        }
      >
        <Columns of="fields">
          {players.map((name, seat) => (
            <TextField
              key={seat}
              label={name}
              hint={t('computed', { score: audit.sheet.computedTotals[seat] ?? 0 })}
              name={`total${seat}`}
              type="number"
              min={-9999}
              max={9999}
              required
              defaultValue={totals[seat]}
            />
          ))}
        </Columns>
        <TextField label={t('playedOn')} hint={t('today')} name="playedOn" type="date" />
        <ErrorNotice error={declare.error} />
        <Button type="submit" variant="primary" busy={declare.isPending}>
          {t('declare')}
        </Button>
      </Form>
    </Dialog>
  );
}
