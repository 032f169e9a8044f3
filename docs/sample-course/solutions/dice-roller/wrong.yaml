one-roll-multiplied:
  fails: [fair-sum, loop]
  edits:
    - replace: |
        int sum = 0;
        for (int die = 0; die < count; die++) {
            sum += roll(random);
        }
        return sum;
      with: return count * roll(random);

zero-to-five:
  fails: [fair-die, fair-sum]
  edits:
    - replace: return random.nextInt(6) + 1;
      with: return random.nextInt(6);

empty-range:
  fails: [fair-die, fair-sum]
  edits:
    - replace: return random.nextInt(6) + 1;
      with: return random.nextInt(6, 1);

math-random:
  fails: [fair-die, fair-sum]
  edits:
    - replace: random.nextInt(6)
      with: (int) (Math.random() * 6)

own-generator-in-sum:
  fails: [fair-sum]
  edits:
    - replace: sum += roll(random);
      with: sum += roll(new Random());
