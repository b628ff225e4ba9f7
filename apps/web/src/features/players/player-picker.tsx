'use client';

import type { Player } from '@istaka/contracts';
import { useCombobox } from 'downshift';
import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import fields from '../../ui/field.module.css';
import { ErrorNotice } from '../../ui/notice.js';
import { useSettled } from '../../ui/use-settled.js';
import styles from './player-picker.module.css';
import { playersMatching } from './queries.js';

interface PlayerPickerProps {
  label: string;
  onPick: (player: Player) => void;
  /** Which of the matches to offer. */
  accepts?: (player: Player) => boolean;
  disabled?: boolean;
}

/** Finds a player by name. It empties itself after each pick: the caller shows who was chosen. */
export function PlayerPicker({
  label,
  onPick,
  accepts = () => true,
  disabled,
}: PlayerPickerProps): ReactNode {
  const t = useTranslations('ui.picker');
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const matches = useList(playersMatching(search), { enabled: search !== '' });
  const players = typed.trim() && search ? (matches.data ?? []).filter(accepts) : [];
  const box = useCombobox<Player>({
    id: useId(),
    items: players,
    inputValue: typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: () => '',
    onSelectedItemChange: ({ selectedItem }) => {
      setTyped('');
      if (selectedItem) onPick(selectedItem);
    },
  });
  const searching = matches.isFetching || search !== typed.trim();
  const open = box.isOpen && typed.trim() !== '';

  return (
    <div className={`${fields.field} ${styles.picker}`}>
      <label {...box.getLabelProps()} className={fields.label}>
        {label}
      </label>
      <input
        {...box.getInputProps({
          disabled,
          onChange: (event) => setTyped(event.currentTarget.value),
        })}
        className={fields.control}
        placeholder={t('placeholder')}
        maxLength={80}
      />
      <div className={styles.popup} hidden={!open}>
        <ul {...box.getMenuProps()} hidden={players.length === 0}>
          {players.map((player, index) => (
            <li
              key={player.playerId}
              {...box.getItemProps({ item: player, index })}
              data-highlighted={index === box.highlightedIndex}
            >
              {player.displayName}
              <small>
                {t('standing', { rating: player.rating.toFixed(0), games: player.games })}
              </small>
            </li>
          ))}
        </ul>
        <ErrorNotice error={matches.error} />
        {players.length === 0 && !matches.error && (
          <p role="status">{t(searching ? 'searching' : 'nobody')}</p>
        )}
      </div>
    </div>
  );
}
