'use client';

import type { Player } from '@istaka/contracts';
import { useCombobox } from 'downshift';
import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { noteAction } from '../../api/double-clicks.js';
import { useList } from '../../api/hooks.js';
import fields from '../../ui/field.module.css';
import { ErrorNotice } from '../../ui/notice.js';
import { useSettled } from '../../ui/use-settled.js';
import styles from './player-picker.module.css';
import { playersMatching } from './queries.js';
import { useFactsOf } from './use-facts-of.js';

/** The last option while there are more matches, so that the arrow keys reach it too. */
const MORE = 'more';
type Option = Player | typeof MORE;

interface PlayerPickerProps {
  label: string;
  onPick: (player: Player) => void;
  /** Which of the matches to offer. */
  accepts?: (player: Player) => boolean;
  disabled?: boolean;
}

/** Finds a player by name or number. It empties itself after each pick: the caller shows who was chosen. */
export function PlayerPicker({
  label,
  onPick,
  accepts = () => true,
  disabled,
}: PlayerPickerProps): ReactNode {
  const t = useTranslations('ui');
  const factsOf = useFactsOf();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const matches = useList(playersMatching(search), { enabled: search !== '' });
  const found = typed.trim() && search ? (matches.data ?? []) : [];
  const players = found.filter((player) => !player.erased && accepts(player));
  const hasMore = found.length > 0 && matches.hasNextPage && !matches.isPlaceholderData;
  const options: Option[] = hasMore ? [...players, MORE] : players;
  const box = useCombobox<Option>({
    id: useId(),
    items: options,
    inputValue: typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: () => '',
    // The list stays open, and the first of the new matches arrives under the highlight.
    stateReducer: (_, { type, changes }) =>
      changes.selectedItem === MORE && type !== useCombobox.stateChangeTypes.InputBlur
        ? { ...changes, isOpen: true, highlightedIndex: players.length }
        : changes,
    onSelectedItemChange: ({ selectedItem }) => {
      if (selectedItem === MORE) return void matches.fetchNextPage({ cancelRefetch: false });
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
        placeholder={t('picker.placeholder')}
        maxLength={80}
      />
      <div className={styles.popup} hidden={!open}>
        <ul {...box.getMenuProps()} hidden={options.length === 0}>
          {options.map((option, index) => (
            <li
              key={option === MORE ? MORE : option.playerId}
              // A double tap on "more" must not pick whoever has come to lie under it.
              {...box.getItemProps({ item: option, index, onClick: noteAction })}
              data-highlighted={index === box.highlightedIndex}
            >
              {option === MORE ? (
                <span className={styles.more}>
                  {t(matches.isFetchingNextPage ? 'loading' : 'more')}
                </span>
              ) : (
                <>
                  {option.displayName} <small>{factsOf(option)}</small>
                </>
              )}
            </li>
          ))}
        </ul>
        <ErrorNotice error={matches.error} />
        {options.length === 0 && !matches.error && (
          <p role="status">{t(searching ? 'picker.searching' : 'picker.nobody')}</p>
        )}
      </div>
    </div>
  );
}
