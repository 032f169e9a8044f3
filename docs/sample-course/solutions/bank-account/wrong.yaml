accepts-zero:
  fails: [refusals, failed-transfer]
  edits:
    - replace: if (amount <= 0) {
      with: if (amount < 0) {

deposits-first:
  fails: [private, failed-transfer]
  edits:
    - replace: private int balance;
      with: int balance;
    - replace: public void transferTo(Account other, int amount) {
      with: |
        public void transferTo(Account other, int amount) {
            other.deposit(amount);
    - replace: |
        withdraw(amount);
        other.deposit(amount);
      with: withdraw(amount);

static-fields:
  fails: [open, private, history, transfer, failed-transfer]
  edits:
    - replace: |
        private final String owner;
        private int balance;
      with: |
        private static String owner;
        private static int balance;
    - replace: this.owner = owner;
      with: Account.owner = owner;

replaces-the-other-balance:
  fails: [transfer]
  edits:
    - replace: other.deposit(amount);
      with: other.balance = amount;

cannot-transfer-everything:
  fails: [transfer]
  edits:
    - replace: // The half that can fail comes first.
      with: if (amount == balance) throw new IllegalStateException();
