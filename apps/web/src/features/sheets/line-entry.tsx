import type { Audit } from '@istaka/contracts';
import { EMPTY_BOARD, scorePlay, TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { inputInDoubt } from '../../api/hooks.js';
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
import { NotationHelp } from './notation-help.js';
import { nextSeat, seatNames } from './seats.js';
import { useAddEntries, useStrikeEntry } from './sheet-changes.js';
import styles from './sheets.module.css';
import { readLine } from './typed-line.js';

/** The next line of a sheet: typed whole, or laid on the board and then given its score. */
export function LineEntry({ audit, children }: { audit: Audit; children: ReactNode }): ReactNode {
  const t = useTranslations('sheets.line');
  const { game, sheet } = audit;
  const expectedVersion = game.version;
  const tileSet = TILE_SETS[game.tileSet];
  const board = sheet.rows.at(-1)?.board ?? EMPTY_BOARD;
  const players = seatNames(audit);
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [tried, setTried] = useState(false);
  const [chosen, choose] = useState<number | null>(null);
  const laying = useLaying({ board, tileSet, rack: null, onEnter: () => field.current?.focus() });
  const add = useAddEntries(audit, () => {
    choose(null);
    laying.recall();
  });
  const strike = useStrikeEntry(audit, () => field.current?.focus());

  const seat = chosen ?? nextSeat(audit);
  const lastPlay = sheet.entries.findLast(({ kind }) => kind === 'play');
  const line = readLine(text, {
    ...{ board, tileSet, seat, seats: players.length, laid: laying.tiles },
    lastPlayer: chosen ?? lastPlay?.seat ?? seat,
  });
  const tiles = typeof line !== 'string' && line.kind === 'play' ? line.tiles : null;
  const hint = tiles ? t('worth', { score: scorePlay(board, tiles, tileSet).score }) : t('hint');

  const submit = (): void => {
    if (add.isPending || strike.isPending) return;
    // A line whose answer was lost may be on the sheet by now, where its text would read as the
    // next player's. So it goes again just as it went.
    const lost = inputInDoubt(add);
    const fresh = typeof line === 'string' ? null : { text, entries: [line], expectedVersion };
    const typed = lost?.text === text ? lost : fresh;
    setTried(!typed);
    if (!typed) return;
    strike.reset();
    // Emptied at once, so that the next line can be typed while this one is on its way.
    setText('');
    add.mutate(typed, { onError: () => setText(text) });
  };

  return (
    <div className={styles.desk}>
      <Card title={t('title', { number: sheet.entries.length + 1 })}>
        <Form onSubmit={submit}>
          <Choice
            label={t('player')}
            value={String(typeof line === 'string' ? seat : line.seat)}
            options={players.map((label, at) => ({ value: String(at), label }))}
            onChange={(value) => {
              if (add.isError) add.reset();
              choose(Number(value));
            }}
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
            <Button type="submit" variant="primary" busy={add.isPending}>
              {t('add')}
            </Button>
            <Button
              disabled={sheet.entries.length === 0}
              busy={strike.isPending || add.isPending}
              onClick={() => {
                add.reset();
                strike.mutate(inputInDoubt(strike) ?? { expectedVersion });
              }}
            >
              {t('strike')}
            </Button>
          </Row>
        </Form>
        <ErrorNotice error={add.error ?? strike.error} />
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
