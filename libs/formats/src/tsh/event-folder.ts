import { decodeText, normalForm } from '@istaka/lexicon';
import { strToU8 } from 'fflate';

/** A file in a zip. */
export interface Member {
  /** As the zip has it. */
  readonly entry: string;
  /** With plain slashes, and its letters as they were meant. */
  readonly path: string;
}

const CONFIG = /(^|\/)(config\.tsh|tsh\.config)$/i;
/** What macOS adds, and the folder of tsh's own backups. */
const CLUTTER = /(^|\/)(__MACOSX\/|\._)/;
const BACKUP = /(^|\/)old\//i;

export const isConfig = ({ path }: Member): boolean => CONFIG.test(path);
export const folderOf = ({ path }: Member): string => path.slice(0, path.lastIndexOf('/') + 1);
export const isDivisionFile = ({ path }: Member): boolean => /\.t$/i.test(path);
export const isBackup = (pathInEvent: string): boolean => BACKUP.test(pathInEvent);

export function membersOf(entries: readonly string[]): Member[] {
  return entries
    .map((entry) => {
      // A name that is not marked as UTF-8, as Finder's are not, comes a byte to a letter.
      const name = /[^\0-\xff]/.test(entry) ? entry : decodeText(strToU8(entry, true));
      return { entry, path: plainPath(name) };
    })
    .filter(({ path }) => !CLUTTER.test(path));
}

function plainPath(path: string): string {
  return normalForm(path).replaceAll('\\', '/').replace(/^\.\//, '');
}

/** The folders nearest the top that hold any of these. */
export function topFolders(members: readonly Member[]): string[] {
  const folders = [...new Set(members.map(folderOf))];
  const depthOf = (folder: string): number => folder.split('/').length;
  const least = Math.min(...folders.map(depthOf));
  return folders.filter((folder) => depthOf(folder) === least);
}

/** Windows ignores case, and zips a name in a code page that the zip does not state. */
const LIKENESSES = [
  (path: string): string => path,
  (path: string): string => path.replace(/\P{ASCII}/gu, '?').toLowerCase(),
];

export function memberAt(
  members: readonly Member[],
  folder: string,
  path: string,
): Member | undefined {
  for (const keyOf of LIKENESSES) {
    const wanted = keyOf(folder + plainPath(path));
    const [found, another] = members.filter((member) => keyOf(member.path) === wanted);
    if (found && !another) return found;
  }
  return undefined;
}
