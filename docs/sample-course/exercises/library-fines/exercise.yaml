title:
  en: Library fines
  zh-TW: 圖書館逾期罰款
order: 50
minutes: 40
class: Fines
student-tests: {points: 30}
style: {points: 10}
rubric:
  points: 10
  items:
    names:
      title: {en: Names say what things are, zh-TW: 名稱能說明用途}
      points: 4
    reuse:
      title: {en: The rule for one book is written once, zh-TW: 一本書的罰款規則只寫一次}
      points: 3.5
    edges:
      title: {en: Limits and odd inputs are easy to follow, zh-TW: 上限與特殊輸入的處理清楚易懂}
      points: 2.5
