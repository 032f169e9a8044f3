package qilab.web.roster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.web.account.Account;
import qilab.web.account.Person;
import qilab.web.http.Role;

/**
 * What a roster does to a classroom. It removes nobody, changes no staff, and erases nothing that the file leaves blank.
 *
 * @param absent how many active students the file does not list
 */
public record Import(List<Line> lines, long absent, List<Text> notes) {
    static Import of(Roster roster, List<Account> everybody) {
        Map<String, Account> unlisted = new HashMap<>();
        everybody.forEach(account -> unlisted.put(Person.key(account.login()), account));
        Map<Person, Account> matches = new HashMap<>();
        roster.students().forEach(person -> matches.put(person, unlisted.remove(Person.key(person.login()))));
        Map<String, Account> withoutZeros = new HashMap<>();
        unlisted.values().forEach(account -> withoutZeros.put(withoutZeros(account.person()), account));

        List<Line> lines = new ArrayList<>();
        List<Text> notes = new ArrayList<>(roster.notes());
        for (Person person : roster.students()) {
            Account known =
                    matches.get(person) == null ? withoutZeros.remove(withoutZeros(person)) : matches.get(person);
            if (known == null) {
                lines.add(new Line(null, person));
            } else if (known.role() == Role.STUDENT) {
                unlisted.remove(Person.key(known.login()));
                lines.add(new Line(known, merged(known.person(), person)));
            } else {
                notes.add(
                        Text.of("{0} is on the staff, and was left as they are.", "{0} 是教學人員，因此維持不變。", known.login()));
            }
        }
        long absent = unlisted.values().stream()
                .filter(account -> account.role() == Role.STUDENT && account.active())
                .count();
        return new Import(lines, absent, notes);
    }

    public List<Line> changes() {
        return lines.stream()
                .filter(line -> line.known() == null || !line.known().person().equals(line.person()))
                .toList();
    }

    public Text summary() {
        long added = lines.stream().filter(line -> line.known() == null).count();
        int changes = changes().size();
        Text counts = Text.of(
                "{0} new, {1} changed, {2} unchanged.",
                "新增 {0} 位，更新 {1} 位，{2} 位不變。", added, changes - added, lines.size() - changes);
        return absent == 0
                ? counts
                : counts.then(Text.of("Not in the file, and kept: {0}.", "另有 {0} 位不在檔案裡，仍會保留。", absent));
    }

    /** A spreadsheet drops an id's leading zeros, which must not make a second account for the same student. */
    private static String withoutZeros(Person person) {
        return Person.key(person.login()).replaceFirst("^0+(?=\\d+$)", "") + " " + person.name();
    }

    private static Person merged(Person old, Person listed) {
        return new Person(
                listed.login().length() > old.login().length() ? listed.login() : old.login(),
                listed.name(),
                listed.email().isEmpty() ? old.email() : listed.email(),
                listed.section().isEmpty() ? old.section() : listed.section());
    }

    /**
     * @param known null for a new student
     * @param person as they will be
     */
    public record Line(@Nullable Account known, Person person) {}
}
