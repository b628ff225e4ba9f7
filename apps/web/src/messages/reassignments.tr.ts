export default {
  ask: {
    game: 'Başka oyuncuya taşı',
    import: 'Oyunlarını başka oyuncuya taşı',
    tournament: 'Kaydı başka oyuncuya taşı',
  },
  about: {
    game: '{name} bu oyundan çıkar; yerine seçtiğiniz kişi geçer. Reytingler yeniden hesaplanır.',
    import:
      '{name} bu dosyadaki tüm oyunlardan çıkar; yerine seçtiğiniz kişi geçer. Reytingler yeniden hesaplanır. Aynı dosyayı yeniden yüklemek bunu geri almaz.',
    tournament:
      '{name} bu turnuvadan çıkar; kaydı, oyunları ve sırası seçtiğiniz kişiye geçer. Reytingler yeniden hesaplanır.',
  },
  wrong: 'Yanlış kişi',
  right: 'Aslında kim oynadı?',
  known: 'Kayıtlı bir oyuncu',
  new: 'Yeni biri',
  pick: 'Doğru oyuncu',
  name: 'Yeni oyuncunun adı',
  reason: 'Gerekçe',
  reasonIsPublic: 'Oyunun herkese açık kaydına yazılır; içine ad yazmayın.',
  move: 'Taşı',
  moved: '{count, number} oyun taşındı.',
  profile: 'Oyuncunun sayfası',
  unmovable:
    '{count, number} oyun çevrim içi oynandığı ya da bir turnuvaya ait olduğu için yerinde kaldı. Turnuva oyunları, turnuvanın katılımcı listesinden taşınır.',
  moveRest: 'Kalan {count, number} oyunu taşı',
} as const;
