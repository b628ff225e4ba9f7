import type { TileSet } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { KeyboardHelp } from '../../board/keyboard-help.js';
import { LetterPad } from '../../board/letter-pad.js';
import type { TileLaying } from '../../board/use-laying.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/field.js';
import { Row } from '../../ui/layout.js';

/** Letters to tap once a square is chosen, for a screen without a keyboard. */
export function BoardTyping({
  laying,
  tileSet,
}: {
  laying: TileLaying;
  tileSet: TileSet;
}): ReactNode {
  const t = useTranslations('sheets.line');
  const [blank, setBlank] = useState(false);
  if (!laying.boardProps.input?.cursor) return <small className="muted">{t('onBoard')}</small>;
  const lay = (letter: string): void => {
    laying.type(letter, blank);
    setBlank(false);
  };
  return (
    <>
      <LetterPad tileSet={tileSet} blank={blank} onPick={lay} />
      <Row justify="between">
        <Checkbox label={t('blank')} checked={blank} onChange={() => setBlank(!blank)} />
        <Button size="small" onClick={laying.undo}>
          {t('undo')}
        </Button>
      </Row>
      <KeyboardHelp />
    </>
  );
}
