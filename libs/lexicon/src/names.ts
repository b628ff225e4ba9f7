/** A club, a division, an event or a list may be called "1907". A person may not. */
export type NameKind = 'person' | 'label';

/** Embeddings, overrides and isolates: each reorders the text that follows the name, too. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/;
/** Some of these, such as the Hangul fillers, count as letters. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Why a name may not be stored, or null if it may. Names that are stored already are not asked. */
export function nameFault(name: string, kind: NameKind): string | null {
  if (DIRECTION_CONTROLS.test(name)) return 'Holds a direction override';
  const visible = name.replace(INVISIBLE, '');
  if (kind === 'person') return /\p{L}/u.test(visible) ? null : 'Holds no visible letter';
  return /[\p{L}\p{N}]/u.test(visible) ? null : 'Holds no visible letter or digit';
}
