title:
  en: Print a row of pieces
  zh-TW: 印出一列棋子
order: 10
unit:
  en: Loops and arrays
  zh-TW: 迴圈與陣列
teaches:
  en: Reading an array with one loop, and using a number to look up a name.
  zh-TW: 用一個迴圈讀取陣列，以及用編號查出名稱。
minutes: 10
requires: []
optional: false
class: BanqiRow
show-reference: true
