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
  picker: {
    placeholder: 'Adıyla arayın',
    searching: 'Aranıyor…',
    nobody: 'Bu adla bir oyuncu bulunamadı.',
    standing: '{rating} · {games, number} oyun',
  },
} as const;
