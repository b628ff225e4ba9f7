export default {
  confirm: 'Kalıcı olarak sil',
  understood: 'Bunun geri alınamayacağını anlıyorum.',
  copiesStay: 'Eski yedekler ve daha önce indirilmiş dosyalar değişmez.',
  person: {
    title: 'Kişisel verileri sil',
    about:
      'Bir kişinin adını, hesabını ve yazdıklarını kalıcı olarak siler. Oyunları kalır ve doğrulanmaya devam eder.',
    who: 'Verileri silinecek kişi',
    erasing:
      'Bu kişinin adı, hesabı, yazdığı metinler ve yüklediği fotoğraflar kalıcı olarak silinir. Oyunları ve reytingi “Anonim” adıyla kalır.',
    done: 'Silindi. <link>Kalan kaydı görün</link>',
  },
  dispute: {
    title: 'Metinleri sil',
    erasing:
      'Bu başvurunun gerekçesi, yanıtları, fotoğrafları ve karar gerekçeleri kalıcı olarak silinir. Kararlar ve sonuçları kalır; oyun doğrulanmaya devam eder.',
  },
} as const;
