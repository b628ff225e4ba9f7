import type { Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { noteAction } from '../../api/double-clicks.js';
import { failureOf } from '../../api/failure.js';
import { useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Stack } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { labelOf } from './namesakes.js';
import styles from './player-picker.module.css';
import { playerById } from './queries.js';
import { useFactsOf } from './use-facts-of.js';

type OnPick = (player: Player) => void;

/** Someone whom a name may mean. Their page opens apart, so that a form keeps what was typed. */
export function Candidate({ player, onPick }: { player: Player; onPick?: OnPick }): ReactNode {
  const t = useTranslations('ui.picker');
  const factsOf = useFactsOf();
  return (
    <div className={styles.candidate}>
      <p>
        <a href={`/players/${player.playerId}`} target="_blank" rel="noreferrer">
          {player.displayName}
        </a>
        <Subline>{factsOf(player)}</Subline>
      </p>
      {onPick && (
        <Button
          size="small"
          aria-label={`${t('pick')}: ${labelOf(player)}`}
          onClick={() => {
            noteAction();
            onPick(player);
          }}
        >
          {t('pick')}
        </Button>
      )}
    </div>
  );
}

function CandidateById({ id, onPick }: { id: string; onPick?: OnPick }): ReactNode {
  return (
    <Loaded query={useResource(playerById(id))}>
      {(player) => <Candidate player={player} onPick={onPick} />}
    </Loaded>
  );
}

/** Those whom an `ambiguous-name` or `name-known` refusal names. */
export function Candidates({ error, onPick }: { error: unknown; onPick?: OnPick }): ReactNode {
  const { candidates = [] } = failureOf(error);
  if (candidates.length === 0) return null;
  return (
    <Stack gap="small">
      {candidates.map((id) => (
        <CandidateById key={id} id={id} onPick={onPick} />
      ))}
    </Stack>
  );
}
