// Model-labelled: a language model's knowledge of TDK's Güncel Türkçe Sözlük, not checked against
// the dictionary itself. Any change here gives the default lexicon a new hash.

const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** Headwords that the sources lack, or hold only as a verb root or a name. */
export const ADDITIONS = words(`
  GO IH İD

  ABO AGU AKA ALO ARŞ ASK BOM BRE BUN CAR ÇÜŞ DAH DEH DÜO FOB GEY GIK JİG KAL KEF KIH MİR ONA ONU
  ROK RUA SAK SAY SEM SOP SÖR TEM TIK TUH YAK YUF YUĞ

  ANCA BUNA DEMO EKRU GROG HAŞA KALA KELP OLUR OPAK OYSA SANA SUFİ UÇAR UNLU

  ASLANAĞZI BİLİNÇALTI CUMHURBAŞKANI DEVETABANI GÖZYAŞI HANIMELİ İNTERNET MADEM TEREYAĞI YILBAŞI
`);

const NAMES = words(`
  AMERİKAN CUBA GANJ GÜRCÜ İPAD İPHONE İPOD NATO OVİS PERS TYTO YUNAN
`);

/** Turkish writes the name of a language with a capital. */
const LANGUAGES = words(`
  AMERİKANCA ARAPÇA ASURCA AVARCA AZERİCE BALKARCA ÇEKÇE ESKİMOCA FARSÇA GOTÇA GÖKTÜRKÇE GÜRCÜCE
  HAZARCA İSKİTÇE KARAÇAYCA KAZAKÇA KÖKTÜRKÇE KUMANCA KUMUKÇA LAZCA LETÇE NOGAYCA NORVEÇÇE OĞUZCA
  PEÇENEKÇE POMAKÇA SLAVCA TACİKÇE TATARCA TUVACA YAHUDİCE YAKUTÇA
`);

/** Variant spellings, and words that never stand alone. */
const MISSPELLINGS = words(`
  ANOD BAHŞ JURO KELB LAYT STAD TEBA
`);

export const REMOVALS = [...NAMES, ...LANGUAGES, ...MISSPELLINGS];
