import type { Step } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Arithmetic } from '../../board/arithmetic.js';
import { TileRow } from '../../board/tile.js';
import { Link } from '../../ui/link.js';
import { TdkLinks } from '../../ui/tdk-links.js';
import { useGame } from '../game/index.js';
import styles from './replay.module.css';
import { SettlementTable } from './settlement-table.js';
import { StepSummary } from './step-summary.js';

function Working({ step: { action, seat } }: { step: Step }): ReactNode {
  const t = useTranslations('replay');
  const { tileSet, nameAt } = useGame();
  switch (action.kind) {
    case 'play':
      return action.play ? <Arithmetic play={action.play} /> : <p>{t('misplaced')}</p>;
    case 'start':
      return (
        seat !== null && (
          <>
            <ul className={styles.draws}>
              {action.draws.map((draw, at) => (
                <li key={at}>
                  <TileRow tiles={[draw.tile]} tileSet={tileSet} /> {nameAt(draw.seat)}
                </li>
              ))}
            </ul>
            <p>{t('starter', { name: nameAt(seat) })}</p>
          </>
        )
      );
    case 'exchange':
      return (
        <div>
          <TileRow tiles={action.tiles ?? action.count} tileSet={tileSet} />
        </div>
      );
    case 'out-bonus':
    case 'rack-penalty':
      return (
        <div>
          <TileRow tiles={action.tiles} tileSet={tileSet} />
        </div>
      );
    case 'challenge':
      return (
        <>
          <p>
            <span className="word">{action.words.join(', ')}</span>
            <br />
            {t(action.valid ? 'playStands' : 'playComesOff', { name: nameAt(action.against) })}
          </p>
          <TdkLinks words={action.words} />
        </>
      );
    case 'ruling':
      return (
        <p>
          <Link href={`/disputes/${action.disputeId}`}>{t('readRuling')}</Link>
        </p>
      );
    case 'settlement':
      return <SettlementTable seats={action.seats} />;
    default:
      return null;
  }
}

/** The step on show, with its working. Screen readers hear of each new one unless it is `quiet`. */
export function StepDetail({ step, quiet }: { step: Step; quiet: boolean }): ReactNode {
  const t = useTranslations('replay');
  const { nameAt } = useGame();
  return (
    <div className={styles.detail} data-step-detail>
      <p className={styles.headline} aria-live={quiet ? 'off' : 'polite'} aria-atomic>
        <span>
          {step.seat !== null && step.action.kind !== 'start' && `${nameAt(step.seat)}: `}
          <strong>
            <StepSummary step={step} />
          </strong>
        </span>
        {step.turn !== null && <small className="muted">{t('turn', { turn: step.turn })}</small>}
      </p>
      <Working step={step} />
    </div>
  );
}
