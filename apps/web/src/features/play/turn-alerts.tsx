import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Checkbox } from '../../ui/field.js';
import { Stack } from '../../ui/layout.js';
import { useLocalSwitch } from '../../ui/use-local-switch.js';
import { isOver, useGame } from '../game/index.js';
import { chime, chimeOnce, wakeAudioOnPress } from './chime.js';

const SOUND = 'turn-sound';
const TITLE = 'turn-title';

function markTitle(mark: string): () => void {
  const apply = (): void => {
    if (document.title && !document.title.startsWith(mark)) document.title = mark + document.title;
  };
  // Next writes the title late, and again whenever it refreshes the page.
  const observer = new MutationObserver(apply);
  observer.observe(document.head, { subtree: true, childList: true, characterData: true });
  apply();
  return () => {
    observer.disconnect();
    if (document.title.startsWith(mark)) document.title = document.title.slice(mark.length);
  };
}

/** Calls a player back to the game: by the tab's title, and by a sound as their turn begins. */
export function useTurnAlerts(): void {
  const t = useTranslations('play');
  const { game, mySeat } = useGame();
  const [wantsSound] = useLocalSwitch(SOUND);
  const [wantsTitle] = useLocalSwitch(TITLE);
  const me = game.seats[mySeat ?? -1]?.playerId;
  const myTurn = game.toMove === me;

  const mark = myTurn && wantsTitle ? `● ${t('yourTurn')} · ` : null;
  useEffect(() => (mark ? markTitle(mark) : undefined), [mark]);

  const maySound = wantsSound && mySeat !== null && !isOver(game);
  useEffect(() => (maySound ? wakeAudioOnPress() : undefined), [maySound]);

  // The last opponent's coming starts the clock of a player who may have looked away.
  const awaitsOthers = game.opening?.awaited.some((id) => id !== me) ?? false;
  const turn = myTurn ? `${game.id} ${game.turns} ${awaitsOthers}` : null;
  const knownTurn = useRef(turn);
  useEffect(() => {
    if (turn && turn !== knownTurn.current && maySound) chimeOnce(turn);
    knownTurn.current = turn;
  }, [turn, maySound]);
}

export function TurnAlertSwitches(): ReactNode {
  const t = useTranslations('play.alerts');
  const [wantsSound, setSound] = useLocalSwitch(SOUND);
  const [wantsTitle, setTitle] = useLocalSwitch(TITLE);
  return (
    <Stack gap="small">
      <Checkbox
        label={t('sound')}
        checked={wantsSound}
        onChange={({ target }) => {
          setSound(target.checked);
          if (target.checked) chime();
        }}
      />
      <Checkbox
        label={t('title')}
        checked={wantsTitle}
        onChange={({ target }) => setTitle(target.checked)}
      />
    </Stack>
  );
}
