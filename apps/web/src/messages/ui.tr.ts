export default {
  loading: 'Yükleniyor…',
  stale: 'Sunucuya ulaşılamıyor. Gördükleriniz eski olabilir.',
  retry: 'Yeniden dene',
  more: 'Daha fazla göster',
  close: 'Kapat',
  cancel: 'Vazgeç',
  save: 'Kaydet',
  print: 'Yazdır',
  copy: 'Kopyala',
  copied: 'Kopyalandı',
  inTdk: 'TDK sözlüğünde bakın:',
  previewChanged:
    'Siz bakarken bir şey değişti; bu yüzden işlem yapılmadı. Gördüğünüz önizleme güncellendi: inceleyip yeniden onaylayın.',
  masked: 'Adı gizli',
  ownGame:
    'Kimse kendi oyununun sonucunu düzeltemez. Bir yardımcı, hakem ya da yönetici düzeltebilir.',
  merge: {
    title: 'Bu iki kayıt aynı kişi mi?',
    player: 'Birleştirilecek:',
    into: 'Kalacak:',
    holds: '{games, number} oyun, {tournaments, number} turnuva',
    hasAccount: 'Hesabı var',
    confirm: 'Birleştir',
    needsAdmin:
      'Bu oyuncuların sizin turnuvalarınız dışında da kaydı var. Bunu ancak bir yönetici yapabilir.',
  },
  typed: {
    label: 'Ya da adını yazın',
    add: 'Ekle',
    ask: '“{name}” bunlardan biri mi, yoksa yeni biri mi?',
    someoneNew: 'Yeni biri olarak ekle',
  },
  picker: {
    placeholder: 'Ad ya da numara',
    pick: 'Seç',
    searching: 'Aranıyor…',
    nobody: 'Bu adla bir oyuncu bulunamadı.',
    standing: '{rating} · {games, number} oyun',
  },
} as const;
