title:
  en: Library fines
  zh-TW: 圖書館逾期罰款
order: 50
minutes: 40
class: Fines
