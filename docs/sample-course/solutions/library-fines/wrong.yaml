two-free-days:
  fails: [one-book, total]
  edits:
    - replace: FREE_DAYS = 3;
      with: FREE_DAYS = 2;

no-limit:
  fails: [one-book, total]
  edits:
    - replace: Math.min(chargedDays, MOST_DAYS)
      with: chargedDays

accepts-negative:
  fails: [refusal]
  edits:
    - replace: daysLate < 0
      with: "false"

last-book-only:
  fails: [total]
  edits:
    - replace: sum += forBook(days);
      with: sum = forBook(days);

rounds-up:
  fails: [total]
  edits:
    - replace: sum / 2
      with: (sum + 1) / 2
