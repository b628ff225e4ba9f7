export default {
  find: {
    title: 'Geçmiş sonuçlarınız',
    how: 'Hesap açmadan önce turnuvalarda oynadıysanız sonuçlarınız ayrı bir kayıtta duruyor olabilir. Adınızı arayın ve açılan sayfada kaydın size ait olduğunu bildirin. Bir yönetici onaylayınca o oyunlar hesabınıza geçer.',
    search: 'Kaydınızı arayın',
  },
  mine: {
    title: 'Kayıt talepleriniz',
    none: 'Bekleyen talebiniz yok.',
    pending: 'Onay bekliyor',
  },
  queue: {
    none: 'Bekleyen talep yok.',
    asks: '<account></account> şu kaydın kendisine ait olduğunu söylüyor: <record></record>',
    approve: 'Onayla',
    refuse: 'Reddet',
    approveTitle: 'Talebi onayla',
    refuseTitle: 'Talebi reddet',
    approving:
      '“{record}” kaydının oyunları “{account}” hesabına geçer ve reytingler yeniden hesaplanır. Bunu Oyuncular sayfasından geri alabilirsiniz.',
    refusing: '“{record}” kaydı “{account}” hesabından ayrı kalır ve talep silinir.',
  },
} as const;
