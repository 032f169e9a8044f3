two-free-days:
  fails: [one-book, total]
  hint:
    en: Try the last day that is free, and the first that is not.
    zh-TW: 試試最後一個免罰的日子，以及第一個要罰的日子。
  edits:
    - replace: FREE_DAYS = 3;
      with: FREE_DAYS = 2;

no-limit:
  fails: [one-book, total]
  hint:
    en: What does a very late book cost?
    zh-TW: 逾期很久的書要罰多少？
  edits:
    - replace: Math.min(chargedDays, MOST_DAYS)
      with: chargedDays

accepts-negative:
  fails: [refusal]
  hint:
    en: Some input has to be refused.
    zh-TW: 有些輸入應該被拒絕。
  edits:
    - replace: daysLate < 0
      with: "false"

last-book-only:
  fails: [total]
  hint:
    en: Try a reader with several late books.
    zh-TW: 試試有好幾本書逾期的讀者。
  edits:
    - replace: sum += forBook(days);
      with: sum = forBook(days);

rounds-up:
  fails: [total]
  hint:
    en: Not every sum can be halved exactly.
    zh-TW: 不是每個總額都剛好能除以 2。
  edits:
    - replace: sum / 2
      with: (sum + 1) / 2
