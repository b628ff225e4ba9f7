export default {
  title: 'Açık defter',
  lead: 'Sonuçların, puan durumlarının ve reytinglerin dayandığı her şey. Herkes denetleyebilir.',
  firstVisit:
    'Defterin mührü geçerli. Tarayıcınız bu mührü sakladı; geçmiş değişirse bir sonraki gelişinizde sizi uyarır.',
  extended:
    'Defterin mührü geçerli. Tarayıcınızın son gördüğü {size, number} kaydın hiçbiri değişmemiş.',
  unsound: 'Defter, kendi mührüyle uyuşmuyor. Bu sitedeki reytingler şu anda doğrulanamıyor.',
  save: 'Mührü indir',
  savePrinted: 'Kâğıttaki mührü indir',
  saveEarlier: 'Eski mührü indir',
  saveLater: 'Yeni mührü indir',
  dismiss: 'Eski mührü unut',
  faults: {
    fork: {
      title: 'Bu site size iki farklı geçmiş gösterdi.',
      text: 'Tarayıcınızın daha önce gördüğü kayıtlar artık defterde aynı değil. İki mührü de indirip federasyona ya da kulübünüze iletin.',
    },
    rolledBack: {
      title: 'Defterden kayıt silinmiş.',
      text: 'Defter, tarayıcınızın daha önce gördüğünden kısa. İki mührü de indirip federasyona ya da kulübünüze iletin.',
    },
    lostInRestore: {
      title: 'Site yedekten geri yüklenmiş ve bazı kayıtlar kaybolmuş.',
      text: 'Tarayıcınızın daha önce gördüğü son kayıtlar yedekte yokmuş. Son oyunlarınızın yerinde olup olmadığına bakın.',
    },
    otherLog: {
      title: 'Bu adreste artık başka bir defter var.',
      text: 'Yeni defter, tarayıcınızın daha önce gördüğü defterin devamı değil. Nedenini sitenin yöneticisine sorun.',
    },
    restored: {
      title: 'Site yedekten geri yüklenmiş.',
      text: 'Yeni bir defter açılmış. Tarayıcınızın daha önce gördüğü kayıtların hepsi ona değişmeden aktarılmış.',
    },
    restoredUnchecked: {
      title: 'Site yedekten geri yüklenmiş.',
      text: 'Yeni bir defter açılmış. Eski kayıtların değişmeden aktarıldığı, sayıları çok olduğu için tarayıcıda denetlenmedi. Eski mührü indirip istaka audit komutuna verebilirsiniz.',
    },
  },
  rating: {
    covered:
      'Bu reytingin dayandığı oyunlar açık deftere yazılı. Tarayıcınız son oyunu ve defterin mührünü doğruladı.',
    waiting: 'Bu reytingin dayandığı oyunların hepsi henüz açık defterde değil.',
    checking: 'Bu reytingin son oyunu açık defterde aranıyor…',
    failed: 'Açık deftere şu anda ulaşılamıyor.',
    how: 'Nasıl çalışır?',
  },
  code: {
    title: 'Açık defterin mührü',
    text: 'Bu kâğıt basıldığında defterde {size, number} kayıt vardı. Sonradan değiştirilmediklerini görmek için kodu okutun.',
  },
  printed: {
    extended:
      'Kâğıttaki mühür bu deftere ait. O günkü {size, number} kaydın hiçbiri değişmemiş. Sonraki düzeltmeler deftere yeni kayıt olarak eklenir.',
    fork: 'Kâğıttaki mühür bu sitenin, ama o günkü kayıtlar değiştirilmiş. Kâğıdı saklayın: kanıttır.',
    rolledBack:
      'Kâğıt basıldığında defterde {size, number} kayıt vardı; şimdi daha az. Kâğıdı saklayın: kanıttır.',
    lostInRestore:
      'Site yedekten geri yüklenmiş. Kâğıt basıldığında defterde olan son kayıtlar yedekte yokmuş.',
    restored:
      'Kâğıt basıldıktan sonra site yedekten geri yüklenmiş. O günkü {size, number} kaydın hepsi yeni deftere değişmeden aktarılmış.',
    restoredUnchecked:
      'Kâğıt basıldıktan sonra site yedekten geri yüklenmiş. O günkü kayıtları denetlemek için kâğıttaki mührü indirip aşağıdaki komuta verin.',
    otherLog: 'Kâğıttaki mühür başka bir deftere ait.',
    notSigned: 'Bu bağlantıda, bu sitenin imzaladığı bir mühür yok.',
  },
  about: {
    title: 'Nasıl çalışır?',
    holds:
      'Her oyun, sonuç, düzeltme, eşleştirme, oyuncu birleştirmesi, reyting kuralı ve resmî liste bu deftere yazılır. Defterde ad yoktur; kişiler yalnızca rastgele kodlarla geçer.',
    seal: 'Deftere yalnızca ekleme yapılır. Site her eklemede bütün defteri imzalar; bu imzaya mühür denir. Eski bir mührü saklayan herkes, geçmişin değiştirilip değiştirilmediğini görebilir.',
    limits:
      'Defter, masada oynanan bir oyunun sonucunun doğru yazıldığını kanıtlamaz. Yazılanın sonradan gizlice değişmediğini ve reytinglerin yazılanlardan çıktığını kanıtlar.',
  },
  facts: {
    title: 'Defterin durumu',
    size: 'Kayıt sayısı',
    startedAt: 'Açılış',
    origin: 'Defterin adı',
    previous: 'Önceki defter',
    key: 'İmza anahtarı',
    restored:
      'Site yedekten geri yüklendi ve bu defter açıldı ({time}). Önceki defterin yedekte bulunan {size, number} kaydı aktarıldı; yedekten sonra yazılanlar kayıptır.',
    backFilling: 'Defter açılmadan önceki oyunlar ve turnuvalar şu anda deftere aktarılıyor.',
  },
  audit: {
    title: 'Kendiniz denetleyin',
    text: 'Istaka’nın kurulu olduğu klasörde çalıştırılan bu komut, bütün puan durumlarını ve reytingleri defterden yeniden hesaplar ve sitede görünenlerle karşılaştırır. Hesap gerekmez.',
    since: 'Sakladığınız bir mührü --since ile verirseniz geçmişin değişmediğini de denetler.',
  },
} as const;
