export default {
  title: 'Kelime hakemi',
  words: 'Kelimeler',
  hint: 'İtiraz edilen bütün kelimeleri boşlukla ayırarak yazın. Hepsine tek karar verilir.',
  tooMany: 'En çok {count, number} kelime yazılabilir.',
  submit: 'Karar ver',
  valid: 'Geçerli',
  invalid: 'Geçersiz',
  listed: '{count, plural, one {Kelime bu listede var.} other {Kelimelerin hepsi bu listede var.}}',
  unlisted:
    '{count, plural, one {Kelime bu listede yok.} other {Kelimelerden en az biri bu listede yok.}}',
  list: 'Liste: {hash}',
  lists: 'Hangi liste kullanılıyor?',
  again: 'Yeni itiraz',
} as const;
