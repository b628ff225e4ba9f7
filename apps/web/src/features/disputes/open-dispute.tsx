import type { OpenDispute as Filing } from '@istaka/contracts';
import { DISPUTE_KINDS, type DisputeKind } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Dialog } from '../../ui/dialog.js';
import { Select, TextArea } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Link } from '../../ui/link.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { GuestNotice, useAccount } from '../accounts/index.js';
import { isOver, useGame } from '../game/index.js';
import { replayOf } from '../games/index.js';
import { WordField } from '../rulings/index.js';
import { disputePath } from './queries.js';

interface OpenDisputeProps {
  label: string;
  /** What the form starts with. */
  word?: string;
  turn?: number | null;
}

/** A button of the game page, and the form that it opens. */
export function OpenDispute({ label, ...start }: OpenDisputeProps): ReactNode {
  const t = useTranslations('disputes.file');
  const [isOpen, setOpen] = useState(false);
  const isGuest = useAccount()?.guest;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          {isGuest ? <GuestNotice about="limit" /> : <FilingForm {...start} />}
        </Dialog>
      )}
    </>
  );
}

function FilingForm(start: Omit<OpenDisputeProps, 'label'>): ReactNode {
  const t = useTranslations('disputes');
  const { game, steps, nameAt } = useGame();
  const [kind, setKind] = useState<DisputeKind>(start.word ? 'word' : 'score');
  const [word, setWord] = useState(start.word ?? '');
  const [turn, setTurn] = useState(String(start.turn ?? ''));
  const file = useAction(
    (api, body: Filing) => api.post('/games/{id}/disputes', { path: { id: game.id }, body }),
    { refreshes: ['/disputes', replayOf(game.id)] },
  );
  if (file.data) {
    return (
      <Notice tone="success">
        {t('file.sent')} <Link href={disputePath(file.data.id)}>{t('file.see')}</Link>
      </Notice>
    );
  }

  const turns = steps.flatMap(({ turn, seat, action }) => {
    if (turn === null) return [];
    const played = action.kind === 'play' ? action.play?.words[0]?.word : undefined;
    const label = [t('turn', { turn }), nameAt(seat), played].filter(Boolean).join(' · ');
    return [{ value: String(turn), label }];
  });
  const underWay = isOver(game)
    ? []
    : [{ value: String(game.turns + 1), label: t('file.thisTurn') }];
  return (
    <Form
      onSubmit={(text) =>
        file.mutate({
          kind,
          word: kind === 'word' ? word.trim() : undefined,
          turn: Number(turn) || undefined,
          reason: text('reason'),
        })
      }
    >
      <Choice
        label={t('file.kind')}
        value={kind}
        options={DISPUTE_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        onChange={setKind}
      />
      {kind === 'word' && <WordField value={word} onChange={setWord} />}
      <Select
        label={t('file.turn')}
        value={turn}
        options={[{ value: '', label: t('file.noTurn') }, ...turns, ...underWay]}
        onChange={setTurn}
      />
      <TextArea
        label={t('file.reason')}
        hint={
          kind === 'conduct' ? t('confidential') : t(isOver(game) ? 'file.public' : 'file.private')
        }
        name="reason"
        required
        maxLength={2000}
      />
      <ErrorNotice error={file.error} />
      <Button type="submit" variant="primary" busy={file.isPending}>
        {t('file.submit')}
      </Button>
    </Form>
  );
}
