import { MOST_COLUMNS, type Cell } from './grid.js';
import { headingKey, type Layout } from './header.js';

// Each is matched against a heading in lower case, without accents, spaces or signs.
const GIVEN = '(ad(i|inizi?)?|isim|ismi(nizi?)?)';
const FAMILY = '(soyad(i|inizi?)?|soyisim|soyismi(nizi?)?)';
/** "Öğrencinin adı" is the entrant's. "Velinin adı" and "Okul adı" are not. */
const WHOSE =
  '(lutfen)?((oyuncu|sporcu)(nun)?|(katilimci|ogrenci|yarismaci)(nin)?|your|(player|participant|student|entrant)s?|whatisyour)?';
const PLEASE = '(nedir|n?[iu]?(yaziniz|yazin|giriniz|girin|seciniz|secin))?';

const HEADINGS = Object.entries({
  name: `${GIVEN}(ve)?${FAMILY}|tamad(i|iniz)?|fullname|(first)?name(and)?(surname|lastname)|firstandlastname|oyuncu|player|${GIVEN}|name|firstname|givenname`,
  surname: `${FAMILY}|surname|lastname|familyname`,
  club: '(bagliol(dugu|dugunuz)|varsa)?(okul(u|unuz)?(veya)?)?(kulup|kulub(u|unuz))(adi|(veya)?okul(u|unuz)?)?|club(name)?',
  rating: '(varsa)?(reyting|rating)(i|iniz)?|puan|elo',
  division: 'grup|grub(u|unuz)|(katilacaginiz)?kategori(si|niz)?|bolum|division',
  licence: '(varsa)?lisans(no(su|nuz)?|numara(si|niz))?|licen[cs]e(no|number)?',
  city: '(yasadigi(niz)?|bulundugu(nuz)?|katildigi(niz)?|ikametettigi(niz)?|ikamet)?(sehir|sehri(niz)?|il(i|iniz)?)(sehir|il)?|hangi(sehir|il)den?(yasiyor|katiliyor)sunuz|city(ofresidence|town)?|town(city)?|(which|what)citydoyoulivein',
  birthYear:
    'd(ogum)?(yili|tarihi)(niz)?|hangiyil(da)?dogdunuz|birth(year|date|day)|(year|date)ofbirth|dob|born',
}).map(([column, words]) => ({ column, pattern: new RegExp(`^${WHOSE}(${words})${PLEASE}$`) }));

/** A form may ask for these twice, and the first will do. */
const FIRST_WILL_DO = new Set(['city', 'birthYear']);
const LONGEST_QUESTION = 300;

/** Without the question's number, its second line and its notes in brackets. */
function keyOf(cell: Cell | undefined): string {
  if (typeof cell !== 'string' || cell.length > LONGEST_QUESTION) return '';
  const question = cell.trim().replace(/^\d+[.)] /, '');
  return headingKey(question.replace(/\(.*?\)/gs, '').trim() || question);
}

function columnOf(cell: Cell | undefined): string | undefined {
  // A heading may wrap, or have an explanation below it, or be in two languages.
  const parts = typeof cell === 'string' ? [cell, cell.trim().split(/\n| \/ /)[0]] : [];
  for (const key of parts.map(keyOf)) {
    const found = HEADINGS.find(({ pattern }) => pattern.test(key));
    if (found) return found.column;
  }
  return undefined;
}

/** Microsoft Forms puts the name of the sender's account after the times and the address. */
function accountNameIn(cells: readonly (Cell | undefined)[]): number {
  const keys = cells.slice(0, 6).map(keyOf);
  const at = keys.findIndex((key) => /^(tamamla(n)?ma(saati|zamani)|completiontime)$/.test(key));
  return at >= 0 && /^(eposta|email)$/.test(keys[at + 1] ?? '') ? at + 2 : -1;
}

/** The headings of a list of entrants, as people type them and as forms word their questions. */
export const ENTRANTS_LAYOUT: Layout = {
  required: ['name'],
  columnsOf(cells) {
    const columns = cells.slice(0, MOST_COLUMNS).map(columnOf);
    const account = accountNameIn(cells);
    if (account >= 0 && columns.includes('name', account + 1)) columns[account] = undefined;
    return columns.map((column, at) =>
      FIRST_WILL_DO.has(column ?? '') && columns.indexOf(column) < at ? undefined : column,
    );
  },
};
