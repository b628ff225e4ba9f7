export default {
  username: 'Kullanıcı adı',
  password: 'Parola',
  newPassword: 'Yeni parola',
  displayName: 'Adınız',
  hints: {
    displayName: 'Oyunlarda ve sıralamada bu ad görünür.',
    username: 'Yalnızca giriş yaparken kullanılır.',
    password: 'En az 8 karakter.',
  },
  faults: {
    displayName: 'Ad en az bir harf ya da rakam içermeli.',
    username: 'Boşluk olmadan; yalnızca harf, rakam ve . _ @ + - kullanın.',
    password: 'Parola 8 ile 200 karakter arasında olmalı.',
  },
  logIn: {
    title: 'Giriş',
    submit: 'Giriş yap',
    asGuest:
      'Misafirken oynadığınız oyunlar var olan bir hesaba taşınamaz; giriş yaparsanız onlara devam edemezsiniz. Önce bitirin ya da yeni bir hesap açın.',
    noAccount: 'Hesabınız yok mu? <link>Hesap açın</link>',
    forgotten: 'Parolanızı unuttuysanız bir yöneticiden sıfırlama bağlantısı isteyin.',
  },
  signUp: {
    title: 'Yeni hesap',
    submit: 'Hesap aç',
    asGuest:
      'Misafirken oynadığınız oyunlar yeni hesabınızda kalır. Hesapla reytingli oynar, arkadaş davet eder, turnuvalara katılırsınız.',
    hasAccount: 'Hesabınız var mı? <link>Giriş yapın</link>',
  },
  change: {
    current: 'Şu anki parola',
    submit: 'Parolayı değiştir',
    done: 'Parolanız değişti. Diğer cihazlardaki oturumlarınız kapatıldı.',
  },
  sessions: {
    title: 'Açık oturumlarınız',
    current: 'Bu cihaz',
    end: 'Oturumu kapat',
    endAll: 'Tüm oturumları kapat',
    none: 'Açık oturumunuz yok.',
  },
  reset: {
    title: 'Parola sıfırlama',
    submit: 'Parolayı kaydet',
    done: 'Parolanız kaydedildi. Yeni parolanızla giriş yapabilirsiniz.',
    noToken: 'Bu sayfayı, bir yöneticiden alacağınız tek kullanımlık bağlantıyla açın.',
  },
  setUp: {
    title: 'İlk kurulum',
    lead: 'Burada açacağınız hesap sitenin yöneticisi olacak.',
    submit: 'Yönetici hesabını aç',
    noToken: 'Bu sayfayı, Istaka başlarken ekrana yazılan tek kullanımlık bağlantıyla açın.',
  },
} as const;
