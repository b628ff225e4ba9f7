import type { Audit } from '@istaka/contracts';
import { endingEntries, TILE_SETS, type SheetEntry } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { inputInDoubt } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Columns } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { seatNames } from './seats.js';
import { useAddEntries } from './sheet-changes.js';
import { readTiles } from './typed-line.js';

function withDeclared(entry: SheetEntry, typed: string): SheetEntry {
  if (typed === '') return entry;
  const points = Math.abs(Number(typed));
  return { ...entry, score: entry.kind === 'rack-penalty' ? 0 - points : points };
}

export function FinalRacks({ audit, onClose }: { audit: Audit; onClose: () => void }): ReactNode {
  const t = useTranslations('sheets.racks');
  const tileSet = TILE_SETS[audit.game.tileSet];
  const players = seatNames(audit);
  const [typed, setTyped] = useState(players.map(() => ''));
  const add = useAddEntries(audit, onClose);
  const racks = typed.map((text) => readTiles(text, tileSet));
  const isReady = !racks.includes(null) && racks.some((rack) => rack?.length);
  const lines = isReady ? endingEntries(racks, tileSet, audit.game.rules.outBonus) : [];
  const submit = (field: (name: string) => string): void => {
    const entries = lines.map((line) => withDeclared(line, field(`p${line.seat}`)));
    const text = JSON.stringify(entries);
    const lost = inputInDoubt(add);
    add.mutate(lost?.text === text ? lost : { text, entries, expectedVersion: audit.game.version });
  };
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="muted">{t('lead')}</p>
      <Form onSubmit={submit}>
        {players.map((name, seat) => {
          const line = lines.find((each) => each.seat === seat);
          return (
            <Columns key={seat} of="fields">
              <TextField
                label={t('rack', { name })}
                error={!racks[seat] && t('unknownLetter')}
                value={typed[seat]}
                onChange={({ target }) => setTyped(typed.with(seat, target.value))}
                maxLength={14}
                autoComplete="off"
                autoCapitalize="characters"
                spellCheck={false}
              />
              <TextField
                label={t('points', { name })}
                name={`p${seat}`}
                type="number"
                min={-999}
                max={999}
                disabled={isReady && !line}
                placeholder={String(line?.score ?? '')}
              />
            </Columns>
          );
        })}
        <ErrorNotice error={add.error} />
        <Button type="submit" variant="primary" disabled={!isReady} busy={add.isPending}>
          {t('add')}
        </Button>
      </Form>
    </Dialog>
  );
}
