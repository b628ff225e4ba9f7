import type { Audit } from '@istaka/contracts';
import { scorePlay } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { Board } from '../../board/board.js';
import { useLaying } from '../../board/use-laying.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row, Stack } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { BoardTyping } from './board-typing.js';
import { LastLine } from './last-line.js';
import { sceneAfter } from './line-queue.js';
import { NotationHelp } from './notation-help.js';
import { seatNames } from './seats.js';
import styles from './sheets.module.css';
import { readLine } from './typed-line.js';
import type { QueuedLines } from './use-line-queue.js';
import { WaitingLines } from './waiting-lines.js';

interface LineEntryProps {
  audit: Audit;
  queue: QueuedLines;
  children: ReactNode;
}

/** The next line of a sheet: typed whole, or laid on the board and then given its score. */
export function LineEntry({ audit, queue, children }: LineEntryProps): ReactNode {
  const t = useTranslations('sheets.line');
  const { sheet } = queue;
  const { tileSet } = sheet;
  const players = seatNames(audit);
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [tried, setTried] = useState(false);
  const [chosen, choose] = useState<number | null>(null);
  const scene = sceneAfter(sheet, chosen);
  const { board, seat } = scene;
  const laying = useLaying({ board, tileSet, rack: null, onEnter: () => field.current?.focus() });

  const lastPlay = sheet.entries.findLast(({ kind }) => kind === 'play');
  const line = readLine(text, { ...scene, laid: laying.tiles });
  const tiles = typeof line !== 'string' && line.kind === 'play' ? line.tiles : null;
  const hint = tiles ? t('worth', { score: scorePlay(board, tiles, tileSet).score }) : t('hint');
  const hasWaiting = queue.lines.length > 0;

  const submit = (): void => {
    if (hasWaiting && text === '' && laying.tiles.length === 0) return queue.resend();
    setTried(typeof line === 'string');
    if (typeof line === 'string') return;
    queue.add({ text, chosen, laid: laying.tiles });
    setText('');
    choose(null);
    laying.recall();
  };

  return (
    <div className={styles.desk}>
      <Card title={t('title', { number: sheet.entries.length + 1 })}>
        <Form onSubmit={submit}>
          <Choice
            label={t('player')}
            value={String(typeof line === 'string' ? seat : line.seat)}
            options={players.map((label, at) => ({ value: String(at), label }))}
            onChange={(value) => choose(Number(value))}
          />
          <TextField
            ref={field}
            label={t(laying.tiles.length > 0 ? 'score' : 'label')}
            placeholder={laying.tiles.length > 0 ? undefined : '8H ADET 12'}
            hint={hint}
            error={tried && typeof line === 'string' && t(`faults.${line}`)}
            value={text}
            onChange={({ target }) => setText(target.value)}
            maxLength={60}
            autoFocus
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
          <Row justify="between">
            {/* Not `busy`, which would ignore Enter. */}
            <Button type="submit" variant="primary" aria-busy={queue.isSaving}>
              {t('add')}
            </Button>
            <Button
              disabled={audit.sheet.entries.length === 0 || (hasWaiting && !queue.isSaving)}
              busy={queue.isSaving}
              onClick={() => {
                queue.strike();
                field.current?.focus();
              }}
            >
              {t('strike')}
            </Button>
          </Row>
        </Form>
        <ErrorNotice error={queue.error} />
        <WaitingLines queue={queue} players={players} />
        <LastLine audit={audit} />
        <NotationHelp />
      </Card>
      <div className={styles.board}>
        <Board
          {...laying.boardProps}
          pending={tiles ?? laying.tiles}
          last={lastPlay?.kind === 'play' ? lastPlay.tiles.map(({ square }) => square) : []}
        />
        <BoardTyping laying={laying} tileSet={tileSet} />
        {laying.overlay}
      </div>
      <Stack>{children}</Stack>
    </div>
  );
}
