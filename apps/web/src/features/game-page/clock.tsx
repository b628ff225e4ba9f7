import { useEffect, useState, type ReactNode } from 'react';
import { useGame } from '../game/index.js';
import styles from './scoreboard.module.css';
import { clockText, timeLeftMs } from './time-left.js';

const TICK_MS = 250;
const LOW_MS = 60_000;

export function Clock({ seat }: { seat: number }): ReactNode {
  const { game, skewMs } = useGame();
  const [now, setNow] = useState<number | null>(null);
  const running =
    game.rules.clock !== null &&
    game.toMove === game.seats[seat]?.playerId &&
    game.timer?.stopped === null;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  const left = timeLeftMs(game, seat, now && now + skewMs);
  if (left === null) return null;
  return (
    <span
      role="timer"
      className={styles.clock}
      data-running={running || undefined}
      data-low={left < LOW_MS || undefined}
    >
      {clockText(left)}
    </span>
  );
}
