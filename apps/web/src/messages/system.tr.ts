export default {
  faults: {
    'database-away': 'Veritabanına ulaşılamıyor. Dönene kadar hiçbir şey okunamaz ve kaydedilemez.',
    'database-hangs': 'Veritabanı yanıt vermiyor. Sürerse Istaka’yı yeniden başlatın.',
    'disk-stalls': 'Veritabanına yazma işlemleri bitmiyor. Diski takılmış olabilir.',
    'disk-full': 'Veritabanının diski dolu; hiçbir şey kaydedilemiyor. Yer açın.',
    'disk-nearly-full': 'Veritabanının diski dolmak üzere. Yer açın.',
    'queues-away':
      'Kuyruklar yanıt vermiyor. Oyunlar sürer; sonuçlar, reytingler ve süre aşımları kuyruklar dönünce işlenir.',
    'jobs-late':
      'Bir iş çok uzun süredir bekliyor; oyunlar sonuçlanmamış ya da reytinge işlenmemiş olabilir. Arka plan sürecinin çalıştığından emin olun.',
    'log-late':
      'Yeni kayıtlar açık deftere yazılmıyor. Arka plan sürecinin çalıştığından emin olun.',
    'jobs-failed':
      'Bir iş başarısız oldu ve yeniden denenmiyor. Nedeni kuyrukların altında yazıyor.',
  },
  proof: {
    title: 'Sınanmış yedek',
    about:
      'Sunucuda <code>istaka prove-backup</code> komutu bir yedeği geçici bir veritabanına geri yükler ve bununla karşılaştırır.',
    provenAt: 'Son sınama',
    writtenAt: 'O yedeğin alındığı an',
    never: 'Henüz hiçbir yedek sınanmadı.',
  },
  queues: {
    title: 'Kuyruklar',
    oldest: 'En eski bekleyen',
    name: 'Kuyruk',
    waiting: 'Sırada',
    active: 'Süren',
    delayed: 'İleri tarihli',
    failed: 'Hatalı',
  },
  failures: {
    title: 'Hata veren işler',
    none: 'Hata veren iş yok.',
    about: 'Nedenini giderdikten sonra yeniden deneyin.',
    retry: 'Hepsini yeniden dene',
  },
  outbox: {
    title: 'Giden kutusu',
    about:
      'Kaydedilmiş ama henüz kuyruğa aktarılmamış işler. Birikiyorsa arka plan süreci durmuş ya da kuyruğa ulaşamıyor demektir.',
    waiting: 'Bekleyen',
    oldest: 'En eskisi',
  },
  projections: {
    title: 'Türetilen tablolar',
    about: 'Oyun listeleri, sıralamalar ve reytingler olay günlüğünden türetilir.',
    games: 'Günlükteki oyunlar',
    outOfStep: 'Günlükle uyuşmayan',
    unsettled: 'Sonuçlanmayı bekleyen',
    ratings: 'Reytingler',
    ratingsPending: 'Hesaplanıyor',
    ratingsCurrent: 'Güncel',
    needsRebuild: 'Bazı oyunlar günlükle uyuşmuyor. Tabloları yeniden oluşturun.',
    rebuild: 'Yeniden oluştur',
    start: 'Başlat',
    rebuilding:
      'Tablolar günlükten baştan hesaplanır; günlük değişmez. Bu sırada hamleler ve sonuç girişi bekleyebilir, bu yüzden sakin bir zaman seçin.',
    counted: 'Oyunlar çok olduğu için arka planda sayılıyor. Son sayım:',
    progress: 'Günlüğün %{percent, number} kadarı işlendi.',
    lastStep: 'Günlüğün tamamı okundu. Reytingler yeniden hesaplanıyor.',
    running: 'Yeniden oluşturuluyor. Başlangıç:',
    finished: 'Yeniden oluşturma bitti:',
  },
  storage: {
    title: 'Altyapı',
    database: 'Veritabanı',
    postgres: 'PostgreSQL',
    pglite: 'PGlite',
    backends: {
      redis: 'Redis',
      database: 'Veritabanında',
    },
  },
} as const;
